import { colorIn } from '../../../web/src/theme/tokens.ts';
import { centreOfCell, expect, test } from '../support/fixture.ts';
import { colorOfCell } from '../support/host.ts';
import { boardOf, expectLength, openGrid, playerOf, rowsOn } from './helpers.ts';

const OPEN = Array(91).fill('0'.repeat(151));

test('an end can be dragged by any part of its marker', async ({ page }) => {
  await openGrid(page, OPEN);
  const board = boardOf(page);
  for (const [end, from, to, slip] of [
    ['start', [0, 0], [20, 30], 3],
    ['start', [20, 30], [30, 40], -6],
    ['goal', [90, 150], [60, 100], -6],
  ]) {
    const near = async (cell) => (await centreOfCell(board, cell)).map((at) => at + slip);
    await page.mouse.move(...(await near(from)));
    await page.mouse.down();
    await page.mouse.move(...(await near(to)));
    await page.mouse.up();
    await expect.poll(() => board.evaluate(({ scene }, name) => scene[name], end)).toEqual(to);
  }
  expect(await rowsOn(page)).toEqual(OPEN);
});

test('queued cells have a colour of their own', async ({ page }) => {
  await openGrid(page, OPEN);
  await expectLength(page, 151);
  await playerOf(page).evaluate((player) => player.seek('ring:41'));
  await expect.poll(() => colorOfCell(playerOf(page), [20, 40])).toBe(colorIn('light', 'queued'));
});
