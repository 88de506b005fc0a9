// The entry `ringwalk/search`: the library without `parse`, which is half of its size.

import createModule from '#wasm/search';
import { engineLoader } from './engine/core.ts';
import { searchesOf } from './engine/library.ts';
import type { RingwalkSearch } from './engine/types.ts';

export { type ErrorCode, RingwalkError } from './engine/errors.ts';
export type {
  Cell,
  FieldOptions,
  FlatGrid,
  Grid,
  Options,
  PreparedGrid,
  RingwalkSearch,
  SearchResult,
} from './engine/types.ts';

const loadEngine = engineLoader(createModule);

/** Starts the WebAssembly engine. Every call shares one instance. */
export async function load(): Promise<RingwalkSearch> {
  return searchesOf(await loadEngine());
}
