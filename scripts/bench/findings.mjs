// node scripts/bench/findings.mjs FOLDER [--only REGEX] [--wasm] [--no-fix]
// Prints the finding and the fix for each wrong solution in a folder, and the shares. The folder's
// index.json lists them as { file, lines, problem }, where `lines` are those of the fault and
// `problem` is 1091 if it is left out. C++ runs on the machine's compiler, or with --wasm on the page's.
// Times are CPU time, so that a busy machine gives the same.

import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { createServer } from 'vite';
import { root } from '../lib/paths.mjs';
import { main, StepError } from '../lib/process.mjs';

/** @param {number[]} times */
const median = (times) => Math.round(times.toSorted((a, b) => a - b)[times.length >> 1]);

await main(async () => {
  const {
    values: flags,
    positionals: [folder],
  } = parseArgs({
    allowPositionals: true,
    options: { only: { type: 'string' }, wasm: { type: 'boolean' }, 'no-fix': { type: 'boolean' } },
  });
  if (!folder) throw new StepError('Give a folder with an index.json.');
  // The server stays open, because each problem's trials are imported on first use.
  const server = await createServer({
    root,
    configFile: false,
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  const support = await server.ssrLoadModule('/tests/web/checker/support.ts');
  const { LANGUAGES } = await server.ssrLoadModule('/web/src/judge/languages/index.ts');
  if (flags.wasm) support.chooseWasmClang();
  try {
    await measure(folder, flags, support, LANGUAGES);
  } finally {
    await support.closeWorkspace();
    await server.close();
  }
});

/**
 * @param {string} folder
 * @param {{ only?: string, 'no-fix'?: boolean }} flags
 * @param {Record<string, any>} support
 * @param {Record<string, { extensions: string[] }>} languages
 */
async function measure(folder, flags, { verdictOn, investigationOf, fixOf, cpuTime }, languages) {
  /** @type {{ file: string, lines: number[], problem?: string }[]} */
  const listed = JSON.parse(readFileSync(join(folder, 'index.json'), 'utf8'));
  const index = listed.filter(({ file }) => new RegExp(flags.only ?? '').test(file));
  const counts = {
    'get a line and a sentence': 0,
    'on a line of the fault': 0,
    'on or related to one': 0,
    'get a proven fix': 0,
  };
  const times = [];
  const fixTimes = [];
  for (const { file, lines, problem } of index) {
    const code = readFileSync(join(folder, file), 'utf8');
    const language = Object.keys(languages).find((id) =>
      languages[id].extensions.includes(extname(file)),
    );
    const given = await verdictOn(code, { language, problem });
    const began = cpuTime();
    const { verdict, finding } = await investigationOf(given, code, { language, problem });
    times.push(cpuTime() - began);
    const names = verdict.cause?.mistakes ? ` (${verdict.cause.mistakes.join(', ')})` : '';
    console.log(`${file}: ${verdict.kind}${names}; the fault is on ${lines.join(', ')}`);
    console.log(
      finding ? `  ${finding.line} [${finding.kind}] ${finding.sentence}` : '  No finding.',
    );
    if (finding) {
      counts['get a line and a sentence']++;
      if (lines.includes(finding.line)) counts['on a line of the fault']++;
      if ([finding.line, ...finding.relatedLines].some((line) => lines.includes(line)))
        counts['on or related to one']++;
    }
    if (flags['no-fix']) continue;
    const searched = cpuTime();
    const { kind, fix, tried } = await fixOf(code, {
      language,
      problem,
      failing: verdict.failure && [verdict.failure],
      lines: finding && [finding.line, ...finding.relatedLines],
    });
    const fixTime = Math.round(cpuTime() - searched);
    console.log(`  ${fix?.sentence ?? `No fix (${kind}).`} [${tried} tried, ${fixTime} ms]`);
    if (fix) {
      counts['get a proven fix']++;
      fixTimes.push(fixTime);
    }
  }
  console.log();
  for (const [what, count] of Object.entries(counts)) {
    console.log(
      `${count} of ${index.length} (${Math.round((100 * count) / index.length)}%) ${what}`,
    );
  }
  console.log(
    `From verdict to replay: median ${median(times)} ms, slowest ${Math.round(Math.max(...times))} ms.`,
  );
  if (fixTimes.length > 0)
    console.log(
      `To find a fix: median ${median(fixTimes)} ms, slowest ${Math.max(...fixTimes)} ms.`,
    );
  console.log('Whether each sentence is true has to be judged by reading it.');
}
