import createModule from '#wasm/library';
import { engineLoader } from './engine/core.ts';
import { searchesOf } from './engine/library.ts';
import { parseGrid } from './engine/parsing.ts';
import type { Ringwalk } from './engine/types.ts';

export { type ErrorCode, RingwalkError } from './engine/errors.ts';
export type * from './engine/types.ts';

const loadEngine = engineLoader(createModule);

/** Starts the WebAssembly engine. Every call shares one instance. */
export async function load(): Promise<Ringwalk> {
  const engine = await loadEngine();
  return { ...searchesOf(engine), parse: (text, options) => parseGrid(engine, text, options) };
}
