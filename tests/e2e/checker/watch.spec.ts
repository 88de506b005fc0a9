import { solutions } from '../../web/support/solutions.js';
import { expect, expectAccessible, test, WITH_MOTION } from '../support/fixture.ts';
import { fillGallery } from './gallery.ts';
import { checkerOn } from './support.js';

test.use(WITH_MOTION);

const plain = solutions('correct').find(({ name }) => name === 'by-levels.js');

test('code that passed is watched on a grid that is pasted and drawn', async ({ page }) => {
  await page.goto('check.html');
  const { check, button, replay, details } = checkerOn(page);
  expect(await check(plain)).toMatch(/^Passed/);
  await button('Watch my code').click();
  await expect(details).toContainText('On this 5 × 5 grid your code returns');
  await button('Try another grid').click();

  const text = page.getByLabel('Or paste a grid');
  await text.fill('[[0,0,0],[0,0,0]]');
  await expect(details.locator('.error')).toContainText('LeetCode 1091 only gives squares');
  await button('Run on this grid').press('Enter');
  await expect(text).toHaveValue('[[0,0,0],[0,0,0]]');
  await fillGallery(page);
  await expectAccessible(page);

  await text.fill('001\n000\n000');
  await page.getByLabel('Size').selectOption('2');
  await page.getByLabel('Size').selectOption('3');
  const board = page.getByRole('application', { name: 'Your grid' });
  for (const key of ['ArrowDown', 'ArrowRight', 'Space']) await board.press(key);
  await expect(text).toHaveValue('[[0,0,1],[0,1,0],[0,0,0]]');
  await button('Run on this grid').click();
  const outcome = 'On this 3 × 3 grid your code returns 4, which is right.';
  await expect(details).toContainText(outcome);

  await button('By pop').click();
  await replay.getByRole('slider').press('ArrowRight');
  await page.waitForFunction(() => history.state.check.place?.position > 0);
  await page.reload();
  await expect(details).toContainText(outcome);
  await replay.getByRole('slider').press('ArrowRight');
  await expect(replay.locator('.caption')).toContainText('Your code takes (0, 0)');
  await expect(replay.locator('.entry:not(.away) .where')).toHaveText(['(0, 1)', '(1, 0)']);
});

test('slow code has its counts shown, and the search for a fix can be stopped', async ({
  page,
}) => {
  await page.goto('check.html');
  const { check, button, replay, finding, details } = checkerOn(page);
  // No small edit turns this into a fast search, so the search for one goes on until it is stopped.
  const code = `function shortestPathBinaryMatrix(grid) {
  const last = grid.length - 1;
  const walk = (row, col) => {
    if (grid[row]?.[col] !== 0) return Infinity;
    if (row === last && col === last) return 1;
    grid[row][col] = 1;
    let best = Infinity;
    for (const down of [-1, 0, 1]) {
      for (const across of [-1, 0, 1]) best = Math.min(best, walk(row + down, col + across));
    }
    grid[row][col] = 0;
    return best + 1;
  };
  const length = walk(0, 0);
  return length === Infinity ? -1 : length;
}`;
  expect(await check({ code })).toMatch(/^Too slow/);
  await button('Stop looking').click();
  await expect(details).toContainText('The search for a fix was stopped.');
  await expect(button('Look for a fix')).toBeVisible();
  await expect(page.locator('.cm-line.fault')).toHaveCount(0);

  await button('Show me why').click();
  await expect(finding).toContainText('one path after another is tried');
  await expect(page.locator('.cm-line.fault')).toHaveText('grid[row][col] = 0;');
  await expect(replay.locator('.panel > p')).toHaveText(['Your code', 'Times explored']);
  await expect(replay).toContainText('The recording was cut short');
  await replay.getByRole('slider').press('End');
  await expect(replay.locator('.caption')).toContainText('Your code was still running');
});
