import { centreOfCell, expect } from '../support/fixture.ts';

export async function openLesson(page, address = '') {
  await page.goto(`index.html${address}`);
  await expect(page.locator('main')).toHaveClass(/has-started/);
}

/** Scrolls to a figure, and waits until it is live. */
export async function figure(page, name) {
  const card = page.locator(`.figure-card[data-figure="${name}"]`);
  await card.scrollIntoViewIfNeeded();
  await expect(card.getByRole('button').first()).toBeVisible();
  return card;
}

export async function loadAllFigures(page) {
  await page.dispatchEvent('main', 'keydown', { key: 'Tab' });
  await expect(page.locator('.figure-card[data-figure]:not(.is-live)')).toHaveCount(0);
  await expect(page.locator('[data-figure="edges"]').getByRole('slider')).toBeAttached();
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
