import { expect, test } from '../support/fixture.ts';
import {
  addressOf,
  boardOf,
  button,
  downloadBy,
  drag,
  expectLength,
  expectRows,
  openGrid,
  openPlayground,
  openTab,
} from './helpers.ts';

const open = (side) => ({ pattern: 'random', rows: side, cols: side, seed: 1, density: 0 });
const expectSolved = (page) =>
  expect(page.locator('.answer')).toHaveAttribute('data-state', 'solved');

/** Keeps the page's messages from its workers until `release`, so that a job lasts until then. */
async function holdWorkers(page) {
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    const held = [];
    Worker.prototype.postMessage = function (...message) {
      held.push(() => post.apply(this, message));
    };
    globalThis.release = () => {
      Worker.prototype.postMessage = post;
      for (const send of held) send();
    };
  });
}

const release = (page) => page.evaluate(() => globalThis.release());

for (const side of [300, 1100]) {
  test(`a grid of ${side} a side is solved in a worker, and follows edits`, async ({ page }) => {
    await page.goto(await addressOf(open(side)));
    await expectLength(page, side.toLocaleString('en-US'));
    await expectSolved(page);
    await drag(page, [side / 2, side / 2], [side / 2, -20], [side / 2, side + 20]);
    await expectLength(page, -1);
    await expectSolved(page);
    await page.keyboard.press('ControlOrMeta+Z');
    await expectLength(page, side.toLocaleString('en-US'));
    await expectSolved(page);
    await expect(page.locator('.counts dd').first()).toHaveText(
      (side * side).toLocaleString('en-US'),
    );

    const count = button(page, 'Count the pops of each search');
    if (side * side > 2 ** 20) {
      await holdWorkers(page);
      await count.click();
      await button(page, 'Stop counting').click();
      await release(page);
      await count.click();
    }
    await expect(page.locator('.searches')).toContainText(`${side.toLocaleString('en-US')} pops`);
    await expect(count).toHaveCount(0);
  });
}

test('long work can be cancelled, and never replaces newer work', async ({ page }) => {
  await openGrid(page, ['000', '000']);
  await holdWorkers(page);
  await button(page, 'Maze').click();
  await expect(page.getByRole('progressbar', { name: 'Generating' })).toBeVisible();
  await drag(page, [0, 1]);
  await expect(page.getByRole('progressbar')).toHaveCount(0);

  await page.getByRole('button', { name: /^Resize/ }).click();
  await page.getByLabel('Rows').fill('9000');
  await page.keyboard.press('Enter');
  await button(page, 'Cancel').click();
  await expect(page.locator('.result')).toContainText('The search was cancelled.');
  await button(page, 'Search again').click();
  await expect(page.getByRole('progressbar', { name: 'Searching' })).toBeVisible();
  await button(page, 'Undo resizing').click();

  await release(page);
  // A whole round trip to a worker, by the end of which any older result would have come.
  await openTab(page, 'Export');
  expect(`${(await downloadBy(page, 'Download as CSV')).bytes}`).toBe('0,1,0\n0,0,0\n');
  await expectRows(page, ['010', '000']);
  await expectLength(page, 3);
});

test('a grid too large for a link is offered as a file', async ({ page }) => {
  await openPlayground(page);
  await page.getByLabel('Size').selectOption('301 × 501');
  await button(page, 'Random').click();
  await expect(page.locator('#resize')).toContainText('301 × 501');
  await openTab(page, 'Share');
  await expect(page.locator('#link')).toHaveValue(/#grid=1\.[\w-]{20,50}$/);

  await button(page, 'Invert').click();
  const { bytes } = await downloadBy(page, 'Download the grid');
  const walls = await boardOf(page).evaluate(({ scene }) => scene.grid.cells.join(''));
  expect(`${bytes}`.replace(/\n/g, '').replace(/#/g, '1').replace(/[^1]/g, '0')).toBe(walls);
});
