import { colorIn } from '../../web/src/theme/tokens.ts';
import examples from '../fixtures/examples.json' with { type: 'json' };
import { centreOfCell, expect, expectAccessible, WITH_MOTION } from './support/fixture.ts';
import { colorOfCell, resultOf, test } from './support/host.ts';

test.use(WITH_MOTION);

const FIVE = '<ringwalk-player example="five-by-five"></ringwalk-player>';
const button = (player, name) => player.getByRole('button', { name, exact: true });
const caption = (player) => player.locator('.caption');
const currentLine = (player) => player.locator('.line[aria-current]').first();
const expectQueue = (player, entries) =>
  expect(player.locator('.entry:not(.away)')).toHaveText(entries);
const expectCell = (player, cell, color, theme = 'light') =>
  expect.poll(() => colorOfCell(player, cell)).toBe(colorIn(theme, color));
const positionOf = (player) => player.evaluate((element) => element.position);

test('plays the 5×5 to length 6, and steps back to the start', async ({ host }) => {
  const player = await host(FIVE);
  await expectCell(player, [1, 1], 'wall');
  await expectCell(player, [4, 4], 'open');
  await player.getByLabel('Speed').selectOption('4');
  await button(player, 'Play').click();
  await expect(player.getByRole('status')).toContainText('length 6');
  await expect(button(player, 'Play')).toBeVisible();
  await expect(currentLine(player)).toHaveText('return dist');
  await expectCell(player, [4, 4], 'ring-5');

  const { pops, path } = examples.find(({ name }) => name === 'five-by-five');
  expect(await resultOf(player)).toEqual({ length: 6, path });
  for (let ring = 6; ring >= 1; ring--) {
    await button(player, 'Step back').click();
    const entries = pops.filter(([, , distance]) => distance === ring);
    await expectQueue(
      player,
      entries.map(([row, col]) => `${ring} (${row}, ${col})`),
    );
    await expect(caption(player)).toContainText(`Ring ${ring} `);
    await expect(currentLine(player)).toHaveText('while queue:');
    const next = pops.find(([, , distance]) => distance === ring + 1);
    if (next) await expectCell(player, next, 'open');
  }
  await expectCell(player, [0, 0], 'ring-1');
  await button(player, 'Step back').click();
  await expectQueue(player, []);
  await expectCell(player, [0, 0], 'open');
  await expect(currentLine(player)).toHaveCount(0);
  expect(await positionOf(player)).toBe(0);
});

test('solves every example, and follows its attributes', async ({ host }) => {
  const player = await host(FIVE);
  const set = (name, value) =>
    player.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  for (const { name, path } of examples) {
    await set('example', name);
    expect(await resultOf(player)).toEqual({ length: path.length || -1, path });
  }
  for (const [name, value, length] of [
    ['grid', '[[0,0,0],[1,0,0],[1,0,0]]', 3],
    ['cut-corners', 'false', 4],
    ['moves', '4', 5],
    ['start', '0, 2', 3],
    ['goal', '[1,2]', 2],
  ]) {
    await set(name, value);
    expect((await resultOf(player)).length).toBe(length);
  }
});

test('searches from both ends and with A*, each with its frontier and listing', async ({
  host,
}) => {
  const player = await host(
    '<ringwalk-player example="five-by-five" search="both-ends" grain="cell"></ringwalk-player>',
  );
  await button(player, 'Step forward').click();
  await expect(player.locator('.frontier b')).toHaveText(["The start's queue", "The goal's queue"]);
  await expectQueue(player, [/1\s*\(0, 0\)/, /1\s*\(4, 4\)/]);
  await expect(currentLine(player)).toHaveText('while queues[0] and queues[1]:');
  await player.getByLabel('Speed').selectOption('16');
  await button(player, 'Play').click();
  await expect(caption(player)).toContainText(/The searches meet at .* = 6\./);

  await player.evaluate((element) => element.setAttribute('search', 'a-star'));
  await button(player, 'Step forward').click();
  await expectQueue(player, [/1\+4\s*\(0, 0\)/]);
  await button(player, 'Java').click();
  await expect(currentLine(player)).toHaveText('while (!heap.isEmpty()) {');
  await button(player, 'Play').click();
  await expect(caption(player)).toContainText(/leaves the heap after \d+ pops.* length 6\./);
  expect((await resultOf(player)).length).toBe(6);

  await player.evaluate((element) => element.setAttribute('search', 'dfs'));
  await expect(player.getByRole('alert')).toContainText('one of: bfs, both-ends, a-star');
});

