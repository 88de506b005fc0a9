// The data that `ringwalk check` reads from the package. It is compressed, to keep the package small.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { build, type Plugin, type Rolldown } from 'vite';
import { compactWasm } from './compact-wasm.ts';
import { logoSvg } from './logo.ts';
import { themeCss } from './shell.ts';
import { BROWSER_FLOOR } from './targets.ts';

const root = join(import.meta.dirname, '..');

export function checkFiles(collectNotices: Plugin): Plugin {
  return {
    name: 'ringwalk:check-files',
    async generateBundle() {
      const files = {
        'python-packages.json': readFileSync(join(root, '../.build/python-packages.json')),
        'report.html': await reportPage(collectNotices),
      };
      for (const [name, content] of Object.entries(files)) {
        const source = brotliCompressSync(content);
        this.emitFile({ type: 'asset', fileName: `check/${name}.br`, source });
      }
    },
  };
}

/** The report, with its script and styles inside. cli/check/report-file.ts adds the results. */
async function reportPage(collectNotices: Plugin): Promise<string> {
  const built = await build({
    configFile: false,
    root,
    publicDir: false,
    logLevel: 'warn',
    plugins: [compactWasm(), collectNotices],
    define: { 'import.meta.url': '""' },
    build: {
      target: BROWSER_FLOOR,
      write: false,
      rolldownOptions: { output: { minify: true } },
      lib: {
        entry: 'src/checker/report/main.ts',
        formats: ['iife'],
        name: 'report',
        fileName: 'report',
      },
    },
  });
  const [script, styles] = (built as Rolldown.RolldownOutput[])[0].output;
  if (styles?.type !== 'asset' || /<\/?script/i.test(script.code)) {
    throw new Error("The report's script and styles cannot be put inside its page.");
  }
  return pageOf(script.code, themeCss() + styles.source);
}

function pageOf(script: string, styles: string): string {
  const logo = logoSvg({ side: 28 });
  const hash = createHash('sha256').update(script).digest('base64');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${hash}' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Checked solutions · Ringwalk</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(logo)}">
<style>${styles}</style>
</head>
<body>
<header class="site-header"><span class="brand">${logo}Ringwalk</span></header>
<main class="page-column"><!-- results --></main>
<footer class="site-footer"><p>Written by <code>ringwalk check</code>. The licences of the code in this page are in the package's licenses.txt.</p></footer>
<script>${script}</script>
</body>
</html>
`;
}
