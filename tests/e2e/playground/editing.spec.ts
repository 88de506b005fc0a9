import {
  centreOfCell,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  test,
} from '../support/fixture.ts';
import {
  addressOf,
  boardOf,
  button,
  drag,
  expectLength,
  expectRows,
  openGrid,
  openPlayground,
  openTab,
  playerOf,
  rowsOn,
} from './helpers.ts';

const OPEN = ['00000', '00000', '00000', '00000'];

test('a fast stroke has no gap, the answer follows it, and undo takes it back', async ({
  page,
}) => {
  await openGrid(page, OPEN);
  await expectLength(page, 5);

  await page.mouse.move(...(await centreOfCell(boardOf(page), [3, 1])));
  await page.mouse.down();
  await page.mouse.move(...(await centreOfCell(boardOf(page), [0, 3])));
  const walled = ['00010', '00110', '01100', '01000'];
  await expectRows(page, walled);
  await expectLength(page, -1);
  await page.mouse.up();
  await expect(page.locator('.result')).toContainText(
    'Walls block every way to the goal. The search reached 7 cells',
  );

  await drag(page, [1, 2], [1, 3]);
  await expectRows(page, ['00010', '00000', '01100', '01000']);
  await button(page, 'Undo erasing').click();
  await expectRows(page, walled);
  await page.keyboard.press('ControlOrMeta+Z');
  await expectRows(page, OPEN);
  await page.keyboard.press('ControlOrMeta+Shift+Z');
  await expectRows(page, walled);
});

test('the ends, the rules and the whole grid can be changed', async ({ page }) => {
  await openGrid(page, ['000', '010', '000']);
  await expectLength(page, 4);
  await expect(page.locator('.counts dd')).toHaveText(['8', '4', '4']);
  await page.getByRole('radio', { name: /no corner cuts/ }).check();
  await expectLength(page, 5);

  await drag(page, [2, 2], [0, 2]);
  await expectLength(page, 3);
  await page.getByLabel('Show all shortest paths').check();
  await expect(page.locator('.answer .check')).toContainText('(3 cells)');
  const overlay = await boardOf(page).evaluate(({ scene }) => scene.overlay.join(''));
  expect(overlay).toBe('111000000');
  await button(page, 'Start').click();
  await drag(page, [1, 1]);
  await expect(page.locator('.result')).toContainText('The start (1, 1) is on a wall');
  await page.getByLabel('Row').fill('3');
  await button(page, 'Place').click();
  await expect(page.getByRole('alert')).toContainText('from 0 to 2');
  await page.getByLabel('Row').fill('2');
  await button(page, 'Place').click();
  await expectLength(page, 4);

  await button(page, 'Invert').click();
  await expectRows(page, ['111', '101', '111']);
  await page.getByRole('button', { name: /^Resize/ }).click();
  await page.getByLabel('Rows').fill('2.5');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Rows is "2.5"');
  await page.getByLabel('Rows').fill('2');
  await page.getByLabel('Columns').fill('4');
  await page.keyboard.press('Enter');
  await expectRows(page, ['1110', '1010']);
  await button(page, 'Clear').click();
  await expectRows(page, ['0000', '0000']);
});

test('the keyboard draws, and carries an end', async ({ page }) => {
  await openGrid(page, OPEN);
  await boardOf(page).evaluate((board) => board.focus());
  const keys = 'PageUp Home Shift+ArrowDown ArrowRight Shift+ArrowRight End Space';
  for (const key of keys.split(' ')) await page.keyboard.press(key);
  await expectRows(page, ['00000', '01101', '00000', '00000']);
  expect(await playerOf(page).evaluate(({ result }) => result.path[0])).toEqual([1, 0]);
});

