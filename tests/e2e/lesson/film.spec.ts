import { expect, expectAccessible, test, WITH_MOTION } from '../support/fixture.ts';
import { button, openLesson, sceneOf } from './support.ts';

test.use(WITH_MOTION);

async function watch(page) {
  await openLesson(page);
  await page.getByRole('button', { name: 'Watch it as a film' }).click();
  const film = page.getByRole('dialog');
  await film.locator('.subtitle', { hasText: 'What is the shortest way' }).waitFor();
  return film;
}

test('the film plays, seeks, pauses on a live figure, and ends at the practice', async ({
  page,
}) => {
  const film = await watch(page);
  await expect(film.locator('.time')).toHaveText(/0:01 \/ 2:\d\d/);
  await button(film, 'Chapter 3: Rings').click();
  await button(film, 'Pause the film').click();
  await button(film, 'Chapter 3: Rings').click();
  await expect(film.getByRole('heading')).toHaveText('3 Rings');
  await button(film, 'Step forward').click();
  await expect(film.locator('.figure-text')).toContainText('Ring 2 is 8 new cells');
  expect((await sceneOf(film)).queued).toBe(9);
  await expectAccessible(page);

  await button(film, 'Full screen').click();
  await expect(button(film, 'Full screen')).toHaveAttribute('aria-pressed', 'true');
  await button(film, 'Full screen').click();
  await film.getByLabel('Speed of the film').selectOption('2');
  const time = film.getByRole('slider', { name: 'Time', exact: true });
  await time.press('End');
  await time.press('ArrowLeft');
  await button(film, 'Play the film').click();
  await film.getByRole('link', { name: 'Your turn' }).click();
  await expect(film).toBeHidden();
  await expect(page.locator('#your-turn h2')).toBeInViewport();
});

test('Space pauses after any click, and Back closes the film', async ({ page }) => {
  await openLesson(page);
  await page.locator('#watch').dblclick();
  const film = page.getByRole('dialog');
  for (const target of [
    button(film, 'Chapter 3: Rings'),
    film.locator('.subtitle'),
    film.getByLabel('Time', { exact: true }),
  ]) {
    await target.click();
    await expect(button(film, 'Pause the film')).toBeVisible();
    await page.keyboard.press('Space');
    await expect(button(film, 'Play the film')).toBeVisible();
    await page.keyboard.press('Space');
  }
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expect(film.getByRole('heading')).toHaveText('1 The problem');

  await page.goBack();
  await expect(film).toBeHidden();
  await expect(page.locator('[aria-label="Play the film"]')).toBeAttached();
  await page.goForward();
  await button(film, 'Close the film').click();
  await expect.poll(() => page.evaluate(() => history.state)).toBeNull();
});

for (const [width, height] of [
  [320, 640],
  [740, 360],
  [1366, 625],
]) {
  test(`at ${width} × ${height} the film's buttons and every figure fit`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const film = await watch(page);
    for (const name of ['Pause the film', 'Full screen', 'Close the film']) {
      await expect(button(film, name)).toBeInViewport({ ratio: 1 });
    }
    const seen = await film.evaluate(async (dialog) => {
      const bar = dialog.querySelector('[aria-label="Time"]');
      const viewer = dialog.querySelector('.viewer');
      const frame = () => new Promise(requestAnimationFrame);
      const shots = new Map();
      for (let second = 0; second < bar.max - 1; second += 3) {
        bar.value = second;
        bar.dispatchEvent(new Event('input'));
        await null;
        const caption = dialog.querySelector('.subtitle').textContent;
        const chapter = dialog.querySelector('.number').textContent;
        if (shots.has(caption)) continue;
        for (let wait = 0; wait < 3; wait++) await frame();
        const { offsetWidth, offsetHeight } = viewer.firstChild;
        const fits =
          offsetWidth <= viewer.clientWidth &&
          offsetHeight <= viewer.clientHeight &&
          offsetHeight > 100;
        shots.set(caption, { caption, chapter, fits });
      }
      return [...shots.values()];
    });
    expect([...new Set(seen.map(({ chapter }) => chapter))].join('')).toBe('12345679');
    expect(seen.filter(({ fits }) => !fits)).toEqual([]);
    await page.keyboard.press('Escape');
    await expect(page.locator('#watch')).toBeFocused();
  });
}

test('speech is off until asked for, and uses only a local voice', async ({ page }) => {
  // Headless Chromium has no voices, so these stand in for the device's.
  await page.addInitScript(() => {
    const voices = [
      { name: 'online', lang: 'en-US', localService: false, default: true },
      { name: 'local', lang: 'en-GB', localService: true },
    ];
    window.spoken = [];
    window.SpeechSynthesisUtterance = class extends EventTarget {
      constructor(text) {
        super();
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ voice, text }) => window.spoken.push(`${voice.name}: ${text}`);
  });
  const film = await watch(page);
  await button(film, 'Chapter 6: The cost').click();
  expect(await page.evaluate(() => window.spoken)).toEqual([]);
  await button(film, 'Read aloud').click();
  expect((await page.evaluate(() => window.spoken))[0]).toMatch(
    /^local: Each cell is enqueued at most once/,
  );
});
