// Makes the README's moving picture, and the screenshots for link previews and the app's manifest.

import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { root, siteDir } from './lib/paths.mjs';
import { main, step } from './lib/process.mjs';
import { serve } from './lib/static-server.mjs';
import { targets } from './steps/targets.mjs';
import { ensureChromium } from './toolchain/chromium.mjs';

/** @import { Browser } from '@playwright/test' */

const SCREENSHOTS = { wide: { width: 1280, height: 720 }, narrow: { width: 360, height: 720 } };
const RECORDING = {
  address: 'embed.html?grain=cell&speed=2&controls=basic',
  viewport: { width: 1000, height: 680 },
  frameMs: 80,
  /** After the last step, the path takes about this long to draw itself. */
  endingMs: 1200,
};

/**
 * @param {Browser} browser
 * @param {string} siteUrl
 */
async function takeScreenshots(browser, siteUrl) {
  for (const [name, viewport] of Object.entries(SCREENSHOTS)) {
    const page = await browser.newPage({ viewport, reducedMotion: 'reduce' });
    await page.goto(siteUrl);
    const player = page.locator('ringwalk-player').first();
    await player.locator('canvas').waitFor();
    await player.evaluate((element) => element.setAttribute('position', 'end'));
    await page.screenshot({ path: join(root, 'web/public/screenshots', `${name}.png`) });
    await page.close();
  }
}

/**
 * Plays the search, and gives a PNG for each frame. The page's clock is moved by hand, so the
 * frames are evenly spaced however slow the machine is.
 * @param {Browser} browser
 * @param {string} siteUrl
 */
async function recordPlayer(browser, siteUrl) {
  const { address, viewport, frameMs, endingMs } = RECORDING;
  const page = await browser.newPage({ viewport });
  await page.clock.install({ time: 0 });
  await page.goto(siteUrl + address);
  const player = page.locator('ringwalk-player');
  await player.locator('canvas').waitFor();
  await page.clock.pauseAt('2000-01-01');
  const clip = (await player.boundingBox()) ?? undefined;

  /** @type {Buffer[]} */
  const frames = [];
  const recordFrame = async () => {
    await page.clock.runFor(frameMs);
    frames.push(await page.screenshot({ clip, animations: 'disabled' }));
  };
  await player.getByRole('button', { name: 'Play', exact: true }).dispatchEvent('click');
  do await recordFrame();
  while (await player.evaluate((element) => Reflect.get(element, 'playing')));
  for (let time = 0; time < endingMs; time += frameMs) await recordFrame();
  return frames;
}

/**
 * Encodes the frames with the playground's own GIF export.
 * @param {Buffer[]} pngs
 * @returns {Promise<Uint8Array>}
 */
async function toGif(pngs) {
  const [{ decode }, { runnerImport }] = await Promise.all([import('fast-png'), import('vite')]);
  // Node cannot import names from gifenc's main file, so Vite is given its ES module.
  const alias = { gifenc: createRequire(import.meta.url).resolve('gifenc/dist/gifenc.esm.js') };
  const encoder = join(root, 'web/src/export/gif-encoder.ts');
  const { module } = await runnerImport(encoder, { resolve: { alias } });

  /** @param {number} index */
  const frameAt = (index) => {
    const { width, height, channels, data: pixels } = decode(pngs[index]);
    // An opaque screenshot has no alpha channel, and the encoder expects one.
    const data = new Uint8ClampedArray(width * height * 4).map((_, at) =>
      at % 4 === 3 ? 255 : pixels[(at >> 2) * channels + (at % 4)],
    );
    return { width, height, data };
  };
  return module.encodeGif(pngs.length, frameAt, RECORDING.frameMs);
}

await main(async () => {
  await targets.site();
  const executablePath = await ensureChromium();
  // Packages are imported late, because a fresh clone has only just installed them.
  const { chromium } = await import('@playwright/test');
  const [server, browser] = await Promise.all([
    serve(siteDir),
    chromium.launch({ executablePath }),
  ]);
  try {
    await step('Taking the screenshots', () => takeScreenshots(browser, server.url));
    await step('Recording the player', async () => {
      const gif = await toGif(await recordPlayer(browser, server.url));
      writeFileSync(join(root, 'docs/player.gif'), gif);
    });
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
});
