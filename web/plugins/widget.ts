import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const built = new URL('../../.build/widget/', import.meta.url);

/** Adds widget.js and its notices, which vite.widget.config.ts has built, to the site. */
export function widget(): Plugin {
  return {
    name: 'ringwalk:widget',
    generateBundle() {
      for (const fileName of readdirSync(built)) {
        this.emitFile({ type: 'asset', fileName, source: readFileSync(new URL(fileName, built)) });
      }
    },
  };
}
