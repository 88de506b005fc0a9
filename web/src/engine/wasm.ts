// The whole engine, as the pages use it. The package's entries load smaller modules.

import createModule from '#wasm';
import { engineLoader } from './core.ts';

export { Engine } from './core.ts';

/** The one engine of this page or worker. */
export const loadEngine = engineLoader(createModule);
