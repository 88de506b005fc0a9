import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, minifySync, type Plugin } from 'vite';
import { checkFiles } from './plugins/check-files.ts';
import { compactWasm } from './plugins/compact-wasm.ts';
import { gatheredNotices } from './plugins/notices.ts';
import { packStrings } from './plugins/pack-strings.ts';

const outDir = join(import.meta.dirname, '../dist/package');
const notices = gatheredNotices();

/** The package and `ringwalk/search` both have a size to keep to, and these are most of them. */
const minifyBulk: Plugin = {
  name: 'ringwalk:minify-bulk',
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (
        file.type === 'chunk' &&
        file.moduleIds.some((id) =>
          /\/src\/(judge|engine)\/|\/\.build\/wasm\/|\/fast-png\//.test(id),
        )
      ) {
        file.code = minifySync(file.fileName, file.code, { module: true }).code;
      }
    }
  },
};

// What the command uses is bundled, so that the package has no dependencies.
export default defineConfig({
  root: import.meta.dirname,
  publicDir: false,
  plugins: [
    // Not the main entry's module, which loads even where there is no DecompressionStream.
    compactWasm({ smallest: true, modules: /ringwalk_search\.mjs$/ }),
    compactWasm({ modules: /ringwalk\.mjs$/ }),
    minifyBulk,
    checkFiles(notices.collect()),
    notices.write,
    packStrings,
    { name: 'executable', writeBundle: () => chmodSync(join(outDir, 'cli.js'), 0o755) },
  ],
  build: {
    target: 'es2022',
    outDir,
    emptyOutDir: true,
    minify: false,
    lib: {
      entry: {
        index: 'src/index.ts',
        search: 'src/search.ts',
        cli: 'src/cli/main.ts',
        'check/judge-process': 'src/cli/check/judge-process.ts',
        'check/javascript-child': 'src/judge/languages/javascript/child.ts',
      },
      formats: ['es'],
    },
    rolldownOptions: { external: [/^node:/], output: { chunkFileNames: 'chunks/[name].js' } },
  },
});
