import { expect, expectNoSidewaysScroll, test } from '../support/fixture.ts';
import { button, figure, loadAllFigures, openLesson, pick } from './support.ts';

const WHOLE = { ratio: 0.98 };

for (const [width, height] of [
  [320, 640],
  [740, 360],
  [1366, 625],
]) {
  test(`at ${width} × ${height} everything fits, and each reply is in view`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openLesson(page);
    for (const control of await page.locator('.site-header :is(a, button):visible').all()) {
      await expect(control).toBeInViewport(WHOLE);
    }
    await expect(page.locator('.hero ringwalk-board')).toBeInViewport(WHOLE);
    await expect(button(page.locator('.hero'), 'Play')).toBeInViewport(WHOLE);
    await loadAllFigures(page);
    await expectNoSidewaysScroll(page);

    for (const slider of await page.getByRole('slider').all()) {
      expect((await slider.boundingBox()).width).toBeGreaterThanOrEqual(80);
    }
    const dot = await page.locator('.live [data-path]').first().boundingBox();
    expect(Math.min(dot.width, dot.height)).toBeGreaterThanOrEqual(24);

    for (const step of await page.locator('#code .cue').all()) {
      await step.click();
      await expect(page.locator('#code .line[aria-current]').last()).toBeInViewport();
    }

    const listing = page.locator('#code .listing');
    await button(listing, 'Copy').click();
    await expect(button(listing, 'Copy')).not.toHaveText('Copy');
    const copy = await button(listing, 'Copy').boundingBox();
    const languages = await listing.getByRole('group').boundingBox();
    const isApart =
      copy.x >= languages.x + languages.width || copy.y >= languages.y + languages.height;
    expect(isApart).toBe(true);

    const practice = await figure(page, 'practice');
    const board = practice.locator('ringwalk-board');
    await board.evaluate((element) => element.scrollIntoView({ block: 'end' }));
    await pick(practice, [3, 3]);
    await expect(practice.getByRole('status')).toContainText('(3, 3)');
    for (const part of [practice.getByRole('status'), board, practice.locator('.prompt')]) {
      await expect(part).toBeInViewport(WHOLE);
    }
  });
}
