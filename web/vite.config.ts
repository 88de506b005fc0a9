import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';
import { app } from './plugins/app.ts';
import { compactWasm } from './plugins/compact-wasm.ts';
import { languageFiles } from './plugins/language-files.ts';
import { lessonPage } from './plugins/lesson-page.ts';
import { gatheredNotices } from './plugins/notices.ts';
import { shell } from './plugins/shell.ts';
import { BROWSER_FLOOR } from './plugins/targets.ts';
import { widget } from './plugins/widget.ts';

const root = import.meta.dirname;
const pages = readdirSync(root).filter((name) => name.endsWith('.html'));
const notices = gatheredNotices();

export default defineConfig({
  root,
  // One build then works under any path.
  base: './',
  appType: 'mpa',
  plugins: [
    lessonPage(),
    shell(process.env.RINGWALK_SITE_URL),
    // The lesson's first load has a size to keep to.
    compactWasm({ smallest: true }),
    languageFiles(),
    widget(),
    notices.collect(),
    app([notices.write]),
  ],
  worker: { format: 'es', plugins: () => [compactWasm(), notices.collect()] },
  build: {
    target: BROWSER_FLOOR,
    outDir: '../dist/site',
    emptyOutDir: true,
    // The policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 800,
    reportCompressedSize: false,
    rolldownOptions: { input: pages.map((name) => join(root, name)) },
  },
});
