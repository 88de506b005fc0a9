import { centreOfCell, expect, test } from '../support/fixture.ts';
import { button, figure, openLesson, pick, sceneOf } from './support.ts';

test('a phone opens on the 5 × 5 and one Play button, with the examples a click away', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openLesson(page);
  const player = page.locator('ringwalk-player').first();
  await expect(player.locator('ringwalk-board')).toBeInViewport({ ratio: 1 });
  await expect(button(player, 'Play')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.is-live')).toHaveCount(0);
  // It opens on the finished search, at rest, and Play goes back to the start.
  expect((await sceneOf(player)).lines).toEqual([[0, 5, 11, 17, 18, 24]]);
  expect(await player.evaluate((element) => element.playing)).toBe(false);
  const afterPlay = await button(player, 'Play').evaluate((play) => {
    play.click();
    const { position, lastPosition, playing } = play.getRootNode().host;
    return { isAtEnd: position === lastPosition, playing };
  });
  expect(afterPlay).toEqual({ isAtEnd: false, playing: true });
  const length = () =>
    player.evaluate((element) => element.ready.then(() => element.result.length));
  const lengths = [await length()];
  for (const example of (await page.locator('[data-example]').all()).slice(1)) {
    await example.click();
    lengths.push(await length());
  }
  expect(lengths).toEqual([6, 2, 4, -1, 5, -1, -1, 1]);
});

test('the first player shows its queue and code on request, at the same moment', async ({
  page,
}) => {
  await openLesson(page);
  const player = page.locator('ringwalk-player').first();
  await button(player, 'Restart').click();
  await button(player, 'Step forward').click();
  await button(page, 'Show the queue and the code').click();
  await expect(player.getByRole('listitem')).toHaveText(['1 (0, 0)']);
  await expect(player.locator('.line[aria-current]')).toHaveText('while queue:');
  await button(player, 'Line').click();
  await player.getByLabel('Speed').selectOption('16');
  await button(page, 'Hide the queue and the code').click();
  const settings = () => player.evaluate(({ grain, speed }) => [grain, speed]);
  expect(await settings()).toEqual(['ring', 1]);
  await expect(player.locator('.queue, .code')).toHaveCount(0);
  await button(page, 'Show the queue and the code').click();
  expect(await settings()).toEqual(['line', 16]);
});

test('chapters 1 and 2: a traced path is measured, and every path is too many', async ({
  page,
}) => {
  await openLesson(page, '#problem');
  await expect(page.locator('#problem h2')).toBeInViewport();
  await expect(page.locator('#problem .card-row strong')).toHaveText([
    'Answer: 2',
    'Answer: 4',
    'Answer: -1',
  ]);
  const trace = await figure(page, 'trace');
  await button(trace, '3 × 3').click();
  await pick(trace, [1, 1]);
  await expect(trace.getByRole('status')).toContainText('is a wall');
  await pick(trace, [0, 1], [0, 2], [1, 2], [2, 2]);
  await expect(trace.getByRole('status')).toContainText(
    'Your path has 5 cells. There is a shorter',
  );
  await button(trace, '2 × 2').click();
  await button(trace, '3 × 3').click();
  await expect(trace.getByRole('status')).toContainText('Your path has 5 cells');

  const walk = await figure(page, 'walk');
  await walk.getByRole('slider').fill('7');
  await expect(walk.getByRole('status')).toContainText('Back up from (1, 4) to (1, 3)');
  await walk.getByRole('slider').fill('74');
  await button(walk, 'Play').click();
  await expect(walk.getByRole('status')).toHaveText('The goal! Path number 1 has 9 cells.');
  await walk.getByRole('slider').press('End');
  await expect(walk.getByRole('status')).toContainText('It found 48 paths');

  const paths = await figure(page, 'paths');
  await expect(paths.locator('.live circle')).toHaveCount(48);
  await paths.locator('.live circle').first().click();
  await expect(paths.getByRole('status')).toContainText('Path 47 of 48 has 6 cells');
  expect((await sceneOf(paths)).lines).toEqual([[0, 5, 11, 17, 18, 24]]);

  const growth = await figure(page, 'growth');
  await expect(growth.getByRole('status')).toContainText('4 × 4 has 96,371 paths');
  await button(growth, 'Step forward').click();
  await expect(growth.getByRole('status')).toContainText('5 × 5 takes more than 1,000,000 steps');
});

