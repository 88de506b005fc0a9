import { chromium } from '@playwright/test';
import { checkerOn } from '../../../tests/e2e/checker/support.js';
import { solutions } from '../../../tests/web/support/solutions.js';
import { siteDir } from '../../lib/paths.mjs';
import { serve } from '../../lib/static-server.mjs';
import { targets } from '../../steps/targets.mjs';
import { ensureChromium } from '../../toolchain/chromium.mjs';
import { timeText } from '../measure.mjs';

const LANGUAGES = { javascript: 'JavaScript', python: 'Python' };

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
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(`${server.url}check.html`);
    const time = timerOn(page);
    const correct = solutions('correct');
    const named = solutions('wrong').filter(({ causes }) =>
      causes.some((cause) => !/^(unknown|state)$/.test(cause)),
    );
    const first = correct.filter(({ language }) => language === 'python')[0];
    /** @type {[string, Times[]][]} */
    const groups = [
      ['Python, first use (download from this machine, start and check)', [await time(first)]],
    ];
    for (const [language, name] of Object.entries(LANGUAGES)) {
      for (const [kind, group] of Object.entries({ correct, 'wrong and named': named })) {
        const times = [];
        for (const one of group.filter((each) => each.language === language))
          times.push(await time(one));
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
