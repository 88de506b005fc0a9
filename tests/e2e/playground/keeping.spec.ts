import { readFileSync } from 'node:fs';
import { blockStorage, expect, expectAccessible, NEW_PROFILE, test } from '../support/fixture.ts';
import {
  addressOf,
  button,
  drag,
  expectLength,
  expectRows,
  openGrid,
  openPlayground,
  openTab,
  paste,
  playerOf,
} from './helpers.ts';

const OPEN = ['000', '000', '000'];
const MIDDLE = ['000', '010', '000'];

async function drawMiddle(page) {
  await openGrid(page, OPEN);
  await drag(page, [1, 1]);
  await expectRows(page, MIDDLE);
}

/** Puts records in the playground's store, and gives all that it then holds. */
function stored(page, records = {}) {
  return page.evaluate(async (added) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('ringwalk:playground'));
    const grids = database.transaction('grids', 'readwrite').objectStore('grids');
    for (const [key, record] of Object.entries(added)) {
      grids.put({ ...record, walls: Uint8Array.from(record.walls) }, key);
    }
    return done(grids.getAll());
  }, records);
}

test('a link opens in a new profile at the same moment', async ({ page, context, browser }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await drawMiddle(page);
  await page.getByRole('radio', { name: /4 moves/ }).check();
  await drag(page, [0, 0], [0, 1]);
  await button(page, 'Step back').click();
  await openTab(page, 'Share');
  await button(page, 'Copy link').click();
  await expect(button(page, 'Copy link')).toHaveText('Copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const profile = await browser.newContext({ serviceWorkers: 'block' });
  const other = await profile.newPage();
  await other.goto(link);
  await expectRows(other, MIDDLE);
  await expectLength(other, 4);
  await expect(other.getByRole('radio', { name: /4 moves/ })).toBeChecked();
  await expect(playerOf(other).locator('.caption')).toContainText('Ring 4 is');

  await button(page, 'Cell').click();
  await page.getByLabel('Show all shortest paths').check();
  await button(page, 'Step back').click();
  await button(page, 'Step back').click();
  await expect(page.locator('#link')).not.toHaveValue(link);
  await button(page, 'Copy link').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).not.toBe(link);
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(other.getByLabel('Show all shortest paths')).toBeChecked();
  await expect(button(other, 'Cell')).toHaveAttribute('aria-pressed', 'true');
  const caption = await playerOf(page).locator('.caption').textContent();
  await expect(playerOf(other).locator('.caption')).toHaveText(caption);
  await profile.close();
});

test('work survives a reload, a link and a damaged link', async ({ page }) => {
  await drawMiddle(page);
  await page.reload();
  await expectRows(page, MIDDLE);

  const link = await addressOf(['00', '10']);
  await page.goto(link.slice(0, -3));
  await expect(page.getByRole('alert')).toContainText('cut off or damaged');
  await expectRows(page, MIDDLE);

  await page.goto(link);
  await expectRows(page, ['00', '10']);
  await button(page, 'Back to my grid').click();
  await expectRows(page, MIDDLE);

  await page.goto(link);
  await expectRows(page, ['00', '10']);
  await drag(page, [0, 1]);
  await page.reload();
  await expectRows(page, ['01', '10']);
  await openTab(page, 'Saved');
  await page
    .getByRole('button', { name: /^Unnamed grid 3 × 3/ })
    .first()
    .click();
  await expectRows(page, MIDDLE);
});

test('every way back from links leads to the own grid, and loses no edit', async ({ page }) => {
  const [first, second] = [await addressOf(['00', '10']), await addressOf(['0000'])];
  await drawMiddle(page);
  await paste(page, `https://elsewhere.example/${first}`);
  await expectRows(page, ['00', '10']);
  await page.goBack();
  await expectRows(page, MIDDLE);

  await page.goto(first);
  await expectRows(page, ['00', '10']);
  await page.goto(second);
  await expectRows(page, ['0000']);
  await drag(page, [0, 1]);
  await button(page, 'Back to my grid').click();
  await expectRows(page, MIDDLE);
  await openTab(page, 'Saved');
  await page.getByRole('button', { name: /^Unnamed grid 1 × 4/ }).click();
  await expectRows(page, ['0100']);
});

