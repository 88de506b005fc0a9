import { runInNewContext } from 'node:vm';
import { afterEach, expect, test, vi } from 'vitest';
import { searchesOf } from '../../../web/src/engine/library.ts';
import { record } from '../../../web/src/engine/recording.ts';
import { loadEngine } from '../../../web/src/engine/wasm.ts';
import { RingwalkError } from '../../../web/src/index.ts';
import { toRows } from '../support/oracle.ts';

const engine = await loadEngine();
const rw = searchesOf(engine);
const open = toRows(['..', '..']);
const flat = (rows, cols, ...cells) => ({ rows, cols, cells: Uint8Array.from(cells) });
const emptyGrid = (side) => ({ rows: side, cols: side, cells: new Uint8Array(side * side) });

afterEach(() => vi.restoreAllMocks());

function expectRefusal(call, code, words) {
  expect(call).toThrow(RingwalkError);
  expect(call).toThrow(expect.objectContaining({ code, message: expect.stringContaining(words) }));
  expect(rw.shortestPath(open).length).toBe(2);
}

test.each([
  ['bad-grid', 'The grid is null', null],
  ['bad-grid', 'The grid is undefined', undefined],
  ['bad-grid', 'The grid is "[[0]]"', '[[0]]'],
  ['bad-grid', 'Row 0 is 0', [0, 1]],
  ['bad-grid', 'Row 1 is null', [[0], null]],
  ['bad-grid', '`rows` is 1.5', flat(1.5, 2, 0, 0, 0)],
  ['bad-grid', '`cols` is -1', flat(1, -1, 0)],
  ['bad-grid', '`cells` is [0], not a Uint8Array', { rows: 1, cols: 1, cells: [0] }],
  ['bad-grid', 'not a Uint8Array', { rows: 1, cols: 1, cells: Int32Array.of(256) }],
  ['empty-grid', '0 × 0', []],
  ['empty-grid', '1 × 0', [[]]],
  ['empty-grid', '0 × 3', flat(0, 3)],
  ['ragged-grid', 'Row 1 has 1 cell, but row 0 has 2', [[0, 0], [0]]],
  ['bad-cell', '[0, 1] is 2', [[0, 2]]],
  ['bad-cell', '[1, 0] is 256', [[0], [256]]],
  ['bad-cell', '[0, 0] is NaN', [[Number.NaN]]],
  ['bad-cell', '[0, 0] is "0"', [['0']]],
  ['bad-cell', '[0, 0] is undefined', [new Array(2)]],
  ['bad-cell', '[1, 0] is 2', flat(2, 2, 0, 0, 2, 0)],
  ['bad-cell', '[0, 1] is 255', flat(1, 2, 1, 255)],
  ['size-mismatch', 'has 4 cells, but `cells` holds 3', flat(2, 2, 0, 0, 0)],
  ['too-large', '65,536 cells a side', flat(65_537, 1)],
  ['too-large', '268,435,456 cells in all', flat(65_536, 65_536)],
  ['too-large', '4,294,967,297 × 1', flat(2 ** 32 + 1, 1, 0)],
])('a bad grid is refused as %s: %s', (code, words, grid) => {
  expectRefusal(() => rw.shortestPath(grid), code, words);
  expectRefusal(() => rw.distances(grid), code, words);
});

test.each([
  ['bad-option', '`moves` is 6', { moves: 6 }],
  ['bad-option', '`moves` is "4"', { moves: '4' }],
  ['bad-option', '`cutCorners` is "no"', { cutCorners: 'no' }],
  ['bad-option', 'The options are 4', 4],
  ['bad-option', 'The options are null', null],
  ['bad-end', 'start [2, 0] is outside the 2 × 2 grid', { start: [2, 0] }],
  ['bad-end', 'goal [0, -1] is outside', { goal: [0, -1] }],
  ['bad-end', 'goal [4294967296, 0] is outside', { goal: [2 ** 32, 0] }],
  ['bad-end', 'start is [0.5, 0]', { start: [0.5, 0] }],
  ['bad-end', 'goal is [NaN, 0]', { goal: [Number.NaN, 0] }],
  ['bad-end', 'goal is [1]', { goal: [1] }],
])('bad options are refused as %s: %s', (code, words, options) => {
  expectRefusal(() => rw.shortestPath(open, options), code, words);
  expectRefusal(() => rw.distances(open, options), code, words);
});

test('a wall on an end is no error', () => {
  expect(rw.shortestPath([[1, 0]])).toEqual({ length: -1, path: [] });
  expect(rw.shortestPath([[0, 1]])).toEqual({ length: -1, path: [] });
  expect([...rw.distances([[1, 0]])]).toEqual([-1, -1]);
});

test('a Buffer, a part of an array and an array from another realm are all cells', () => {
  const others = [Buffer.alloc(3), Uint8Array.of(9, 0, 0, 0).subarray(1)];
  for (const cells of [...others, runInNewContext('new Uint8Array(3)')]) {
    expect(rw.shortestPath({ rows: 1, cols: 3, cells }).length).toBe(3);
  }
});

test('a run is recorded for up to 2^24 cells', () => {
  expectRefusal(() => record(engine, emptyGrid(4097)), 'too-large', '16,777,216 cells in all');
});

test('the heap does not grow over many calls, failed ones among them', () => {
  const grid = emptyGrid(60);
  const calls = () => {
    rw.shortestPath(grid);
    rw.distances(grid);
    record(engine, grid);
    expect(() => rw.shortestPath(flat(1, 2, 0, 2))).toThrow();
  };
  calls();
  const settled = engine.heapBytes;
  for (let round = 0; round < 1500; round++) calls();
  expect(engine.heapBytes).toBe(settled);
});

test('memory that runs out is an error, whether at the start of a call or midway', () => {
  const grid = emptyGrid(2000);
  const refuseToGrow = () =>
    vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(() => {
      throw new RangeError('no more memory');
    });
  const refusing = refuseToGrow();
  expectRefusal(() => rw.shortestPath(grid), 'out-of-memory', 'not enough memory');

  // Now there is room for the cells, but none for their distances.
  refusing.mockRestore();
  grid.cells[0] = 2;
  expect(() => rw.distances(grid)).toThrow('[0, 0] is 2');
  grid.cells[0] = 0;
  refuseToGrow();
  for (let round = 0; round < 100; round++) {
    expectRefusal(() => rw.distances(grid), 'out-of-memory', 'not enough memory');
  }

  vi.restoreAllMocks();
  expect(rw.distances(grid).at(-1)).toBe(2000);
});
