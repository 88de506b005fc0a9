import { indexOf } from '../../engine/grid.ts';
import type { Request } from '../../engine/request.ts';
import type { Cell, FlatGrid } from '../../engine/types.ts';
import { rowsOf } from '../../formats/write.ts';

/** Open, wall, path, start, goal, and the two ends where they are walls. */
const SYMBOLS = '.#*SEse';
const [PATH, START, GOAL] = [2, 3, 4];

const COLORS: [RegExp, string][] = [
  [/[SEse]/g, '1;7'],
  [/\*[ *]*/g, '1;32'],
  [/\.[ .]*/g, '2'],
];

export function drawGrid(
  grid: FlatGrid,
  { starts, goals }: Pick<Request, 'starts' | 'goals'>,
  path: Cell[],
  terminal: { columns?: number; hasColors: boolean },
): string {
  const cells = grid.cells.slice();
  for (const cell of path) cells[indexOf(grid, cell)] = PATH;
  for (const [ends, mark] of [[goals, GOAL] as const, [starts, START] as const]) {
    for (const end of ends) cells[indexOf(grid, end)] = mark + 2 * grid.cells[indexOf(grid, end)];
  }
  // A space between cells makes them about square.
  const gap = grid.cols * 2 <= (terminal.columns ?? 0) ? ' ' : '';
  let text = `${rowsOf({ ...grid, cells }, SYMBOLS, gap).join('\n')}\n`;
  for (const [pattern, color] of terminal.hasColors ? COLORS : []) {
    text = text.replace(pattern, `\x1b[${color}m$&\x1b[0m`);
  }
  return text;
}
