// `ringwalk check` on a class's submissions, as a teacher would run it.

import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { solutions } from '../../../tests/web/support/solutions.js';
import { packageDir } from '../../lib/paths.mjs';
import { ensureJdk } from '../../toolchain/java.mjs';
import { timeText } from '../measure.mjs';

/** Roughly the shares of the languages among public solutions. */
const CLASS = [
  { language: 'cpp', subfolder: 'cpp/', correct: 9, wrong: 4 },
  { language: 'java', subfolder: 'java/', correct: 5, wrong: 3 },
  { language: 'python', subfolder: '', correct: 4, wrong: 2 },
  { language: 'javascript', subfolder: '', correct: 2, wrong: 1 },
];

/** Evenly spaced among the tests' solutions, so that none is picked for being quick. */
function submissions() {
  return CLASS.flatMap(({ language, subfolder, ...counts }) =>
    /** @type {const} */ (['correct', 'wrong']).flatMap((kind) => {
      const all = solutions(kind, subfolder).filter(
        (one) => one.language === language && one.problem === '1091',
      );
      const length = counts[kind];
      return Array.from({ length }, (_, index) => all[Math.floor((index * all.length) / length)]);
    }),
  );
}

/** @returns {Promise<import('../report.mjs').Table[]>} */
export async function run() {
  const env = { ...process.env, ...(await ensureJdk()) };
  const cwd = mkdtempSync(join(tmpdir(), 'ringwalk-'));
  try {
    const all = submissions();
    for (const [index, { name, code }] of all.entries()) {
      const folder = join(cwd, 'class', `student ${index + 1}`);
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, name), code);
    }
    const args = ['check', 'class', '--json', '--csv', 'class.csv', '--report', 'class.html'];
    const start = performance.now();
    const { stdout, stderr } = spawnSync(process.execPath, [join(packageDir, 'cli.js'), ...args], {
      cwd,
      env,
      encoding: 'utf8',
    });
    const time = performance.now() - start;
    if (stderr !== '') throw new Error(stderr);

    const results = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    for (const [index, { name, verdict }] of all.entries()) {
      // A verdict's name in JSON is one word of its heading.
      if (!verdict.toLowerCase().includes(results[index].verdict)) {
        throw new Error(`${name}: ${results[index].message}`);
      }
    }
    const failed = results.filter(({ verdict }) => verdict !== 'passed');
    const counts = [results, failed, failed.filter(({ fix }) => fix)].map(
      ({ length }) => `${length}`,
    );
    return [
      {
        id: 'class',
        title: 'ringwalk check on a class',
        columns: ['Files', 'Not passed', 'With a fix', 'Time'],
        rows: [[...counts, timeText(time)]],
      },
    ];
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
