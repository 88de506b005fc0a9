import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buildDir } from '../../scripts/lib/paths.mjs';
import { digestOfFiles, unlessBuilt } from '../../scripts/lib/stamp.mjs';
import {
  addressOf,
  button,
  downloadBy,
  drag,
  expectLength,
  expectRows,
  openTab,
} from './playground/helpers.ts';
import { test as base, expect, serve, siteDir } from './support/fixture.ts';

const laterDir = join(buildDir, 'later-site');

/** A server of its own for each test, which `server.read` can point at other files. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  server: async ({}, use) => {
    const server = await serve((path) => server.read(path), { base: '/apps/ringwalk/' });
    server.read = (path) => readFile(join(siteDir, path));
    await use(server);
    await server.stop();
  },
  baseURL: ({ server }, use) => use(server.url),
});
test.use({ serviceWorkers: 'allow' });
// With the server gone, the browser logs its failed look for an update.
test.beforeEach(({ expectedErrors }) => expectedErrors.push(/fetching the script/));

async function install(page, address) {
  await page.goto(address);
  await page.getByText('Ready to use offline').waitFor();
}

const isLater = async (page) =>
  (await page.locator('meta[property="og:image"]').getAttribute('content')).includes('later');
const offer = (page) => page.getByText('A new version is ready');
const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Looks for an update, as a visit does, and says what became of the new worker. */
function checkForUpdate(page) {
  return page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === 'installing') {
      await new Promise((changed) => worker.addEventListener('statechange', changed));
    }
    return worker.state;
  });
}

test('after one visit to one page, all works with the server gone', async ({ page, server }) => {
  await install(page, 'check.html');
  await server.stop();

  await page.goto('./?utm_source=mail');
  await page.getByRole('button', { name: 'Restart' }).first().click();
  await page.getByRole('button', { name: 'Step forward' }).first().click();
  await expect(page.locator('ringwalk-player .caption').first()).toContainText('Ring 1');

  await page.goto((await addressOf(['000', '110', '110'])).replace('#', '?from=chat#'));
  await expectLength(page, 4);
  await openTab(page, 'Export');
  expect(`${(await downloadBy(page, 'Animated GIF')).bytes}`).toMatch(/^GIF89a/);
  await page.goto(
    await addressOf({ pattern: 'random', rows: 700, cols: 700, seed: 1, density: 0 }),
  );
  await expectLength(page, 700);

  await page.goto('embed.html?example=four-way&position=end');
  await expect(page.locator('.caption')).toContainText('length 5');
});

test('the installed app opens a file', async ({ page }) => {
  // A test cannot install the app, so this stands in for the browser's side of a launch.
  await page.addInitScript(() => {
    const files = [{ getFile: async () => new File(['0,1\n0,0\n'], 'room.csv') }];
    Object.defineProperty(window, 'launchQueue', {
      value: { setConsumer: (take) => take({ files }) },
    });
  });
  await page.goto('playground.html');
  await expectRows(page, ['01', '00']);
});

test.describe('an update', () => {
  test.describe.configure({ mode: 'default' });
  test.beforeAll(async () => {
    const script = join(import.meta.dirname, 'support/second-build.mjs');
    await unlessBuilt(`${laterDir}.stamp`, digestOfFiles(siteDir, script), laterDir, async () =>
      execFileSync(process.execPath, [script, laterDir]),
    );
  });

  test('waits to be accepted, keeps all work, and leaves other tabs whole', async ({
    page,
    context,
    server,
  }) => {
    await install(page, await addressOf(['000', '000', '000']));
    const progress = '{"version":1,"deals":3,"grades":{}}';
    await page.evaluate(async (text) => {
      localStorage.setItem('ringwalk:practice', text);
      await caches.open('another-app-precache-v2');
    }, progress);
    const other = await context.newPage();
    await other.goto('check.html');
    await other.getByLabel('Language').selectOption('JavaScript');
    const editor = other.getByRole('textbox', { name: 'Your solution' });
    await editor.fill('const always = (grid) => 1;');

    server.read = (path) => readFile(join(laterDir, path));
    await page.bringToFront();
    await drag(page, [1, 1]);
    expect(await checkForUpdate(page)).toBe('installed');
    await expect(offer(page)).toBeVisible();
    expect(await isLater(page)).toBe(false);
    await drag(page, [0, 2]);
    await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
    expect(await isLater(page)).toBe(true);
    await expectRows(page, ['001', '010', '000']);

    // The server no longer has the workers that this tab now starts.
    await other.bringToFront();
    await button(other, 'Check').click();
    await expect(other.getByRole('status').filter({ hasText: /^\s*Wrong answer/ })).toBeVisible();
    expect(await isLater(other)).toBe(false);
    await editor.fill('const changed = (grid) => 2;');
    await Promise.all([other.waitForEvent('load'), button(other, 'Update').click()]);
    expect(await isLater(other)).toBe(true);
    await expect(editor).toHaveText('const changed = (grid) => 2;');
    expect(await other.evaluate(() => localStorage.getItem('ringwalk:practice'))).toBe(progress);

    expect(await cacheNames(page)).toHaveLength(3);
    await other.close();
    await page.reload();
    await expect
      .poll(() => cacheNames(page))
      .toEqual(['another-app-precache-v2', expect.stringContaining('ringwalk')]);
  });

  test('keeps typed text and the grid under a link, or warns that it cannot', async ({
    page,
    context,
    server,
  }) => {
    await install(page, await addressOf(['000', '000']));
    await drag(page, [0, 1]);
    await openTab(page, 'Import');
    await page.locator('#grid-text').fill('[[0,');
    await page.goto(await addressOf(['0000']));
    const blocked = await context.newPage();
    await blocked.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: null }));
    await blocked.goto('check.html');
    await blocked.getByRole('textbox', { name: 'Your solution' }).fill('unsaved');

    server.read = (path) => readFile(join(laterDir, path));
    await checkForUpdate(page);
    await button(blocked, 'Update').dblclick({ delay: 60 });
    await expect(button(blocked, 'Update anyway')).toBeVisible();
    await page.bringToFront();
    await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
    await expectRows(page, ['0000']);
    await button(page, 'Back to my grid').click();
    await expectRows(page, ['010', '000']);
    await openTab(page, 'Import');
    await expect(page.locator('#grid-text')).toHaveValue('[[0,');
    expect(await isLater(blocked)).toBe(false);
  });

  test('that is cut off leaves the old version whole', async ({ page, server }) => {
    await install(page, './');
    let left = 8;
    server.read = async (path) => {
      if (left-- <= 0) throw new Error('The connection is gone.');
      return readFile(join(laterDir, path));
    };
    expect(await checkForUpdate(page)).toBe('redundant');
    await server.stop();
    await page.goto(await addressOf(['01', '10']));
    await expectLength(page, 2);
    expect(await isLater(page)).toBe(false);
    await expect(offer(page)).toBeHidden();
  });
});
