import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { siteDir } from '../../../scripts/lib/paths.mjs';
import { serve } from '../../../scripts/lib/static-server.mjs';
import { BLANK_PAGE, SharedTab } from './tab.ts';

export { expect, serve, siteDir };

/** Playwright starts a new worker after a failure, so a failed test leaves nothing in it. */
let sharedTab: SharedTab | undefined;

/** As static hosts do. */
export const CACHED = { 'Cache-Control': 'max-age=600' };

/**
 * For a test that needs a browser profile that nothing else has used or will use: one that watches
 * a first visit, stores on another origin, or changes what `SharedTab` does not put back.
 */
export const NEW_PROFILE = { tag: '@new-profile' };

/** For `test.use`, in tests of what plays or moves. The others ask for reduced motion. */
export const WITH_MOTION = { reducedMotion: 'no-preference' } as const;

/**
 * Serves the built site under a sub-path, so addresses are relative: `page.goto('check.html')`.
 * A test fails if a page throws, or logs an error such as a breach of its policy, unless it pushes
 * a pattern for that onto `expectedErrors`.
 */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const read = async (path) => (path === BLANK_PAGE ? '' : readFile(join(siteDir, path)));
      const server = await serve(read, { base: '/some/path/', headers: CACHED });
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  /** The site on another origin, which any page may load from. */
  cdn: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const headers = { 'Access-Control-Allow-Origin': '*', ...CACHED };
      const server = await serve(siteDir, { headers });
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site.url),
  context: ({ page }, use) => use(page.context()),
  page: async (
    { browser, viewport, colorScheme, reducedMotion, hasTouch, javaScriptEnabled, serviceWorkers },
    use,
    { tags },
  ) => {
    // These three are fixed when a profile is made.
    const isUsual = !hasTouch && javaScriptEnabled && serviceWorkers === 'block';
    if (!isUsual || tags.includes(NEW_PROFILE.tag) || process.env.RINGWALK_NEW_PROFILES) {
      const context = await browser.newContext();
      await use(await context.newPage());
      await context.close();
      return;
    }
    sharedTab ??= await SharedTab.open(browser);
    const { page } = sharedTab;
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme, reducedMotion, forcedColors: 'none', media: null });
    await use(page);
    await sharedTab.empty();
  },
  expectedErrors: [
    async ({ context }, use) => {
      const errors = [];
      const onError = (error) => errors.push(String(error.error()));
      const onMessage = (message) => message.type() === 'error' && errors.push(message.text());
      context.on('weberror', onError).on('console', onMessage);
      const patterns = [];
      await use(patterns);
      context.off('weberror', onError).off('console', onMessage);
      expect(errors.filter((text) => !patterns.some((pattern) => pattern.test(text)))).toEqual([]);
    },
    { auto: true },
  ],
});

const axeSource = readFileSync(
  createRequire(import.meta.url).resolve('axe-core/axe.min.js'),
  'utf8',
);

/** `context` is axe's own way to name a part of a page. */
export async function expectAccessible(page, context = undefined) {
  // Evaluated, since the page's policy would refuse a script tag.
  await page.evaluate(`globalThis.axe || ((() => { ${axeSource} })(), 0)`);
  const findings = await page.evaluate(async (part) => {
    const { violations } = await globalThis.axe.run(part ?? document, {
      iframes: false,
      preload: false,
      rules: { 'target-size': { enabled: true } },
      // Otherwise it works out a selector for every element that passes.
      resultTypes: ['violations'],
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    );
  }, context);
  expect(findings).toEqual([]);
}

/** As where a browser forbids a site's storage: merely naming it throws. */
export function blockStorage(page) {
  return page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, { get });
    }
  });
}

export async function expectNoSidewaysScroll(page) {
  const excess = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
  expect(await page.evaluate(excess)).toBe(0);
}

/** Where a cell of a `<ringwalk-board>` is in the viewport, for `page.mouse` and `touchscreen`. */
export async function centreOfCell(board, cell) {
  await board.scrollIntoViewIfNeeded();
  await expect.poll(() => board.evaluate((element) => element.layout() !== undefined)).toBe(true);
  return board.evaluate((element, [row, col]) => {
    const { view } = element.layout();
    const box = element.getBoundingClientRect();
    const scale = box.width / view.width;
    return [
      box.left + (view.left + (col + 0.5) * view.cell) * scale,
      box.top + (view.top + (row + 0.5) * view.cell) * scale,
    ];
  }, cell);
}
