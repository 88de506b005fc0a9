import { centreOfCell, expect } from '../support/fixture.ts';

// These wait with `waitFor`. Each time that an `expect` finds no element, it describes the whole page
// for its error message, which on these long pages takes up to half a second.

export const untilStarted = (page) => page.locator('main.has-started').waitFor();

export async function openLesson(page, address = '') {
  await page.goto(`index.html${address}`);
  await untilStarted(page);
}

/** Scrolls to a figure, and waits until it is live. */
export async function figure(page, name) {
  const card = page.locator(`.figure-card[data-figure="${name}"]`);
  await card.scrollIntoViewIfNeeded();
  await card.getByRole('button').first().waitFor();
  return card;
}

export async function loadAllFigures(page) {
  await page.dispatchEvent('main', 'keydown', { key: 'Tab' });
  await expect(page.locator('.figure-card[data-figure]:not(.is-live)')).toHaveCount(0);
  await page.locator('[data-figure="edges"]').getByRole('slider').waitFor({ state: 'attached' });
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

export async function pick(scope, ...cells) {
  for (const cell of cells) {
    await scope.page().mouse.click(...(await centreOfCell(scope.locator('ringwalk-board'), cell)));
  }
}

/** What a board has been told to paint, as plain data. */
export function sceneOf(scope, nth = 0) {
  return scope
    .locator('ringwalk-board')
    .nth(nth)
    .evaluate(({ scene }) => ({
      cols: scene.grid.cols,
      cells: [...scene.grid.cells],
      queued: scene.marks?.queued,
      lines: (scene.lines ?? []).map(({ cells }) => Array.from(cells)),
      flags: scene.flags ?? [],
      framed: [...(scene.overlay ?? [])].filter(Boolean).length,
    }));
}
