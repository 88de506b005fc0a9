import { oracleDistances } from '../../web/support/oracle.ts';
import { centreOfCell, expect, test } from '../support/fixture.ts';
import { button, figure, openLesson, pick, sceneOf } from './support.ts';

const KEY = 'ringwalk:practice';

async function openPractice(page) {
  await openLesson(page, '#your-turn');
  return figure(page, 'practice');
}

/** The grid on show, solved by the tests' own search. */
async function solution(practice) {
  const { cols, cells } = await sceneOf(practice);
  const rows = Array.from({ length: cols }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
  const distances = [...oracleDistances(rows, { start: [0, 0] })];
  const where = (holds) =>
    [...cells.keys()].filter(holds).map((index) => [Math.floor(index / cols), index % cols]);
  const length = distances.at(-1);
  const ring = (number) => where((index) => distances[index] === number);
  const picks = Array.from({ length: length - 1 }, (_, at) => ring(at + 2).reverse()).flat();
  return { length, ring, picks, walls: where((index) => cells[index] === 1) };
}

test('wrong picks are explained on the board, and progress outlives a reload', async ({ page }) => {
  const practice = await openPractice(page);
  const reply = practice.getByRole('status');
  const { length, ring, picks, walls } = await solution(practice);
  await pick(practice, walls[0]);
  await expect(reply).toContainText('is a wall');
  expect((await sceneOf(practice)).flags).toEqual([{ kind: 'reject', cell: walls[0] }]);
  await pick(practice, [0, 0]);
  await expect(reply).toContainText('already visited');
  await pick(practice, ring(3)[0]);
  await expect(reply).toContainText('later ring');
  expect((await sceneOf(practice)).lines[0]).toHaveLength(3);
  await button(practice, 'Hint').click();
  await expect(reply).toContainText('Look around (0, 0)');
  await pick(practice, picks[0]);
  await button(practice, 'Retry').click();
  expect((await sceneOf(practice)).queued).toBe(1);
  await pick(practice, ...picks);
  await expect(reply).toContainText(`the answer is ${length}`);

  await page.reload();
  await figure(page, 'practice');
  await expect(button(practice, 'Next ring, level 1, solved')).toBeVisible();
  await expect(button(practice, 'Next ring, level 2')).toHaveAttribute('aria-pressed', 'true');
  await button(practice, 'Next pop, level 1').click();
  await expect(practice).toContainText('Only the start is in the queue. Pick it first.');
  await pick(practice, [3, 3]);
  await expect(reply).toContainText('the start has to leave first');
  await pick(practice, [0, 0]);
  await expect(reply).toContainText('Yes, (0, 0). It enqueues');
  await pick(practice, [3, 3]);
  await expect(reply).toContainText('none of its neighbours has been popped');
});

test('a half-done round outlives a double click, its level button, a reload and a second tab', async ({
  page,
  context,
}) => {
  const practice = await openPractice(page);
  const reply = practice.getByRole('status');
  const { picks } = await solution(practice);
  await page.mouse.dblclick(...(await centreOfCell(practice.locator('ringwalk-board'), picks[0])));
  await expect(reply).toContainText('Yes');
  await button(practice, 'Hint').dblclick();
  await expect(reply).toContainText('Look around');
  await expect(practice).toContainText('Saved in this browser.');
  const halfDone = await sceneOf(practice);
  expect(halfDone.queued).toBe(2);
  for (const levels of [['Next ring, level 1'], ['Next pop, level 2', 'Next ring, level 1']]) {
    for (const level of levels) await button(practice, level).click();
    expect(await sceneOf(practice)).toEqual(halfDone);
  }
  await page.reload();
  await figure(page, 'practice');
  expect(await sceneOf(practice)).toEqual(halfDone);

  const other = await openPractice(await context.newPage());
  await pick(other, picks[1]);
  await expect.poll(async () => (await sceneOf(practice)).queued).toBe(3);
  await pick(practice, ...picks.slice(2));
  // The hint from before the reload still costs the star.
  await expect(button(practice, 'Next ring, level 1, solved')).toBeVisible();
  await button(practice, 'Next round').click();
  await button(practice, 'Next ring, level 1, solved').click();
  expect((await sceneOf(practice)).cells).not.toEqual(halfDone.cells);
});

test('the keyboard alone reaches every figure, and solves a round', async ({ page }) => {
  await openLesson(page);
  await page.keyboard.press('Tab');
  await expect(page.locator('.figure-card[data-figure]:not(.is-live)')).toHaveCount(0);
  const practice = page.locator('[data-figure="practice"]');
  const reached = new Set();
  for (let place = ''; place !== 'practice RINGWALK-PRACTICE'; ) {
    await page.keyboard.press('Tab');
    place = await page.evaluate(() => {
      const { activeElement } = document;
      return `${activeElement.closest('.figure-card')?.dataset.figure} ${activeElement.tagName}`;
    });
    expect(place).not.toContain('BODY');
    reached.add(place.split(' ')[0]);
  }
  reached.delete('undefined');
  expect(reached.size).toBe(await page.locator('.figure-card[data-figure]').count());

  let cursor = [0, 0];
  for (const cell of (await solution(practice)).picks) {
    for (const [axis, keys] of [
      ['Up', 'Down'],
      ['Left', 'Right'],
    ].entries()) {
      const gap = cell[axis] - cursor[axis];
      for (let step = 0; step < Math.abs(gap); step++)
        await page.keyboard.press(`Arrow${keys[Number(gap > 0)]}`);
    }
    await page.keyboard.press('Enter');
    cursor = cell;
  }
  await expect(
    button(practice, 'Next ring, level 1, solved with no mistakes or hints'),
  ).toBeVisible();
});

const STORAGES = {
  blocked: () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
  'of a later version': (key) => localStorage.setItem(key, '{"version":2}'),
};

for (const [name, prepare] of Object.entries(STORAGES)) {
  test(`with storage ${name}, an answer is still judged and counted`, async ({ page }) => {
    await page.addInitScript(prepare, KEY);
    const practice = await openPractice(page);
    await button(practice, 'The answer, level 1').click();
    const { length } = await solution(practice);
    const replies = [
      ['six', 'Type a whole number'],
      [length - 1, 'Count cells, not moves'],
      [length, `the answer is ${length}`],
    ];
    for (const [typed, reply] of replies) {
      await practice.getByRole('textbox').fill(String(typed));
      await page.keyboard.press('Enter');
      await expect(practice.getByRole('status')).toContainText(reply);
    }
    await expect(practice).toContainText('1 of 9 solved. Not saved');
    await expect(page.locator('#your-turn')).not.toContainText('in this browser');
    if (name === 'of a later version') {
      expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe('{"version":2}');
    }
  });
}
