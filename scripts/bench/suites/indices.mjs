// pathIndices on the grids of the first table, beside the same JavaScript returning indices.

import { indicesBaseline } from '../baseline.mjs';
import { comparison } from '../comparison.mjs';
import { targetGrids } from '../grids.mjs';
import { checkAnswer, loadLibrary, RULES, resultOfIndices } from '../library.mjs';
import { bestTimes } from '../measure.mjs';

const SIDE = 2049;

export async function run() {
  const { rw } = await loadLibrary();
  const cases = targetGrids(SIDE).flatMap(([name, grid]) =>
    ['eight', 'four'].map((moves) => {
      const options = RULES[moves];
      const { length } = indicesBaseline(grid, options);
      checkAnswer(resultOfIndices(rw.pathIndices(grid, options), grid), length, grid, options);
      const [theirs, ours] = bestTimes(
        () => indicesBaseline(grid, options),
        () => rw.pathIndices(grid, options),
      );
      return { name, moves, length, theirs, ours };
    }),
  );
  const title = `Paths as indices, ${SIDE} × ${SIDE}`;
  return [comparison({ id: 'indices', title, peer: 'JavaScript', target: 40 }, cases)];
}
