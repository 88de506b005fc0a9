import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';
import { packageNotices } from './plugins/notices.ts';

const outDir = join(import.meta.dirname, '../dist/package');

// The command's PNG decoder is bundled, so that the package has no dependencies.
export default defineConfig({
  root: import.meta.dirname,
  publicDir: false,
  plugins: [
    packageNotices(),
    { name: 'executable', writeBundle: () => chmodSync(join(outDir, 'cli.js'), 0o755) },
  ],
  build: {
    target: 'es2022',
    outDir,
    emptyOutDir: true,
    minify: false,
    lib: { entry: { index: 'src/index.ts', cli: 'src/cli/main.ts' }, formats: ['es'] },
    rolldownOptions: { external: [/^node:/], output: { chunkFileNames: 'chunks/[name].js' } },
  },
});
