import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test as base, expect } from '@playwright/test';
import { siteDir } from '../../../scripts/lib/paths.mjs';
import { serve } from '../../../scripts/lib/static-server.mjs';

export { expect, serve, siteDir };

/**
 * Serves the built site under a sub-path, so addresses are relative: `page.goto('check.html')`.
 * A test fails if a page throws, or logs an error such as a breach of its policy, unless it pushes
 * a pattern for that onto `expectedErrors`.
 */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const server = await serve(siteDir, { base: '/some/path/' });
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site.url),
  expectedErrors: [
    async ({ context }, use) => {
      const errors = [];
      context.on('weberror', (error) => errors.push(String(error.error())));
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      const patterns = [];
      await use(patterns);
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