test('a new tab and a duplicate each keep their own work', async ({ page, context }) => {
  await drawMiddle(page);
  const fresh = await context.newPage();
  await openPlayground(fresh);
  const unedited = await context.newPage();
  await openPlayground(unedited);
  // Like "Duplicate tab", this copies sessionStorage.
  const [duplicate] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate(() => void window.open(location.href)),
  ]);
  for (const [tab, cell] of [
    [duplicate, [1, 0]],
    [fresh, [0, 1]],
  ]) {
    await expectRows(tab, MIDDLE);
    await drag(tab, cell);
  }
  await drag(page, [2, 0]);
  for (const tab of [page, fresh, duplicate, unedited]) await tab.reload();
  await expectRows(page, ['000', '010', '100']);
  await expectRows(unedited, MIDDLE);
  await expectRows(fresh, ['010', '010', '000']);
  await expectRows(duplicate, ['000', '110', '000']);
});

test('grids are saved by name, opened, deleted and restored', async ({ page }) => {
  await drawMiddle(page);
  const frozen = JSON.parse(
    readFileSync(new URL('../../fixtures/saved-grid.json', import.meta.url)),
  );
  const later = { ...frozen, version: 2, name: 'From the future' };
  await stored(page, { 'ringwalk:save:frozen': frozen, 'ringwalk:save:later': later });
  await openTab(page, 'Saved');
  await page.getByLabel('Name for this grid').fill('<i>Mine');
  await page.keyboard.press('Enter');
  const saves = page.getByRole('list', { name: 'Saved grids' }).getByRole('listitem');
  await expect(saves).toHaveCount(2);
  await expectAccessible(page);

  await page.getByRole('button', { name: /^Two turns/ }).click();
  await expectRows(page, ['0001000', '0101010', '0100010']);
  await button(page, 'Delete <i>Mine').click();
  await expect(saves).toHaveCount(1);
  await button(page, 'Restore').click();
  await page.getByRole('button', { name: /^<i>Mine/ }).click();
  await expectRows(page, MIDDLE);
  expect((await stored(page)).map(({ name }) => name)).toContain('From the future');
});

test('a drawing outlasts pastes, generated grids and much use of one save', async ({ page }) => {
  await drawMiddle(page);
  await paste(page, '10');
  await expectRows(page, ['10']);
  await openTab(page, 'Saved');
  await button(page, 'Save').dblclick();
  await expect(page.getByRole('button', { name: /^Grid 1/ })).toBeVisible();
  await page.evaluate(async () => {
    for (let turn = 0; turn < 22; turn++) {
      document.querySelector('[aria-label="Saved grids"] .open').click();
      document.querySelector('[name=rules]:not(:checked)').click();
      await new Promise(requestAnimationFrame);
    }
  });
  await openTab(page, 'Generate');
  await button(page, 'Maze').click();
  await expect(button(page, 'Undo generating')).toBeVisible();
  await page.reload();
  await openTab(page, 'Saved');
  const rowsOf = (name) => page.getByRole('list', { name }).getByRole('listitem');
  await expect(rowsOf('Saved grids')).toHaveCount(1);
  await expect(rowsOf('Earlier work')).toHaveText([/1 × 2/, /3 × 3/]);

  // The second click comes when the next row has moved under the pointer.
  await button(page, 'Delete Unnamed grid').first().click();
  await expect(rowsOf('Earlier work')).toHaveCount(1);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.getByRole('button', { name: /^Unnamed grid 3 × 3/ }).click();
  await expectRows(page, MIDDLE);

  await button(page, 'Restart').click();
  await button(page, 'Step forward').dblclick();
  await expect(playerOf(page).locator('.caption')).toContainText('Ring 2');
});

test('with storage blocked, the page works and says that it cannot save', async ({ page }) => {
  await blockStorage(page);
  await drawMiddle(page);
  await expectLength(page, 4);
  await expect(page.getByRole('alert')).toContainText('Cannot save: this browser blocks storage');
});

test(
  'with storage full, the page works and says so',
  NEW_PROFILE,
  async ({ page, context, site }) => {
    const devTools = await context.newCDPSession(page);
    await devTools.send('Storage.overrideQuotaForOrigin', { origin: site.origin, quotaSize: 1 });
    await drawMiddle(page);
    await expectLength(page, 4);
    await expect(page.getByRole('alert')).toContainText('storage is full');
  },
);
