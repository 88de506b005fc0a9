import { gzipSync } from 'node:zlib';
import frozen from '../../fixtures/problem-links.json' with { type: 'json' };
import {
  centreOfCell,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  NEW_PROFILE,
  test,
} from '../support/fixture.ts';
import { button, figure, untilStarted } from './support.ts';

const pick = async (card, cell) => {
  const board = card.locator('ringwalk-board').first();
  await board.scrollIntoViewIfNeeded();
  await card.page().mouse.click(...(await centreOfCell(board, cell)));
};

test('an input is drawn, pasted, undone, shared and embedded', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(`next.html${frozen.links[0].fragment}`);
  const card = page.locator('[data-figure="problem-1293"]');
  const caption = card.locator('.caption');
  await caption.waitFor();
  await expect(card).toBeInViewport();
  await expect(caption).toHaveText('Pop (0, 0) and add (1, 0) and (0, 1) at distance 1.');
  await expect(page).toHaveURL(/#obstacles-elimination$/);

  await pick(card, [0, 0]);
  await expect(card.locator('.tip')).toContainText('always open');
  await button(card, 'Paste').click();
  await card.getByRole('textbox').fill('grid = [[0,1,1,0]]');
  await button(card, 'Show it').click();
  await expect(card.getByRole('alert')).toContainText('k is missing');
  await page.reload();
  await figure(page, 'problem-1293');
  await expect(card.getByRole('textbox')).toHaveValue('grid = [[0,1,1,0]]');
  await card.getByRole('textbox').fill('[[0,1,1,0]]\n1');
  await button(card, 'Show it').click();
  await expect(caption).toContainText('the answer is -1');
  await button(card, 'Raise k').click();
  await expect(caption).toContainText('after 3 moves, on a path that removes 2 obstacles');
  await button(card, 'Undo').click();
  await expect(caption).toContainText('the answer is -1');
  await card.getByRole('application').first().press('ArrowRight');
  await page.keyboard.press('Space');
  await expect(caption).toContainText('removes 1 obstacle.');
  await expectNoSidewaysScroll(page);

  await button(card, 'Copy embed code').click();
  await expect(card.getByRole('button', { name: 'Copy embed code' })).toHaveText('Copied');
  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto(/src="(.*?)"/.exec(snippet)[1].replaceAll('&amp;', '&'));
  await expect(page.locator('.caption')).toContainText('removes 1 obstacle.');
  await page.goto('embed.html?problem=994&input=[[2,1,1,1,2]]&compare&position=end');
  await expect(page.locator('.panel b')).toHaveText(['3', '2']);
  await page.goto('embed.html?problem=994&input=[[2,7]]');
  await expect(page.getByRole('alert')).toContainText('"7" at line 1, column 5');
});

test('the playground points to the oranges, whose section leads to the checker', async ({
  page,
  context,
}) => {
  await page.goto('playground.html');
  await page.getByRole('tab', { name: 'Import' }).click();
  await page.locator('#grid-text').fill('[[2,1,1],[1,1,0],[0,1,1]]');
  await button(page, 'Read the text').click();
  await page.getByRole('alert').getByRole('link', { name: 'See it in Rotting Oranges' }).click();
  const card = page.locator('[data-figure="problem-994"]');
  await card.locator('.caption').waitFor();
  await expect(card.locator('.caption')).toContainText('the last minute: 4.');
  await button(card, 'Rotten').click();
  await pick(card, [2, 2]);
  await expect(card.locator('.caption')).toContainText('the last minute: 2.');

  const section = page.locator('#rotting-oranges');
  await button(section.locator('.change-code'), 'C++').click();
  await expect(section.locator('.change-code pre:visible ins').last()).toHaveText(
    'return fresh > 0 ? -1 : minutes;',
  );
  await expect(section.locator('[data-check]')).toHaveAttribute(
    'href',
    /check\.html#problem=994&language=cpp$/,
  );
  await section.locator('summary').click();
  await section.locator('button.cue').click();
  await expect(card.locator('.caption')).toContainText('1 orange still fresh');

  await expect(page.locator('.solved:visible')).toHaveCount(0);
  const other = await context.newPage();
  await other.goto('embed.html');
  await other.evaluate(() =>
    localStorage.setItem('ringwalk:solved', '{"version":1,"ids":["994"]}'),
  );
  await expect(page.locator('#contents a:has(.solved:visible)')).toHaveText(/Rotting Oranges/);
  await expect(section.locator('h2')).toContainText('Solved', { useInnerText: true });
  await expectAccessible(page, '#rotting-oranges');
});

test(
  'the first load holds no problem’s code, and nothing moves when it comes',
  NEW_PROFILE,
  async ({ page }) => {
    const scripts = [];
    page.on(
      'response',
      (response) => response.url().endsWith('.js') && scripts.push(response.text()),
    );
    await page.setViewportSize({ width: 360, height: 740 });
    const response = await page.goto('next.html');
    await untilStarted(page);
    await page.waitForLoadState('networkidle');
    expect(gzipSync(await response.body()).length).toBeLessThanOrEqual(50_000);
    expect((await Promise.all(scripts)).filter((code) => code.includes('orangesRotting'))).toEqual(
      [],
    );

    const cards = page.locator('[data-figure^="problem-"], [data-figure^="compare-"]');
    const heights = () => cards.evaluateAll((all) => all.map((card) => card.offsetHeight));
    const before = await heights();
    await page.dispatchEvent('main', 'keydown', { key: 'Tab' });
    await expect(cards.getByRole('slider')).toHaveCount(before.length);
    expect(await heights()).toEqual(before);
  },
);

test('on a phone held sideways, a board and its code are in view together', async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await page.goto('next.html');
  for (const name of ['levels', 'problem-2290']) {
    const card = await figure(page, name);
    await card.locator('.code').evaluate((code) => code.scrollIntoView({ behavior: 'instant' }));
    for (const part of ['ringwalk-board', '.line[aria-current]', '.caption']) {
      await expect(card.locator(part).first()).toBeInViewport({
        ratio: part.startsWith('.line') ? 0.5 : 0.99,
      });
    }
  }
});
