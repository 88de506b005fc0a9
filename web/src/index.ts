import { distancesFrom, prepare, shortestPath } from './engine/library.ts';
import { parseGrid } from './engine/parsing.ts';
import type { Ringwalk } from './engine/types.ts';
import { loadEngine } from './engine/wasm.ts';

export { type ErrorCode, RingwalkError } from './engine/errors.ts';
export type {
  Cell,
  FlatGrid,
  Grid,
  Options,
  ParsedGrid,
  ParseOptions,
  PreparedGrid,
  Ringwalk,
  SearchResult,
  TextFormat,
} from './engine/types.ts';

/** Starts the WebAssembly engine. Every call shares one instance. */
export async function load(): Promise<Ringwalk> {
  const engine = await loadEngine();
  return {
    shortestPath: (grid, options) => shortestPath(engine, grid, options),
    distances: (grid, options) => distancesFrom(engine, grid, options),
    parse: (text, options) => parseGrid(engine, text, options),
    prepare: (grid) => prepare(engine, grid),
  };
}
