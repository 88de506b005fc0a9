// shortestPath on small grids. This is a suite of its own because, once V8 has seen large flat
// grids, it runs the JavaScript baseline on small ones at a third of its speed.

import { allocatingBaseline, baseline } from '../baseline.mjs';
import { noise, toRows } from '../grids.mjs';
import { checkAnswer, loadLibrary, RULES } from '../library.mjs';
import { bestTimes, ratioText, timeText } from '../measure.mjs';

/** How many grids of each size are timed. With just one, the processor would learn its branches. */
const SMALL_GRIDS = 200;
const { rw } = await loadLibrary();

export function run() {
  const rows = [5, 9, 16, 17, 23, 31, 100].flatMap((side) =>
    ['eight', 'four'].map((moves) => {
      const options = RULES[moves];
      const grids = Array.from({ length: SMALL_GRIDS }, (_, stream) => {
        const flat = noise(side, 0.3, stream);
        const grid = toRows(flat);
        checkAnswer(rw.shortestPath(grid, options), baseline(grid, options).length, flat, options);
        return grid;
      });
      const [allocating, keeping, ours] = bestTimes(
        () => grids.map((grid) => allocatingBaseline(grid, options).length),
        () => grids.map((grid) => baseline(grid, options).length),
        () => grids.map((grid) => rw.shortestPath(grid, options).length),
      ).map((ms) => ms / SMALL_GRIDS);
      return [
        ...[`${side} × ${side}`, moves, timeText(ours)],
        ...[allocating, keeping].flatMap((theirs) => [timeText(theirs), ratioText(theirs / ours)]),
      ];
    }),
  );
  return [
    {
      id: 'small',
      title: 'Small grids given as number[][], 30% walls',
      columns: ['Grid', 'Moves', 'Ringwalk', 'JS, new buffers', 'As fast', 'JS, kept', 'As fast'],
      rows,
    },
  ];
}