test('a seed makes its grid again, and a path can be made sure of', async ({ page }) => {
  await openGrid(page, OPEN);
  await button(page, 'Random').click();
  await page.getByRole('slider', { name: 'Walls' }).fill('100');
  // With four moves, the fewest open cells that join two corners of 4 × 5.
  await expect.poll(async () => (await rowsOn(page)).join('').replaceAll('1', '').length).toBe(8);
  await page.getByLabel('Make sure there is a path').uncheck();
  await expectRows(page, ['01111', '11111', '11111', '11110']);

  await page.getByLabel('Size').selectOption('31 × 51');
  await expect(page.locator('#resize')).toContainText('31 × 51');
  await button(page, 'Maze').click();
  await expect(button(page, 'Maze')).toHaveAttribute('aria-pressed', 'true');
  const [maze, seed] = [await rowsOn(page), await page.getByLabel('Seed').inputValue()];
  await button(page, 'Clear').click();
  await page.getByLabel('Seed').fill(seed);
  await button(page, 'Make').click();
  await expectRows(page, maze);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: 'dark' });

  test('a finger draws, and two fingers zoom without drawing', async ({ page, context }) => {
    const empty = Array(12).fill('0'.repeat(12));
    await openGrid(page, empty);
    const input = await context.newCDPSession(page);
    const touch = async (type, ...cells) => {
      const points = await Promise.all(cells.map((cell) => centreOfCell(boardOf(page), cell)));
      const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
      await input.send('Input.dispatchTouchEvent', { type, touchPoints });
    };
    await touch('touchStart', [2, 1]);
    await touch('touchMove', [2, 10]);
    await touch('touchEnd');
    const drawn = empty.with(2, '011111111110');
    await expectRows(page, drawn);

    await touch('touchStart', [6, 5]);
    await touch('touchStart', [6, 5], [6, 7]);
    await touch('touchMove', [6, 2], [6, 10]);
    await touch('touchEnd');
    await expect(button(page, 'Fit the grid')).toBeEnabled();
    await expectRows(page, drawn);
    await button(page, 'Fit the grid').tap();
    await expect(button(page, 'Fit the grid')).toBeDisabled();
  });

  test('it opens on a solved grid, and every panel fits and is accessible', async ({ page }) => {
    await openPlayground(page);
    await expect(page).toHaveTitle(/Playground/);
    await expect(playerOf(page).locator('.caption')).toContainText('the shortest path has length');
    for (const name of ['Generate', 'Import', 'Share', 'Export', 'Saved']) {
      await openTab(page, name);
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    }
  });
});

test('another answer is explained, and the grid can be embedded', async ({ page }) => {
  await openGrid(page, ['00', '00']);
  await page.locator('.expected summary').click();
  await page.locator('ringwalk-expected input').fill('3');
  await button(page, 'Explain').click();
  await expect(page.locator('ringwalk-expected .reply')).toContainText(/four/i);
  await drag(page, [0, 1]);
  await expect(page.locator('ringwalk-expected .reply')).toBeEmpty();

  await button(page, 'Embed').click();
  await expect(page.locator('ringwalk-embed-dialog #widget')).toHaveValue(/\[\[0,1\],\[0,0\]\]/);
});

test('making sure of a path leaves the ends where they are, and joins them', async ({ page }) => {
  const recipe = { pattern: 'random', rows: 13, cols: 21, seed: 5, density: 70 };
  await page.goto(await addressOf(recipe, { start: [11, 2], goal: [1, 18], moves: 4 }));
  await expectLength(page, -1);
  await page.getByLabel('Make sure there is a path').check();
  await expect(page.locator('.length')).toHaveText(/^\d+$/);
  const ends = () => boardOf(page).evaluate(({ scene }) => [...scene.start, ...scene.goal]);
  expect(await ends()).toEqual([11, 2, 1, 18]);
  await page.getByLabel('Make sure there is a path').uncheck();
  await expectLength(page, -1);
  expect(await ends()).toEqual([11, 2, 1, 18]);
});

test('on small and short screens, the toolbar and the whole board are in view', async ({
  page,
}) => {
  await page.goto(await addressOf({ pattern: 'maze', rows: 13, cols: 21, seed: 1 }));
  await boardOf(page).waitFor();
  for (const [width, height] of [
    [320, 640],
    [740, 360],
    [1366, 625],
  ]) {
    await page.setViewportSize({ width, height });
    await page.locator('.toolbar').evaluate((toolbar) => toolbar.scrollIntoView());
    await expect(boardOf(page)).toBeInViewport({ ratio: 1 });
    await expectNoSidewaysScroll(page);
  }
});
