// The playground on large grids, in Chromium: the cost of a frame and of a seek, the longest task
// on the main thread, and the memory of the page's process.

import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { siteDir } from '../../lib/paths.mjs';
import { serve } from '../../lib/static-server.mjs';
import { targets } from '../../steps/targets.mjs';
import { ensureChromium } from '../../toolchain/chromium.mjs';
import { bytesText, ratioText, timeText } from '../measure.mjs';

/** @typedef {import('@playwright/test').Browser} Browser */
/** @typedef {import('@playwright/test').Page} Page */
/** @typedef {{ name: string, pattern: string, density?: number }} Kind */

/** @type {Kind[]} The open grid has the largest run, and the spiral the longest path. */
const KINDS = [
  { name: 'Random, 30% walls', pattern: 'Random' },
  { name: 'Open', pattern: 'Random', density: 0 },
  { name: 'Maze', pattern: 'Maze' },
  { name: 'Spiral', pattern: 'Spiral' },
];
const FRAMES = 60;
const SEEKS = 20;
/** Chromium reports no task shorter than this. */
const LONG_TASK_MS = 50;

/** @returns {Promise<import('../report.mjs').Table[]>} */
export async function run() {
  await targets.site();
  const server = await serve(siteDir);
  const browser = await chromium.launch({ executablePath: await ensureChromium() });
  const [frames, limits] = [[], []].map(() => /** @type {string[][]} */ ([]));
  try {
    for (const kind of KINDS) {
      const small = await measure(browser, server.url, kind, '1,024 × 1,024');
      const large = await measure(browser, server.url, kind, '4,096 × 4,096');
      const times = [small.frame, large.frame].map(timeText);
      const seeks = [large.earlySeek, large.lateSeek].map(timeText);
      frames.push([kind.name, ...times, ratioText(large.frame / small.frame), ...seeks]);
      limits.push([
        kind.name,
        timeText(large.ready),
        large.longestTask ? timeText(large.longestTask) : `under ${LONG_TASK_MS} ms`,
        ...[large.memoryPeak - large.memoryBefore, large.memoryPeak].map((bytes) =>
          bytes ? bytesText(bytes) : 'Linux only',
        ),
      ]);
    }
  } finally {
    await browser.close();
    await server.stop();
  }
  return [
    {
      id: 'playground-frames',
      title: 'Playground: main-thread time for a frame and a seek',
      columns: ['Grid', 'Frame, 1024²', 'Frame, 4096²', 'Ratio', 'Seek to 10%', 'Seek to 90%'],
      rows: frames,
    },
    {
      id: 'playground-limits',
      title: 'Playground: generating, solving and playing 4096 × 4096',
      columns: ['Grid', 'Until solved', 'Longest task', 'Memory for the grid', 'Whole process'],
      rows: limits,
    },
  ];
}

/**
 * @param {Browser} browser
 * @param {string} siteUrl
 * @param {Kind} kind
 * @param {string} size As the menu of sizes names it.
 */
async function measure(browser, siteUrl, kind, size) {
  const viewport = { width: 1280, height: 800 };
  const context = await browser.newContext({ viewport, serviceWorkers: 'block' });
  const page = await context.newPage();
  await page.goto(`${siteUrl}playground.html`);
  const makeWithSeed = async (/** @type {string} */ seed) => {
    await page.getByLabel('Seed').fill(seed);
    await untilSolved(page, () => page.getByRole('button', { name: 'Make' }).click());
  };
  await untilSolved(page, () => page.getByRole('button', { name: kind.pattern }).click());
  if (kind.density !== undefined) {
    const slider = page.getByRole('slider', { name: 'Walls' });
    await untilSolved(page, () => slider.fill(`${kind.density}`));
  }
  await makeWithSeed('1');
  const stopWatching = await watchMemory(browser);
  await page.evaluate(`{
    globalThis.longestTask = 0;
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries()) longestTask = Math.max(longestTask, duration);
    }).observe({ type: 'longtask' });
  }`);

  await untilSolved(page, () => page.getByLabel('Size').selectOption(size));
  // A second grid, so that the peak includes replacing one large run by another.
  const began = performance.now();
  await makeWithSeed('2');
  const ready = performance.now() - began;

  const cost = await costMeter(page);
  await cost(seekScript(0.5));
  const frame = (await cost(PLAYING)) / FRAMES;
  const earlySeek = (await cost(seekScript(0.1))) / SEEKS;
  const lateSeek = (await cost(seekScript(0.9))) / SEEKS;
  // The end of the run, where the path draws itself.
  await cost(`player.seek('end'); for (let i = 0; i < ${FRAMES}; i++) await nextFrame();`);

  const longestTask = Number(await page.evaluate('longestTask'));
  const { before: memoryBefore, peak: memoryPeak } = stopWatching();
  await context.close();
  return { ready, frame, earlySeek, lateSeek, longestTask, memoryBefore, memoryPeak };
}

const PLAYING = `
  player.play();
  for (let i = 0; i < ${FRAMES}; i++) {
    await new Promise((done) => player.addEventListener('ringwalk-step', done, { once: true }));
  }
  player.pause();`;

/**
 * Each seek goes back a little. That is the worst case for a player that replays from the start.
 * @param {number} share
 */
function seekScript(share) {
  return `for (let i = 0; i < ${SEEKS}; i++) {
    player.seek(Math.floor(player.lastPosition * (${share} - i / 1000)));
    await nextFrame();
  }`;
}

/**
 * Gives a function that runs a script, and returns the milliseconds for which the main thread was
 * busy meanwhile: script, style, layout and painting.
 * @param {Page} page
 */
async function costMeter(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busyMs = async () => {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN);
  };
  return async (/** @type {string} */ script) => {
    const before = await busyMs();
    await page.evaluate(`(async () => {
      const player = document.querySelector('ringwalk-player');
      const nextFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      ${script}
    })()`);
    return (await busyMs()) - before;
  };
}

/**
 * @param {Page} page
 * @param {() => Promise<unknown>} change
 */
async function untilSolved(page, change) {
  await change();
  await page.waitForFunction(
    () => Reflect.get(globalThis, 'document').querySelector('.job') === null,
    undefined,
    { polling: 20, timeout: 120_000 },
  );
  await page.locator('.answer[data-state=solved]').waitFor();
}

/**
 * Follows the resident bytes of the page's process, which holds its workers too, until the function
 * that it gives is called. Chromium resets the kernel's high-water mark now and then, so reading
 * that once at the end would miss the peak.
 * @param {Browser} browser
 */
async function watchMemory(browser) {
  const devTools = await browser.newBrowserCDPSession();
  const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
  await devTools.detach();
  const pages = processInfo.filter(({ type }) => type === 'renderer');
  const largest = (/** @type {string} */ field) =>
    Math.max(0, ...pages.map(({ id }) => statusBytes(id, field)));
  const before = largest('VmRSS');
  let peak = before;
  const polling = setInterval(() => {
    peak = Math.max(peak, largest('VmHWM'));
  }, 20).unref();
  return () => {
    clearInterval(polling);
    return { before, peak };
  };
}

/**
 * 0 if the process has ended, or the system is not Linux.
 * @param {number} id
 * @param {string} field
 */
function statusBytes(id, field) {
  try {
    const status = readFileSync(`/proc/${id}/status`, 'utf8');
    return 1024 * Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1] ?? 0);
  } catch {
    return 0;
  }
}
