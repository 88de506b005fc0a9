import { problemSolutions } from '../../web/support/solutions.js';
import { expect, expectAccessible, test } from '../support/fixture.ts';
import { fillGallery } from './gallery.ts';
import { checkerOn } from './support.js';

const { correct, wrong } = problemSolutions();
const codeOf = (name) => [...correct, ...wrong].find((one) => one.name === name).code;

test('each problem has its starter, its draft, its failure and its tick', async ({ page }) => {
  await page.goto('check.html#problem=1926&language=javascript');
  const { editor, paste, checkButton, outcome, details, button, finding } = checkerOn(page);
  const menu = page.getByLabel('Problem');
  const check = () => checkButton.click().then(outcome);
  await expect(editor).toContainText('var nearestExit = function (maze, entrance) {');
  await expect(page).toHaveURL(/check\.html$/);

  await paste(codeOf('542: only right and down'));
  await expect(menu).toHaveValue('542');
  expect(await check()).toContain('a table that has Infinity at (0, 0) in place of 1');
  expect(await page.locator('#verdict').textContent()).toContain('(0,\u00a00)');
  await expect(details.locator('mark')).toHaveText(['Infinity', '1']);
  await expect(details).toContainText('as a solution to LeetCode 542');
  await fillGallery(page);
  await expectAccessible(page);

  // The function's own test call hides it from the paste, so the check has to find it.
  await paste(`${codeOf('1293: cell marked without its k, again')}\nshortestPath([[0]], 1);`);
  expect(await check()).toContain('4 × 2 grid with k = 1 your code returns -1');
  await expect(menu).toHaveValue('1293');
  expect(await details.locator('.test-case pre').textContent()).toMatch(/^\[\[.*\]\]\n1$/);
  await button('Show me the line').click();
  await expect(finding).toContainText('this one has 2 moves with 0 obstacles');
  await button('Try another grid').click();
  await button('Raise k').click();
  await button('Run on this grid').click();
  await expect(details).toContainText('your code returns 4, which is right.');

  await menu.selectOption('994');
  await expect(editor).toContainText('Paste your solution here.');
  await paste(codeOf('994/frontier.js'));
  expect(await check()).toMatch(/^Passed .* for LeetCode 994/);
  await page.reload();
  await expect(menu.locator(':checked')).toHaveText('994. Rotting Oranges ✓');
  await menu.selectOption('542');
  await expect(editor).toContainText('updateMatrix');
  await page.goto('next.html');
  await page.goto('check.html#problem=1293&language=javascript');
  await expect(editor).toContainText('shortestPath([[0]], 1);');
});
