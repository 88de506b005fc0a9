import { basename, join } from 'node:path';
import { type Plugin, runnerImport } from 'vite';

type Writer = typeof import('../src/lesson/build/page.ts');

const WRITERS: Record<string, string> = {
  'index.html': 'src/lesson/build/page.ts',
  'next.html': 'src/lesson/next/build.ts',
};

/** Writes the chapters into their pages, with every result taken from the real engine. */
export function lessonPage(): Plugin {
  return {
    name: 'ringwalk:lesson-page',
    transformIndexHtml: {
      order: 'pre',
      async handler(html, { path }) {
        const writer = WRITERS[basename(path)];
        if (!writer) return html;
        // Imported late and through Vite, so that reading the config needs no WebAssembly.
        const { module } = await runnerImport<Writer>(join(import.meta.dirname, '..', writer));
        return module.writePage(html);
      },
    },
  };
}