test('shows a bad attribute in place, and recovers when it is gone', async ({ host }) => {
  const player = await host(FIVE);
  for (const [name, value, message] of [
    ['grid', '[[0,1],[0]]', /row/i],
    ['example', '<b>nine</b>', 'example is "<b>nine</b>"'],
    ['moves', 'six', 'moves is "six"'],
    ['cut-corners', 'never', 'cut-corners is "never"'],
    ['start', '9,9', 'outside the 5 × 5 grid'],
    ['goal', '4', 'goal is "4"'],
    ['views', 'queue stack', 'views is "stack"'],
    ['speed', '0', 'speed is 0'],
    ['theme', '`x`', 'theme is "`x`"'],
    ['position', 'middle', 'position is "middle"'],
    ['loop', '3', 'loop is "3"'],
    ['language', 'cobol', 'python, javascript, cpp'],
  ]) {
    await player.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
    await expect(player.getByRole('alert')).toContainText(message);
    await expect(resultOf(player)).rejects.toThrow('RingwalkError');
    await player.evaluate((element, bad) => {
      element.removeAttribute(bad);
      element.setAttribute('example', 'five-by-five');
    }, name);
    expect((await resultOf(player)).length).toBe(6);
  }
});

test('keeps the moment across grains and languages', async ({ host }) => {
  const player = await host(FIVE.replace('>', ' grain="line" position="67">'));
  await expect(caption(player)).toHaveText('(3, 1) was already visited, so skip it.');
  await expect(currentLine(player)).toHaveText('if (r, c) in visited:');
  await expect(player.locator('.variables dd')).toHaveText(['2', '1', '3', '3', '1']);
  await button(player, 'Ring').click();
  await button(player, 'C++').click();
  await expect(currentLine(player)).toContainText('visited[r][c]');
  expect(await positionOf(player)).toBe(67);
  await button(player, 'Step back').click();
  await expect(caption(player)).toContainText('Ring 3 ');
});

test('keeps the current line in view when the listing shrinks', async ({ host, page }) => {
  const player = await host(FIVE.replace('>', ' grain="line" position="67">'));
  await expect(currentLine(player)).toBeInViewport();
  await page.setViewportSize({ width: 400, height: 1400 });
  await expect(player.locator('pre')).not.toHaveJSProperty('scrollTop', 0);
  await expect(currentLine(player)).toBeInViewport();
});

test('refuses practice on a grid too large to pick from', async ({ host }) => {
  const player = await host(
    `<ringwalk-player practice grid="[[${Array(33).fill(0)}]]"></ringwalk-player>`,
  );
  await expect(player.getByRole('alert')).toContainText('practice takes up to 32 cells a side');
});

test('hides each view but the board', async ({ host }) => {
  const player = await host(FIVE);
  for (const view of ['Queue', 'Code', 'Caption']) {
    await expect(player.locator(`.${view.toLowerCase()}`)).toBeVisible();
    await button(player, view).click();
    await expect(player.locator(`.${view.toLowerCase()}`)).toHaveCount(0);
  }
  await expect(player.locator('canvas')).toBeVisible();
});

test('tells of the cell under the pointer', async ({ host, page }) => {
  const player = await host(FIVE.replace('>', ' position="ring:3">'));
  await page.mouse.move(...(await centreOfCell(player.locator('ringwalk-board'), [2, 1])));
  await expect(player.locator('.info')).toHaveText(
    '(2, 1): distance 3 from (1, 0), place 3 in the queue',
  );
  await expect(player.locator('.entry.pointed')).toHaveText('3 (2, 1)');
  const way = await player.evaluate(({ board }) => [...board.scene.lines[0].cells]);
  expect(way).toEqual([0, 5, 11]);
});

test('works by keyboard alone', async ({ host, page }) => {
  const player = await host(FIVE);
  await resultOf(player);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('Tab', 'Tab', 'ArrowRight', 'ArrowRight');
  await expect(player.getByRole('status')).toContainText('Ring 2 is 2 new cells');
  await press('Shift+Tab', 'ArrowDown');
  await expect(player.locator('ringwalk-board [aria-live]')).toHaveText(
    '(1, 0): distance 2 from (0, 0), place 2 in the queue',
  );
  await player.getByRole('slider').press('End');
  await expect(player.getByRole('status')).toContainText('length 6');
  await press('Home', 'Space');
  await expect(button(player, 'Pause')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('works by taps', async ({ host, page }) => {
    const player = await host(FIVE);
    await button(player, 'Step forward').tap();
    await page.touchscreen.tap(...(await centreOfCell(player.locator('ringwalk-board'), [0, 0])));
    await expect(player.locator('.info')).toContainText('(0, 0), start: distance 1');
  });
});

test('follows the theme, with no axe finding in either', async ({ host, page }) => {
  const player = await host(FIVE.replace('>', ' grain="line" position="67">'));
  for (const theme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme: theme });
    await expectCell(player, [4, 0], 'open', theme);
    await expectAccessible(page);
  }
});

test('under reduced motion, neither plays by itself nor slides', async ({ host, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const player = await host(FIVE.replace('>', ' autoplay>'));
  await resultOf(player);
  expect(await player.evaluate((element) => element.playing)).toBe(false);
  await player.evaluate((element) => element.seek('ring:2'));
  await expect(player.locator('.entry').first()).toHaveCSS('transition-duration', '0s');
});
