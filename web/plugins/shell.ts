import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin } from 'vite';
import { colorIn, declarations, type Theme } from '../src/theme/tokens.ts';
import { logoSvg } from './logo.ts';
import { NOTICES_FILE } from './notices.ts';

const THEME_MODULE = 'virtual:theme.css';
const PAGES = {
  'index.html': 'Lesson',
  'next.html': 'Next<span class="if-room"> steps</span>',
  'playground.html': 'Playground',
  'check.html': 'Checker',
};
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const earlyScript = readFileSync(new URL('../src/site/early.js', import.meta.url), 'utf8');
const earlyHash = createHash('sha256').update(earlyScript).digest('hex').slice(0, 8);
const earlyPath = `assets/early-${earlyHash}.js`;

/**
 * Gives every page the policy and the icons, and those in the navigation their header and footer.
 * `siteUrl` is where the site will be published, which link previews need for their picture.
 */
export function shell(siteUrl = ''): Plugin[] {
  const isInNavigation = (path: string) => Object.hasOwn(PAGES, basename(path));
  return [
    {
      name: 'ringwalk:shell-sources',
      resolveId: (id) => (id === THEME_MODULE ? `/${THEME_MODULE}` : undefined),
      load: (id) => (id === `/${THEME_MODULE}` ? themeCss() : undefined),
      transformIndexHtml: {
        order: 'pre',
        handler: (html, { path }) =>
          isInNavigation(path)
            ? after(html, '</title>', '<script type="module" src="/src/site/shell.ts"></script>')
            : html,
      },
      generateBundle() {
        this.emitFile({ type: 'asset', fileName: earlyPath, source: earlyScript });
      },
    },
    {
      name: 'ringwalk:shell-markup',
      // After Vite's own work, which would try to bundle what these tags refer to.
      transformIndexHtml(html, { path }) {
        const page = after(html, '<head>', HEAD);
        if (!isInNavigation(path)) return page;
        return after(
          after(page, '</title>', appHead(html, siteUrl)),
          /<body[^>]*>/,
          header(path),
        ).replace('</body>', `${FOOTER}</body>`);
      },
    },
  ];
}

function after(html: string, tag: string | RegExp, addition: string): string {
  const result = html.replace(tag, (found) => found + addition);
  if (result === html) throw new Error(`A page has no ${tag}.`);
  return result;
}

export function themeCss(): string {
  const theme = (name: Theme) =>
    `${declarations(name, (token, value) => `--ringwalk-${token}:${value}`)}color-scheme:${name};`;
  // Paper is always light.
  return `
    :root, [data-theme=light] {${theme('light')}}
    @media screen { [data-theme=dark] {${theme('dark')}} }
    @media screen and (prefers-color-scheme: dark) { :root:not([data-theme]) {${theme('dark')}} }`;
}

const HEAD = `
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="./icons/icon.svg" type="image/svg+xml">
<script src="./${earlyPath}"></script>`;

function appHead(html: string, siteUrl: string): string {
  const title = /<title>([^<]*)</.exec(html)?.[1].trim().replaceAll('"', '&quot;');
  const description = /name="description"\s+content="([^"]*)"/.exec(html)?.[1];
  if (!title || !description) throw new Error('A page needs a title and a description.');
  const root = siteUrl ? siteUrl.replace(/\/?$/, '/') : './';
  return `
<link rel="apple-touch-icon" href="./icons/maskable-192.png">
<meta name="theme-color" content="${colorIn('light', 'paper')}" media="(prefers-color-scheme: light)">
<meta name="theme-color" content="${colorIn('dark', 'paper')}" media="(prefers-color-scheme: dark)">
<meta property="og:type" content="website">
<meta property="og:site_name" content="Ringwalk">
<meta property="og:title" content="${title}">
<meta property="og:description" content="${description}">
<meta property="og:image" content="${root}screenshots/wide.png">
<meta name="twitter:card" content="summary_large_image">`;
}

function header(path: string): string {
  const links = Object.entries(PAGES).map(([file, name]) => {
    const current = file === basename(path) ? ' aria-current="page"' : '';
    return `<a href="./${file}"${current}>${name}</a>`;
  });
  return `
<a class="skip-link button" href="#main">Skip to the content</a>
<header class="site-header">
  <a class="brand" href="./index.html">${logoSvg({ side: 28 })}<span>Ringwalk</span></a>
  <nav aria-label="Site">${links.join('')}</nav>
  <button type="button" id="theme-switch" class="button round" aria-label="Dark theme" title="Dark theme">
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy="12" r="8.5"/><path d="M12 3.5a8.5 8.5 0 0 1 0 17z" fill="currentColor"/></svg>
  </button>
</header>
<div class="site-problem"><p id="page-problem" class="error" role="alert" hidden></p></div>`;
}

const FOOTER = `
<footer class="site-footer">
  <p>Ringwalk runs in your browser, and sends nothing anywhere. <a href="./${NOTICES_FILE}">Open-source licences</a></p>
  <p id="offline-note" aria-live="polite"></p>
  <div aria-live="polite">
    <div id="update-offer" class="row" hidden>
      <p>A new version is ready. Your work will be kept.</p>
      <button type="button" class="button primary small">Update</button>
      <button type="button" class="button quiet small">Later</button>
    </div>
  </div>
</footer>`;
