// With four moves, the listing checks only the start, and marks a cell by writing a 1 over it.

import type { Listings } from '../../listings/listing.ts';
import { at, placeIn } from '../../listings/syntax.ts';

export const listings: Listings = (code) => {
  const { rules, start } = code.variant;
  const { check, markStart, visit, wallNote } =
    rules === 'four'
      ? {
          check: code.checkEnds('-1', [start]),
          markStart: [code.statement(`${placeIn('grid', start)} = 1`, 'mark as visited')],
          visit: at('queued', code.statement('grid[r][c] = 1')),
          wallNote: 'a wall, or visited @visited',
        }
      : { check: code.checkEnds(), markStart: code.visited(start), visit: code.visit('r, c') };
  return code.solution([
    ...check,
    ...at('begin', ...code.queue(3, `${start}, 1`, markStart)),
    ...code.loop('row, col, dist', [
      ...code.returnAtGoal(),
      ...code.eachNeighbour([...visit, ...at('queued', code.push('r, c, dist + 1'))], wallNote),
    ]),
    ...at('exhausted', code.statement('return -1')),
  ]);
};
