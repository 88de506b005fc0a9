import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const MODULE = 'virtual:pyodide';
/** The Python source of further packages by path, written by scripts/toolchain/python-packages.mjs. */
const PACKAGES = 'python-packages.json';
const FILES = [
  PACKAGES,
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'pyodide-lock.json',
  'python_stdlib.zip',
];

/** Copies Python to pyodide/VERSION/ in the site, and tells the checker what is there. */
export function pyodide(): Plugin {
  const manifest = createRequire(import.meta.url).resolve('pyodide/package.json');
  const folder = `pyodide/${JSON.parse(readFileSync(manifest, 'utf8')).version}/`;
  const pathOf = (name: string) =>
    join(name === PACKAGES ? join(import.meta.dirname, '../../.build') : dirname(manifest), name);

  return {
    name: 'ringwalk:pyodide',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const sizes = Object.fromEntries(FILES.map((name) => [name, statSync(pathOf(name)).size]));
      return `export default ${JSON.stringify({ folder, sizes })};`;
    },
    generateBundle() {
      for (const name of FILES) {
        this.emitFile({
          type: 'asset',
          fileName: folder + name,
          source: readFileSync(pathOf(name)),
        });
      }
    },
    configureServer(server) {
      for (const name of FILES) {
        server.middlewares.use(`/${folder}${name}`, (_request, response) => {
          if (name.endsWith('.mjs')) response.setHeader('Content-Type', 'text/javascript');
          response.end(readFileSync(pathOf(name)));
        });
      }
    },
  };
}
