import { readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin } from 'vite';

const MODULE = 'virtual:language-files/';
const root = join(import.meta.dirname, '../..');
const readJson = (path: string) => JSON.parse(readFileSync(join(root, path), 'utf8'));

/** A folder of the site, and the paths of the files to copy into it. */
interface Download {
  folder: string;
  paths: string[];
}

function python(): Download {
  const pyodide = ['pyodide.asm.wasm', 'pyodide.asm.mjs', 'pyodide.mjs', 'pyodide-lock.json'];
  return {
    folder: `pyodide/${readJson('node_modules/pyodide/package.json').version}/`,
    paths: [
      ...pyodide.map((name) => join(root, 'node_modules/pyodide', name)),
      // scripts/steps/python-library.mjs writes this file.
      join(root, '.build/python_stdlib_compiled.zip'),
      // scripts/toolchain/python-packages.mjs writes this file.
      join(root, '.build/python-packages.json'),
    ],
  };
}

function cpp(): Download {
  // scripts/toolchain/clang.mjs writes this list. Each part is named by its content.
  return { folder: 'clang/', paths: readJson('.build/clang-parts.json') };
}

/** Copies what each language downloads into the site, and tells the checker what is there. */
export function languageFiles(): Plugin {
  const downloads: Record<string, Download> = { python: python(), cpp: cpp() };
  const files = Object.values(downloads).flatMap(({ folder, paths }) =>
    paths.map((path) => ({ path, fileName: folder + basename(path) })),
  );
  return {
    name: 'ringwalk:language-files',
    resolveId: (id) => (id.startsWith(MODULE) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${MODULE}`)) return undefined;
      const language = basename(id);
      const { folder, paths } = downloads[language];
      const sizes = Object.fromEntries(paths.map((path) => [basename(path), statSync(path).size]));
      return `export default ${JSON.stringify({ language, folder, sizes })};`;
    },
    generateBundle() {
      for (const { path, fileName } of files) {
        this.emitFile({ type: 'asset', fileName, source: readFileSync(path) });
      }
    },
    configureServer(server) {
      for (const { path, fileName } of files) {
        server.middlewares.use(`/${fileName}`, (_request, response) => {
          if (path.endsWith('.mjs')) response.setHeader('Content-Type', 'text/javascript');
          response.end(readFileSync(path));
        });
      }
    },
  };
}
