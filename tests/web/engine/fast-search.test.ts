import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import createModule from '#wasm';
import { prepare } from '../../../web/src/engine/library.ts';
import { generate, PATTERNS } from '../../../web/src/engine/recipe.ts';
import { record } from '../../../web/src/engine/recording.ts';
import { Engine, loadEngine } from '../../../web/src/engine/wasm.ts';
import { load, RingwalkError } from '../../../web/src/index.ts';
import { toFlat } from '../support/grids.ts';
import { faultIn, oracleDistances, RULE_SETS, toRows } from '../support/oracle.ts';

const rw = await load();
const engine = await loadEngine();

/** Around the edges of vectors, bands and words. */
const SIDES = [1, 2, 7, 8, 9, 15, 16, 17, 31, 32, 33, 47, 48, 49, 63, 64, 65, 127, 128, 129];

const rowsOf = ({ rows, cols, cells }) =>
  Array.from({ length: rows }, (_, row) => [...cells.subarray(row * cols, (row + 1) * cols)]);

function checkAnyEnds(patterns, numRuns) {
  const side = fc.constantFrom(...SIDES);
  const recipes = fc.record({
    pattern: fc.constantFrom(...patterns),
    rows: side,
    cols: side,
    seed: fc.nat(),
    density: fc.nat(50),
  });
  const property = fc.property(recipes, fc.nat(), fc.nat(), (recipe, first, second) => {
    const grid = generate(engine, recipe);
    const rows = rowsOf(grid);
    const open = rows.flatMap((row, r) => row.flatMap((wall, c) => (wall ? [] : [[r, c]])));
    const ends = { start: open[first % open.length], goal: open[second % open.length] };
    const prepared = rw.prepare(grid);
    for (const rules of Object.values(RULE_SETS)) {
      const options = { ...rules, ...ends };
      const result = rw.shortestPath(grid, options);
      expect(faultIn(result, rows, options)).toBeUndefined();
      expect(faultIn(prepared.shortestPath(options), rows, options)).toBeUndefined();
      expect(result.path.length).toBe(record(engine, grid, options).path.length);
      expect(rw.distances(grid, options).join()).toBe(oracleDistances(rows, options).join());
    }
    prepared.dispose();
  });
  fc.assert(property, { seed: 1091, numRuns, unbiased: true });
}

test('noise whose sides straddle word and tile edges is solved between any ends', () => {
  checkAnyEnds(['random'], 400);
});

test('so is every other pattern', () => checkAnyEnds(PATTERNS, 200));

test('a grid wide enough to be swept in a strip first is solved, whether or not that succeeds', () => {
  for (const density of [2, 10, 20, 30]) {
    const grid = generate(engine, { pattern: 'random', rows: 70, cols: 640, seed: 1, density });
    const ends =
      density % 20 ? { start: [0, 0], goal: [69, 639] } : { start: [3, 630], goal: [60, 9] };
    for (const [row, col] of Object.values(ends)) grid.cells[row * grid.cols + col] = 0;
    const options = { moves: 4, ...ends };
    expect(faultIn(rw.shortestPath(grid, options), rowsOf(grid), options)).toBeUndefined();
  }
});

test('a path too long for the young generation is built cell by cell', () => {
  const { start, goal, ...grid } = generate(engine, {
    pattern: 'spiral',
    rows: 731,
    cols: 731,
    seed: 1,
  });
  const options = { moves: 4, start, goal };
  const result = rw.shortestPath(grid, options);
  expect(result.length).toBeGreaterThan(2 ** 18);
  expect(faultIn(result, rowsOf(grid), options)).toBeUndefined();
});

describe('a prepared grid', () => {
  const HOOK = toRows(['...', '##.', '...']);

  test('is a snapshot', () => {
    const grid = toFlat(HOOK);
    const prepared = rw.prepare(grid);
    grid.cells.fill(1);
    expect(rw.shortestPath(grid).length).toBe(-1);
    expect(prepared.shortestPath({ moves: 4, goal: [2, 0] }).length).toBe(7);
  });

  test('refuses a bad end, and keeps working', () => {
    const prepared = rw.prepare(HOOK);
    expect(() => prepared.shortestPath({ goal: [3, 0] })).toThrow(/outside the 3 × 3 grid/);
    expect(prepared.shortestPath().length).toBe(4);
  });

  test('is an error to use after dispose, even when another has taken its memory', () => {
    const prepared = rw.prepare(HOOK);
    prepared.dispose();
    const other = rw.prepare(HOOK);
    prepared.dispose();
    expect(() => prepared.shortestPath()).toThrow(RingwalkError);
    expect(() => prepared.shortestPath()).toThrow(expect.objectContaining({ code: 'disposed' }));
    expect(other.shortestPath().length).toBe(4);
  });

  test('gives its memory back', async () => {
    const own = new Engine(await createModule());
    const grid = generate(engine, { pattern: 'caves', rows: 200, cols: 200, seed: 1 });
    prepare(own, grid).dispose();
    const before = own.heapBytes;
    // Enough of them that their cells alone would overflow the heap.
    for (let bytes = 0; bytes <= before; bytes += grid.cells.length) prepare(own, grid).dispose();
    expect(own.heapBytes).toBe(before);
  });

  test('is freed when it is dropped, but not while its search is still held', async () => {
    setFlagsFromString('--expose-gc');
    const collect = runInNewContext('gc');
    const wasm = await createModule();
    const dispose = vi.spyOn(wasm, 'dispose');
    const own = new Engine(wasm);
    const { shortestPath } = prepare(own, HOOK);
    prepare(own, HOOK);
    await vi.waitFor(() => {
      collect();
      expect(dispose).toHaveBeenCalled();
    }, 10_000);
    expect(dispose).toHaveBeenCalledOnce();
    expect(shortestPath().length).toBe(4);
  });
});
