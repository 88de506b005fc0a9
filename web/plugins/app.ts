import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { colorIn } from '../src/theme/tokens.ts';
import { logoSvg } from './logo.ts';
import { NOTICES_FILE } from './notices.ts';

const ICONS = [192, 512].flatMap((side) =>
  [false, true].map((maskable) => ({
    side,
    maskable,
    src: `icons/${maskable ? 'maskable' : 'icon'}-${side}.png`,
  })),
);

/** The offline app: its icons, manifest and service worker, whose own build takes `workerPlugins`. */
export function app(workerPlugins: Plugin[]): Plugin[] {
  const pwa = VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/site',
    filename: 'sw.ts',
    registerType: 'prompt',
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      globPatterns: ['*.{html,js}', 'assets/*', 'icons/*', NOTICES_FILE],
      buildPlugins: { vite: workerPlugins },
      rollupFormat: 'iife',
    },
    manifest: {
      name: 'Ringwalk',
      short_name: 'Ringwalk',
      description: 'See how breadth-first search finds the shortest path through a grid.',
      categories: ['education'],
      start_url: './',
      scope: './',
      display: 'standalone',
      theme_color: colorIn('light', 'paper'),
      background_color: colorIn('light', 'paper'),
      icons: ICONS.map(({ src, side, maskable }) => ({
        src,
        sizes: `${side}x${side}`,
        type: 'image/png',
        purpose: maskable ? 'maskable' : 'any',
      })),
      screenshots: [
        screenshot('wide', '1280x720', 'The search, with its queue and its code'),
        screenshot('narrow', '360x720', 'The search on a phone'),
      ],
      shortcuts: [
        { name: 'Playground', url: './playground.html' },
        { name: 'Checker', url: './check.html' },
      ],
      file_handlers: [
        {
          action: './playground.html',
          accept: { 'text/plain': ['.map'], 'text/csv': ['.csv'] },
        },
      ],
    },
  });
  return [icons(), ...pwa, manifestLinkRemover()];
}

function screenshot(form: 'wide' | 'narrow', sizes: string, label: string) {
  return { src: `screenshots/${form}.png`, type: 'image/png', form_factor: form, sizes, label };
}

let rasterizer: Promise<void> | undefined;

function icons(): Plugin {
  return {
    name: 'ringwalk:icons',
    async generateBundle() {
      const wasm = createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm');
      rasterizer ??= initWasm(readFileSync(wasm));
      await rasterizer;
      this.emitFile({ type: 'asset', fileName: 'icons/icon.svg', source: logoSvg({ side: 32 }) });
      for (const { src, ...logo } of ICONS) {
        const source = new Resvg(logoSvg(logo)).render().asPng();
        this.emitFile({ type: 'asset', fileName: src, source });
      }
    },
  };
}

/** vite-plugin-pwa links every page to the manifest, but the embed is no part of the app. */
function manifestLinkRemover(): Plugin {
  return {
    name: 'ringwalk:embed-is-no-app',
    enforce: 'post',
    transformIndexHtml: {
      order: 'post',
      handler: (html, { path }) =>
        path.endsWith('embed.html') ? html.replace(/<link rel="manifest"[^>]*>/, '') : html,
    },
  };
}
