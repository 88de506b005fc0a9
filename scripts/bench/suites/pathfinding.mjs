// shortestPath beside the BreadthFirstFinder of PathFinding.js.

import PF from 'pathfinding';
import { comparison } from '../comparison.mjs';
import { targetGrids, toRows } from '../grids.mjs';
import { checkAnswer, loadLibrary, RULES } from '../library.mjs';
import { bestTimes } from '../measure.mjs';

const SIDE = 1025;
const MOVEMENTS = { eight: PF.DiagonalMovement.Always, four: PF.DiagonalMovement.Never };

export async function run() {
  const { rw } = await loadLibrary();
  const cases = targetGrids(SIDE).flatMap(([name, grid]) => {
    const rows = toRows(grid);
    return Object.entries(MOVEMENTS).map(([moves, diagonalMovement]) => {
      const finder = new PF.BreadthFirstFinder({ diagonalMovement });
      /** @type {PF.Grid} */
      let nodes;
      let length = 0;
      const peer = {
        // A search uses up its grid. Neither the new one nor the old one's garbage is timed.
        before() {
          nodes = new PF.Grid(rows);
          globalThis.gc?.();
        },
        call() {
          length = finder.findPath(0, 0, SIDE - 1, SIDE - 1, nodes).length;
        },
      };
      const [theirs, ours] = bestTimes(peer, () => rw.shortestPath(grid, RULES[moves]));
      checkAnswer(rw.shortestPath(grid, RULES[moves]), length, grid, RULES[moves]);
      return { name, moves, length, theirs, ours };
    });
  });
  const title = `Beside PathFinding.js, ${SIDE} × ${SIDE}`;
  return [comparison({ id: 'pathfinding', title, peer: 'PathFinding.js', target: 100 }, cases)];
}
