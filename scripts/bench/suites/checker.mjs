import { chromium } from '@playwright/test';
import { checkerOn } from '../../../tests/e2e/checker/support.js';
import { solutions } from '../../../tests/web/support/solutions.js';
import { siteDir } from '../../lib/paths.mjs';
import { serve } from '../../lib/static-server.mjs';
import { targets } from '../../steps/targets.mjs';
import { ensureChromium } from '../../toolchain/chromium.mjs';
import { timeText } from '../measure.mjs';

/** `folder` is that of the language's solutions, within those of the tests. */
const LANGUAGES = [
  { id: 'javascript', name: 'JavaScript', folder: '', downloads: false },
  { id: 'python', name: 'Python', folder: '', downloads: true },
  { id: 'cpp', name: 'C++', folder: 'cpp/', downloads: true },
];

/** @typedef {{ verdict: number, replay: number, fix?: number }} Times In milliseconds. */

/**
 * The verdict, the replay and the fix on the page, once for each solution of the tests.
 * @returns {Promise<import('../report.mjs').Table[]>}
 */
export async function run() {
  await targets.site();
  const server = await serve(siteDir);
  const browser = await chromium.launch({ executablePath: await ensureChromium() });
  try {
    const context = await browser.newContext({ serviceWorkers: 'block' });
    // A new tab has the downloads, but nothing that an earlier one had started or warmed up.
    const openTab = async () => {
      await context.pages()[0]?.close();
      const page = await context.newPage();
      await page.goto(`${server.url}check.html`);
      return timerOn(page);
    };
    /** @type {[string, Times[]][]} */
    const groups = [];
    for (const { id, name, folder, downloads } of LANGUAGES) {
      const own = (/** @type {'correct' | 'wrong'} */ kind) =>
        solutions(kind, folder).filter(({ language }) => language === id);
      const [first, ...correct] = own('correct');
      const named = own('wrong').filter(({ causes }) =>
        causes.some((cause) => !/^(unknown|state)$/.test(cause)),
      );
      let time = await openTab();
      if (downloads) {
        groups.push([
          `${name}, first use, with the download from this machine`,
          [await time(first)],
        ]);
        time = await openTab();
      }
      groups.push([`${name}, first check in a tab`, [await time(first)]]);
      for (const [kind, group] of Object.entries({ correct, 'wrong and named': named })) {
        const times = [];
        for (const one of group) times.push(await time(one));
        groups.push([`${name}, ${kind}`, times]);
      }
    }
    const columns = ['Solutions', 'Count', 'Median', 'Slowest'];
    const table = (/** @type {keyof Times} */ part) =>
      groups.flatMap(([name, times]) =>
        rowsOf(
          name,
          times.flatMap((one) => one[part] ?? []),
        ),
      );
    return [
      {
        id: 'checker',
        title: 'The checker, from Check to verdict',
        columns,
        rows: table('verdict'),
      },
      { id: 'replay', title: 'From the verdict to the replay', columns, rows: table('replay') },
      { id: 'fix', title: 'From the verdict to a proven fix', columns, rows: table('fix') },
    ];
  } finally {
    await browser.close();
    await server.stop();
  }
}

/** @param {import('@playwright/test').Page} page */
function timerOn(page) {
  const checker = checkerOn(page);
  return async (/** @type {ReturnType<typeof solutions>[0]} */ solution) => {
    await checker.enter(solution);
    const times = await page.evaluate(timeOneCheck);
    const verdict = await checker.outcome();
    if (!verdict.startsWith(solution.verdict)) throw new Error(`${solution.name}: ${verdict}`);
    return times;
  };
}

/**
 * Runs in the page. It asks for the replay as soon as there is a verdict, as an impatient reader would.
 * @returns {Promise<Times>}
 */
async function timeOneCheck() {
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLElement | null} */ (document.querySelector(selector));
  /** @type {(test: () => unknown) => Promise<number>} */
  const when = (test) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(look);
      function look() {
        if (!test()) return;
        observer.disconnect();
        resolve(performance.now());
      }
      observer.observe(document.body, { attributes: true, childList: true, subtree: true });
      look();
    });

  const start = performance.now();
  find('#check')?.click();
  const verdict = await when(() => find('#stop')?.hidden);
  find('#line-step .button')?.click();
  await when(
    () =>
      find('checker-replay ringwalk-player') ||
      find('#line-step')?.textContent?.match(/We could not (run|follow)/),
  );
  if (!find('checker-replay')) throw new Error('There is no replay.');
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const replay = performance.now();
  const searched = await when(() => !find('.searching'));
  const isFixed = find('#fix-step')?.textContent?.includes('Show me the fix');
  return {
    verdict: verdict - start,
    replay: replay - verdict,
    fix: isFixed ? searched - verdict : undefined,
  };
}

/**
 * One row, or none if there are no times.
 * @param {string} name
 * @param {number[]} times
 */
function rowsOf(name, times) {
  if (times.length === 0) return [];
  const median = times.toSorted((a, b) => a - b)[times.length >> 1];
  return [[name, String(times.length), timeText(median), timeText(Math.max(...times))]];
}
