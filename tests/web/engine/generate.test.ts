import { expect, test } from 'vitest';
import { gridFromRows } from '../../../web/src/engine/examples.ts';
import { generate, PATTERNS } from '../../../web/src/engine/recipe.ts';
import { cellsOnShortestPaths } from '../../../web/src/engine/study.ts';
import { loadEngine } from '../../../web/src/engine/wasm.ts';
import frozen from '../../fixtures/recipes.json';

const engine = await loadEngine();

const fnv1a = (cells) =>
  cells.reduce((hash, cell) => Math.imul(hash ^ cell, 16_777_619) >>> 0, 2_166_136_261);

test.each(frozen)('$recipe.pattern, seed $recipe.seed, is what it always was', (example) => {
  const { cells, start, goal } = generate(engine, example.recipe);
  expect({ recipe: example.recipe, hash: fnv1a(cells), start, goal }).toEqual(example);
});

test('every pattern is frozen, for a link holds only the recipe', () => {
  expect(new Set(frozen.map(({ recipe }) => recipe.pattern))).toEqual(new Set(PATTERNS));
});

test.each([
  [{ pattern: 'hills' }, /pattern is "hills"/],
  [{ seed: -1 }, /seed is -1/],
  [{ seed: 2 ** 32 }, /up to 4,294,967,295/],
  [{ density: 0.3 }, /density is 0.3/],
  [{ rows: Number.NaN }, /number of rows is NaN/],
  [{ rows: 0 }, /empty/],
  [{ rows: 4097, cols: 4096 }, /16,777,216 cells/],
])('a recipe with %o is refused', (fault, message) => {
  const recipe = { pattern: 'random', rows: 5, cols: 5, seed: 1, ...fault };
  expect(() => generate(engine, recipe)).toThrow(message);
});

test('the cells on some shortest path are marked, and no others', () => {
  const marks = cellsOnShortestPaths(engine, gridFromRows(['0000', '0100', '0000']), {
    moves: 4,
    goal: [2, 2],
  });
  expect(marks).toEqual(gridFromRows(['1110', '1010', '1110']).cells);
});
