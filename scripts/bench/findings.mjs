// node scripts/bench/findings.mjs FOLDER
// Prints the finding and the fix for each wrong solution in a folder, and the shares. The folder's
// index.json lists them as { file, lines }, where `lines` are those of the fault.

import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { runnerImport } from 'vite';
import { root } from '../lib/paths.mjs';
import { main, StepError } from '../lib/process.mjs';

/** @param {string} path */
const load = async (path) =>
  /** @type {any} */ ((await runnerImport(join(root, path), { root })).module);

/** @param {number[]} times */
const median = (times) => Math.round(times.toSorted((a, b) => a - b)[times.length >> 1]);

await main(async () => {
  const [folder] = process.argv.slice(2);
  if (!folder) throw new StepError('Give a folder with an index.json.');
  /** @type {{ file: string, lines: number[] }[]} */
  const index = JSON.parse(readFileSync(join(folder, 'index.json'), 'utf8'));
  const { verdictOn, investigationOf, fixOf } = await load('tests/web/checker/support.ts');
  const { LANGUAGES } = await load('web/src/judge/languages/index.ts');

  const counts = {
    'get a line and a sentence': 0,
    'on a line of the fault': 0,
    'on or related to one': 0,
    'get a proven fix': 0,
  };
  const times = [];
  const fixTimes = [];
  for (const { file, lines } of index) {
    const code = readFileSync(join(folder, file), 'utf8');
    const language = Object.keys(LANGUAGES).find((id) =>
      LANGUAGES[id].extensions.includes(extname(file)),
    );
    const given = await verdictOn(code, { language });
    const began = performance.now();
    const { verdict, finding } = await investigationOf(given, code, { language });
    times.push(performance.now() - began);
    const names = verdict.cause?.mistakes ? ` (${verdict.cause.mistakes.join(', ')})` : '';
    console.log(`${file}: ${verdict.kind}${names}; the fault is on ${lines.join(', ')}`);
    console.log(
      finding ? `  ${finding.line} [${finding.kind}] ${finding.sentence}` : '  No finding.',
    );
    const searched = performance.now();
    const { kind, fix, tried } = await fixOf(code, {
      language,
      failing: verdict.failure && [verdict.failure],
      lines: finding && [finding.line, ...finding.relatedLines],
    });
    const fixTime = Math.round(performance.now() - searched);
    console.log(`  ${fix?.sentence ?? `No fix (${kind}).`} [${tried} tried, ${fixTime} ms]`);
    if (fix) {
      counts['get a proven fix']++;
      fixTimes.push(fixTime);
    }
    if (!finding) continue;
    counts['get a line and a sentence']++;
    if (lines.includes(finding.line)) counts['on a line of the fault']++;
    if ([finding.line, ...finding.relatedLines].some((line) => lines.includes(line)))
      counts['on or related to one']++;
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
});
