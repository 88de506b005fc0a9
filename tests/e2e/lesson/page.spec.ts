import { gzipSync } from 'node:zlib';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  NEW_PROFILE,
  test,
  WITH_MOTION,
} from '../support/fixture.ts';
import { loadAllFigures, openLesson, untilStarted } from './support.ts';

test.use(WITH_MOTION);

test('the first load is at most 200 KB gzipped', NEW_PROFILE, async ({ page }) => {
  const bodies = [];
  page.on('response', (response) => bodies.push(response.body()));
  await openLesson(page);
  await page.waitForLoadState('networkidle');
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.log(`The lesson's first load: ${bytes} bytes gzipped, in ${bodies.length} files`);
  expect(bytes).toBeLessThanOrEqual(200_000);
});

for (const width of [360, 700, 1280]) {
  test(`at ${width} px nothing moves when the scripts arrive, or scrolls sideways`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 700 });
    const { promise: held, release } = hold();
    await page.route(/assets\/(?!early).*\.js$/, (route) => held.then(() => route.continue()));
    await page.goto('index.html', { waitUntil: 'commit' });
    await page.locator('#recap .next-links').waitFor();
    await expect(page.locator('#recap .next-links')).toHaveCSS('display', 'grid');
    const heights = () =>
      page
        .locator('.opening > *, .figure-card, .listing, .cues')
        .evaluateAll((all) =>
          all.map((part) => `${part.dataset.figure ?? part.className} ${part.offsetHeight}`),
        );
    const before = await heights();
    release();
    await untilStarted(page);
    await loadAllFigures(page);
    expect(await heights()).toEqual(before);
    await expectNoSidewaysScroll(page);
  });
}

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 360],
]) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 700 });
    await openLesson(page);
    await loadAllFigures(page);
    await expectAccessible(page);
  });
}

test('a step is announced once', async ({ page }) => {
  await openLesson(page);
  await loadAllFigures(page);
  const regions = page.locator('[role="status"], [aria-live]');
  for (const name of ['rings', 'full']) {
    const forward = page
      .locator(`[data-figure="${name}"]`)
      .getByRole('button', { name: 'Step forward' });
    await forward.focus();
    const before = await regions.allTextContents();
    await page.keyboard.press('Enter');
    const news = (await regions.allTextContents()).filter((text, at) => text !== before[at]);
    expect(news).toEqual([expect.stringMatching(/^Ring \d is/)]);
  }
});

test('print shows every figure as a still picture, and no buttons', async ({ page }) => {
  await openLesson(page);
  await loadAllFigures(page);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.hero-still svg')).toBeVisible();
  await expect(page.locator('.still:visible')).toHaveCount(14);
  await expect(page.locator('main button:visible:not(.cue)')).toHaveCount(0);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the text, the results, the pictures and the listing are all there', async ({ page }) => {
    await page.goto('index.html');
    await expect(page.locator('.chapter > h2')).toHaveCount(9);
    await expect(page.locator('#every-path')).toContainText('A 4 × 4 has 96,371');
    const terms = await page.locator('.chapter strong').allTextContents();
    const usual = ['BFS', 'graph', 'node', 'level', 'frontier', 'visited', 'enqueue', 'parent'];
    expect(terms).toEqual(expect.arrayContaining(usual));
    await expect(page.locator('#code pre:visible')).toContainText('def shortestPathBinaryMatrix');
    await expect(page.locator('.still:visible')).toHaveCount(14);
    await expect(page.locator('main button:visible')).toHaveCount(0);
    await page.getByRole('link', { name: 'The cost' }).first().click();
    await expect(page.locator('#cost h2')).toBeInViewport();
  });
});

function hold() {
  let release = () => {};
  const promise = new Promise<void>((resolve) => {
    release = resolve;
  });
  return { promise, release };
}
