// How time and memory grow with the cells.

import { baseline } from '../baseline.mjs';
import { maze, noise } from '../grids.mjs';
import { checkAnswer, loadLibrary, RULES } from '../library.mjs';
import { bestTimes, numberText, timeText } from '../measure.mjs';

/** @import { FlatGrid } from '../library.mjs' */

/** About 1, 10 and 100 million cells. */
const SIDES = [1001, 3163, 10001];

/**
 * The memory is the whole of a WebAssembly heap that has done nothing else.
 * @param {FlatGrid} grid
 * @param {(rw: import('ringwalk').Ringwalk) => unknown} search
 */
async function measure(grid, search) {
  const { rw, heapBytes } = await loadLibrary();
  const [ms] = bestTimes(() => search(rw));
  const perCell = (/** @type {number} */ amount) => numberText(amount / grid.cells.length);
  const millions = `${Math.round(grid.cells.length / 1e6)} million`;
  return [millions, timeText(ms), perCell(ms * 1e6), perCell(heapBytes())];
}

export async function run() {
  const { rw } = await loadLibrary();
  /** @type {Record<string, string[][]>} */
  const groups = {};
  const add = (/** @type {string} */ name, /** @type {string[]} */ figures) => {
    groups[name] = [...(groups[name] ?? []), [name, ...figures]];
  };
  for (const side of SIDES) {
    const [noisy, winding] = [noise(side, 0.3), maze(side, 0.1)];
    /** @type {[string, FlatGrid, string][]} */
    const cases = [
      ['30% walls', noisy, 'eight'],
      ['30% walls', noisy, 'four'],
      ['Maze', winding, 'four'],
    ];
    for (const [name, grid, moves] of cases) {
      const options = RULES[moves];
      checkAnswer(rw.shortestPath(grid, options), baseline(grid, options).length, grid, options);
      add(`${name}, ${moves} moves`, await measure(grid, (own) => own.shortestPath(grid, options)));
    }
    add('`distances`, 30% walls', await measure(noisy, (own) => own.distances(noisy)));
  }
  const columns = ['Search', 'Cells', 'Time', 'ns a cell', 'Bytes a cell'];
  return [{ id: 'scale', title: 'Time and memory', columns, rows: Object.values(groups).flat() }];
}
