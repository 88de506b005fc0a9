import {
  centreOfCell,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  test,
} from '../support/fixture.ts';
import { button, figure, openLesson, untilStarted } from './support.ts';

test('the lesson leads to the next steps, whose figures play to their answers', async ({
  page,
}) => {
  await openLesson(page, '#recap');
  await page.getByRole('link', { name: 'Take the next steps' }).click();
  await untilStarted(page);

  const endings = {
    levels: 'the shortest path has length 6.',
    path: 'Reverse the list, and the path runs from (0, 0) to (4, 4).',
    'both-ends': 'the shortest path has length 3 + 4 = 7.',
    'a-star': 'after 13 pops: the shortest path has length 7.',
  };
  for (const [name, ending] of Object.entries(endings)) {
    const card = await figure(page, name);
    await card.getByLabel('Speed').selectOption('16');
    await button(card, 'Play').click();
    await expect(card.locator('.caption')).toContainText(ending);

    // One choice of language holds for the whole page.
    const listing = page.locator(`#${name} .listing`);
    if (name === 'levels') await button(listing, 'Java').click();
    await expect(card.locator('pre')).toContainText('import java.util.*;');
    await expect(listing.locator('pre:visible')).toContainText('grid[rows - 1][cols - 1] == 1');
  }
  for (const name of ['manhattan', 'mark-on-push']) {
    await expect((await figure(page, name)).locator('.panel b')).toHaveText(['7', '6']);
  }
  await figure(page, 'race');
  await expectAccessible(page);
});

test('the race follows presets and drawing, and Undo brings each grid back', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('next.html#race');
  const race = await figure(page, 'race');
  const caption = race.locator('.caption');
  await expect(caption).toHaveText('A* wins, with the fewest pops. They all answer 7.');

  await page.mouse.click(...(await centreOfCell(race.locator('ringwalk-board').nth(2), [3, 7])));
  await expect(caption).toContainText('They all answer 8');
  await page.getByRole('button', { name: 'The goal is walled in' }).click();
  await expect(race.locator('.panel b')).toHaveText(['80 pops', '21 pops', '129 pops']);
  await expect(caption).toHaveText('Both ends wins, with the fewest pops. They all answer -1.');

  await page.reload();
  await figure(page, 'race');
  await button(race, 'Undo').click();
  await expect(caption).toContainText('They all answer 8');
  await button(race, 'Undo').click();
  await expect(caption).toContainText('They all answer 7');
  await expectNoSidewaysScroll(page);
  const nav = page.getByRole('navigation', { name: 'Site' });
  expect(await nav.evaluate((links) => links.scrollWidth - links.clientWidth)).toBe(0);
});
