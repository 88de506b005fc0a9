// The fast search, which gives answers and records nothing.

import type { Engine } from './core.ts';
import { RingwalkError } from './errors.ts';
import { type Size, sizeOf } from './grid.ts';
import { resolveQuery } from './query.ts';
import { defaultsOf, type Request, resolveRequest, withDefaults } from './request.ts';
import { resultOf } from './result.ts';
import {
  findField,
  findPath,
  hasReached,
  type PathReader,
  type Subject,
  stage,
} from './staging.ts';
import { isTiny, writeTiny } from './tiny.ts';
import type {
  FieldOptions,
  Grid,
  Options,
  PreparedGrid,
  RingwalkSearch,
  SearchResult,
} from './types.ts';

/** Frees the prepared grids that were dropped without `dispose`. */
const forgotten = new FinalizationRegistry((free: () => void) => free());

const indicesOf: PathReader<Int32Array> = (_, heap, first, length) =>
  heap.slice(first, first + length);

/** The functions that both of the package's entries have. */
export function searchesOf(engine: Engine): RingwalkSearch {
  const bind =
    <Given, Result>(search: (engine: Engine, grid: Grid, options?: Given) => Result) =>
    (grid: Grid, options?: Given) => {
      try {
        return search(engine, grid, options);
      } catch (error) {
        throw withAdvice(error);
      }
    };
  return {
    shortestPath: bind(shortestPath),
    pathIndices: bind(pathIndices),
    distances: bind(distancesFrom),
    flowField: bind(flowField),
    prepare: bind(prepare),
  };
}

export function shortestPath(engine: Engine, grid: Grid, options?: Options): SearchResult {
  const size = sizeOf(grid);
  if (!isTiny(grid, size, options))
    return findResult(engine, grid, size, resolveRequest(size, options));
  const query = resolveQuery(size, options);
  const { HEAP32: heap, Rules, tinyExchange } = engine.wasm;
  const rules = Rules[query.rules].value;
  const firstOfPath = writeTiny(grid, size, query, rules, heap, tinyExchange >>> 2);
  return resultOf(size, heap, firstOfPath, engine.wasm.searchTiny());
}

export function pathIndices(engine: Engine, grid: Grid, options?: Options): Int32Array {
  const size = sizeOf(grid);
  return findPath(engine, grid, size, resolveRequest(size, options), indicesOf);
}

export function distancesFrom(engine: Engine, grid: Grid, options?: FieldOptions): Int32Array {
  const size = sizeOf(grid);
  return findField(engine, grid, size, resolveRequest(size, options), 'searchDistances');
}

export function flowField(engine: Engine, grid: Grid, options?: FieldOptions): Int32Array {
  const size = sizeOf(grid);
  return findField(engine, grid, size, resolveRequest(size, options), 'searchFlow');
}

export function prepare(engine: Engine, grid: Grid, options?: FieldOptions): PreparedGrid {
  const size = sizeOf(grid);
  const defaults = defaultsOf(size, options);
  const address = engine.call(() => {
    stage(engine, grid, size, resolveRequest(size, defaults));
    return engine.expect(engine.wasm.prepare());
  });
  // All the functions hold this, so it lives for as long as any can be called.
  const handle = { isDisposed: false };
  // A closure would hold the handle too, and so keep it alive for ever.
  forgotten.register(handle, engine.wasm.dispose.bind(undefined, address), handle);
  const requestOf = (given?: FieldOptions) => {
    const request = resolveRequest(size, withDefaults(defaults, given));
    if (!handle.isDisposed) return request;
    throw new RingwalkError(
      'disposed',
      'This prepared grid has been disposed of. Call prepare() again to search it.',
    );
  };
  return {
    shortestPath: (given) => findResult(engine, address, size, requestOf(given)),
    pathIndices: (given) => findPath(engine, address, size, requestOf(given), indicesOf),
    distances: (given) => findField(engine, address, size, requestOf(given), 'searchDistances'),
    flowField: (given) => findField(engine, address, size, requestOf(given), 'searchFlow'),
    dispose: () => {
      if (handle.isDisposed) return;
      handle.isDisposed = true;
      forgotten.unregister(handle);
      engine.wasm.dispose(address);
    },
  };
}

function findResult(engine: Engine, subject: Subject, size: Size, request: Request): SearchResult {
  const result = findPath(engine, subject, size, request, resultOf);
  return request.closest ? { ...result, reached: hasReached(engine) } : result;
}

/** The pages refuse a grid in the same words, but only the library can offer these ways out. */
function withAdvice(error: unknown): unknown {
  if (!(error instanceof RingwalkError)) return error;
  const { code, message, cause } = error;
  if (typeof cause === 'string' || (code === 'bad-cell' && typeof cause === 'boolean')) {
    const advice =
      "The `parse` of 'ringwalk' reads text, and rows of strings or booleans after JSON.stringify.";
    return new RingwalkError(code, `${message} ${advice}`);
  }
  const isTileNumber = code === 'bad-cell' && /is \d+\. A cell must be 0/.test(message);
  return isTileNumber
    ? new RingwalkError(code, `${message} For tile numbers, pass \`walkable\`.`)
    : error;
}
