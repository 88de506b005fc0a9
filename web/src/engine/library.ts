// The fast search, which gives answers and records nothing.

import { RingwalkError } from './errors.ts';
import { type Size, sizeOf } from './grid.ts';
import { type Query, resolveQuery } from './query.ts';
import { copyDistances, resultOf } from './result.ts';
import { isTiny, writeTiny } from './tiny.ts';
import type { Grid, Options, PreparedGrid, SearchResult } from './types.ts';
import type { Engine } from './wasm.ts';

/** Passed in place of a prepared grid's address, to search the staged grid. */
const STAGED_GRID = 0;

/** Copies a path out of the heap, where it is `length` words from `first`. */
type PathReader<T> = (size: Size, heap: Int32Array, first: number, length: number) => T;

/** Frees the prepared grids that were dropped without `dispose`. */
const forgotten = new FinalizationRegistry((free: () => void) => free());

export function shortestPath(engine: Engine, grid: Grid, options?: Options): SearchResult {
  const size = sizeOf(grid);
  const query = resolveQuery(size, options);
  if (!isTiny(grid, size)) return solve(engine, grid, size, query, resultOf);
  const { HEAP32: heap, Rules, tinyExchange } = engine.wasm;
  const firstOfPath = writeTiny(
    grid,
    size,
    query,
    Rules[query.rules].value,
    heap,
    tinyExchange >>> 2,
  );
  return resultOf(size, heap, firstOfPath, engine.wasm.searchTiny());
}

/** The same path as row-major indices, which take a tenth of the memory of [row, col] pairs. */
export function pathCells(engine: Engine, grid: Grid, options?: Options): Int32Array {
  const size = sizeOf(grid);
  return solve(engine, grid, size, resolveQuery(size, options), (_, heap, first, length) =>
    heap.slice(first, first + length),
  );
}

export function distancesFrom(engine: Engine, grid: Grid, options?: Options): Int32Array {
  const { rows, cols } = sizeOf(grid);
  return engine.callWithGrid(grid, options, (query) => {
    const found = new Int32Array(rows * cols).fill(-1);
    const read = (address: number, count: number) =>
      copyDistances(engine.wasm.HEAP32, address >>> 2, count, found);
    engine.expect(engine.wasm.distances(query, read));
    return found;
  });
}

/** For each cell, 1 if some shortest path passes through it. */
export function cellsOnShortestPaths(engine: Engine, grid: Grid, options?: Options): Uint8Array {
  return engine.callWithGrid(grid, options, (query) =>
    engine.expect(engine.wasm.cellsOnShortestPaths(query)).slice(),
  );
}

export function prepare(engine: Engine, grid: Grid): PreparedGrid {
  const size = sizeOf(grid);
  const address = engine.call(() => {
    engine.stage(grid, size);
    return engine.expect(engine.wasm.prepare());
  });
  // Both functions hold this, so it lives for as long as either can be called.
  const handle = { isDisposed: false };
  // A closure would hold the handle too, and so keep it alive for ever.
  forgotten.register(handle, engine.wasm.dispose.bind(undefined, address), handle);
  return {
    shortestPath: (options) => {
      const query = resolveQuery(size, options);
      if (handle.isDisposed) {
        throw new RingwalkError(
          'disposed',
          'This prepared grid has been disposed of. Call prepare() again to search it.',
        );
      }
      return engine.call(() => findPath(engine, address, size, query, resultOf));
    },
    dispose: () => {
      if (handle.isDisposed) return;
      handle.isDisposed = true;
      forgotten.unregister(handle);
      engine.wasm.dispose(address);
    },
  };
}

function solve<T>(engine: Engine, grid: Grid, size: Size, query: Query, read: PathReader<T>): T {
  return engine.call(() => {
    engine.stage(grid, size);
    return findPath(engine, STAGED_GRID, size, query, read);
  });
}

function findPath<T>(
  engine: Engine,
  prepared: number,
  size: Size,
  { rules, start, goal }: Query,
  read: PathReader<T>,
): T {
  const { wasm } = engine;
  const place = wasm.shortestPath(
    prepared,
    wasm.Rules[rules].value,
    start[0],
    start[1],
    goal[0],
    goal[1],
  );
  const word = engine.expect(place) >>> 2;
  const heap = wasm.HEAP32;
  return read(size, heap, heap[word + 1] >>> 2, heap[word]);
}
