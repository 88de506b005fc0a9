import { join } from 'node:path';
import { minify } from 'terser';
import { defineConfig, type Plugin } from 'vite';
import { compactWasm } from './plugins/compact-wasm.ts';
import { chunksOf, widgetNotices } from './plugins/notices.ts';
import { BROWSER_FLOOR } from './plugins/targets.ts';

const root = import.meta.dirname;

/** Terser saves over 1% of the gzipped size, but only if it runs after Rolldown's own minifier. */
const minifyAgain: Plugin = {
  name: 'ringwalk:minify-again',
  async generateBundle(_, bundle) {
    const compress = { passes: 2, inline: 1, sequences: false } as const;
    for (const file of chunksOf(bundle)) {
      file.code = (await minify(file.code, { ecma: 2020, compress })).code ?? file.code;
    }
  },
};

/** Site generators import the widget in Node, where there is no element to define. */
const onlyInBrowsers: Plugin = {
  name: 'ringwalk:only-in-browsers',
  generateBundle(_, bundle) {
    for (const file of chunksOf(bundle)) {
      file.code = `'use strict';if(globalThis.document){${file.code}\n}\n`;
    }
  },
};

/**
 * A plain script is read in its page's encoding unless it begins with this mark, and any other
 * encoding than UTF-8 would spoil the symbols in its text.
 */
const byteOrderMark: Plugin = {
  name: 'ringwalk:byte-order-mark',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of chunksOf(bundle)) file.code = `\ufeff${file.code}`;
    },
  },
};

// The one file works as a module and as a plain script, which needs no CORS header.
export default defineConfig({
  root,
  publicDir: false,
  plugins: [
    compactWasm({ smallest: true }),
    minifyAgain,
    onlyInBrowsers,
    widgetNotices(),
    byteOrderMark,
  ],
  // Emscripten asks for it, though the WebAssembly is inside, and a plain script may not.
  define: { 'import.meta.url': '""' },
  resolve: { alias: { '#wasm': join(root, '../.build/wasm/ringwalk_player.mjs') } },
  build: {
    target: BROWSER_FLOOR,
    rolldownOptions: { output: { minify: true } },
    outDir: '../.build/widget',
    emptyOutDir: true,
    lib: {
      entry: 'src/widget/index.ts',
      formats: ['iife'],
      name: 'ringwalk',
      fileName: () => 'widget.js',
    },
  },
});