test('chapters 3 to 5: rings, the queue, the code and the whole search', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openLesson(page, '#rings');
  const rings = await figure(page, 'rings');
  await rings.getByRole('slider').press('End');
  await expect(rings.getByRole('status')).toContainText('reaches the goal');
  await page.mouse.dblclick(...(await centreOfCell(rings.locator('ringwalk-board'), [4, 8])));
  await expect(rings.getByRole('status')).toContainText(/\(4, 8\) is now a wall.*answer is -1/);

  const queue = await figure(page, 'queue');
  await expect(queue.locator('.live .chart')).toHaveAccessibleName(/In the queue: 3, 3, 4, 4\./);

  const code = await figure(page, 'code');
  const lines = {
    'Check both corners': 'if grid[0][0] or',
    'Enqueue the start': 'queue = deque',
    'Pop.': 'popleft',
    'Test for the goal': 'if (row, col) ==',
    'Enqueue the neighbours': 'visited.add',
    'Give up': 'return -1',
  };
  for (const [step, line] of Object.entries(lines)) {
    await page.locator('#code .cue', { hasText: step }).click();
    await expect(code.locator('.line[aria-current]').first()).toContainText(line);
  }
  await expect(code).toContainText('We added a wall at (1, 2).');
  expect(await sceneOf(code)).toMatchObject({ cells: [0, 0, 0, 1, 1, 1, 1, 1, 0], framed: 1 });
  await button(code, 'Undo').click();
  expect(await sceneOf(code)).toMatchObject({ cells: [0, 0, 0, 1, 1, 0, 1, 1, 0], framed: 0 });
  const listing = page.locator('#code .listing');
  await button(listing, 'C++').click();
  await button(listing, 'Copy').click();
  await expect(button(listing, 'Copy')).toHaveText('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /class Solution \{\s+public:.*shortestPathBinaryMatrix\(vector<vector<int>>& grid\)/s,
  );

  const full = await figure(page, 'full');
  await page.locator('#in-full [data-cue="3"]').click();
  await button(full, 'Step forward').click();
  await expect(page.locator('#in-full .cue[aria-current="true"]')).toContainText('Both arms');
  await page.locator('#in-full [data-cue="pocket"]').click();
  await expect
    .poll(() => sceneOf(full))
    .toMatchObject({ framed: 5, lines: [[0, 5, 11, 17, 18, 24]] });
});

test('chapters 6, 7 and 9: the cost, four moves, and the way on', async ({ page }) => {
  await openLesson(page, '#cost');
  const cost = await figure(page, 'cost');
  await cost.getByRole('slider').press('End');
  await expect(cost.getByRole('status')).toContainText('10,000 cells queued and 79,992 checks');
  const marking = await figure(page, 'marking');
  await expect(marking.locator('.panel-note')).toHaveText(['25 entries', '318 entries']);
  await marking.getByRole('button', { name: 'Mark when queued' }).click();
  await expect(marking.locator('.live .count')).toHaveText(Array(25).fill('1'));
  await marking.getByRole('slider').press('End');
  await expect(marking.getByRole('status')).toContainText('more than 1,000,000');

  const moves = await figure(page, 'moves');
  await expect(moves.locator('.panel-note')).toHaveText(['Answer: 3', 'Answer: 5']);
  await expect(page.locator('.ties code')).toHaveCount(3);
  await expect(page.locator('.ties')).toContainText('(0,0) (0,1) (0,2) (1,2) (2,2)');
  const overwrite = await figure(page, 'overwrite');
  await overwrite.getByRole('slider').press('End');
  await expect(overwrite.locator('.panel-note')).toHaveText(['Answer: 5', 'Asked again: -1']);
  expect((await sceneOf(overwrite, 1)).cells).toEqual(Array(9).fill(1));

  const edges = await figure(page, 'edges');
  const captions = [/start.*wall.*-1/, /queue is empty.*-1/, /length 1\./, /length 8\./];
  for (const [place, caption] of captions.entries()) {
    await page.locator('[data-for="edges"] .cue').nth(place).click();
    await expect(edges.locator('.caption')).toHaveText(caption);
  }
  const links = page.locator('#recap .next-links a');
  expect(await links.evaluateAll((all) => all.map((link) => link.getAttribute('href')))).toEqual([
    'next.html',
    'playground.html',
    'check.html',
    'check.html#gallery',
  ]);
});
