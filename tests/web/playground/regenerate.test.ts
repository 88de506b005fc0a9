import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pathIndices } from '../../../web/src/engine/library.ts';
import { optionsOf } from '../../../web/src/engine/query.ts';
import { generate, PATTERNS } from '../../../web/src/engine/recipe.ts';
import { loadEngine } from '../../../web/src/engine/wasm.ts';
import { regenerate } from '../../../web/src/playground/work/regenerate.ts';

const engine = await loadEngine();
const cell = fc.tuple(fc.nat(11), fc.nat(16));

test('any ends stay and are joined, and the recipe is kept only while it gives the cells', () => {
  const settings = fc.record({
    pattern: fc.constantFrom(...PATTERNS),
    seed: fc.nat(1000),
    density: fc.nat(100),
  });
  const queries = fc.record({
    rules: fc.constantFrom('eight', 'eightNoCut', 'four'),
    start: cell,
    goal: cell,
  });
  const holds = (setting, query) => {
    const recipe = { ...setting, rows: 12, cols: 17, ensurePath: true };
    const setup = regenerate(engine, recipe, query);
    expect(setup).toMatchObject(query);
    expect(pathIndices(engine, setup.grid, optionsOf(query)).length).toBeGreaterThan(0);
    const isUnchanged = `${setup.grid.cells}` === `${generate(engine, recipe).cells}`;
    expect(setup.recipe !== undefined).toBe(isUnchanged);
  };
  fc.assert(fc.property(settings, queries, holds), { seed: 1, numRuns: 200 });
});
