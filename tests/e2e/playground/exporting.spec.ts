import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { paletteFor, ringRgb } from '../../../web/src/theme/palette.ts';
import { expect, test } from '../support/fixture.ts';
import { button, downloadBy, openGrid, openTab } from './helpers.ts';

const palette = paletteFor('light');

test.beforeEach(async ({ page }) => {
  await openGrid(page, ['000', '110', '110']);
  await openTab(page, 'Export');
});

/** How many pixels of RGBA data are within a few levels of a colour. */
function countOf(data, color) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    if (color.every((level, channel) => Math.abs(data[at + channel] - level) <= 6)) count++;
  }
  return count;
}

test('the grid is exported in each form, and the pops as a table', async ({ page, context }) => {
  const forms = {
    'LeetCode literal': ['txt', '[[0,0,0],[1,1,0],[1,1,0]]'],
    CSV: ['csv', '0,0,0\n1,1,0\n1,1,0\n'],
    ASCII: ['txt', 'S..\n##.\n##E\n'],
    'Moving AI map': ['map', 'type octile\nheight 3\nwidth 3\nmap\n...\n@@.\n@@.\n'],
  };
  for (const [form, [extension, text]] of Object.entries(forms)) {
    const { name, bytes } = await downloadBy(page, `Download as ${form}`);
    expect([name, `${bytes}`]).toEqual([`ringwalk-3x3.${extension}`, text]);
  }
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Copy as CSV').click();
  await expect(button(page, 'Copy as CSV')).toHaveText('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(forms.CSV[1]);

  const { bytes } = await downloadBy(page, 'Table of pops');
  expect(`${bytes}`).toBe(
    readFileSync(new URL('../../fixtures/pops.csv', import.meta.url), 'utf8'),
  );
});

test('a second export waits for the first', async ({ page }) => {
  const names = [];
  page.on('download', (download) => names.push(download.suggestedFilename()));
  await button(page, 'Animated GIF').evaluate((gif) => {
    gif.click();
    document.querySelector('[aria-label="Download as CSV"]').click();
  });
  await expect.poll(() => names).toEqual(['ringwalk-3x3.gif', 'ringwalk-3x3.csv']);
});

test('PNG and SVG show the moment on screen', async ({ page }) => {
  const end = decode((await downloadBy(page, 'PNG')).bytes);
  expect(countOf(end.data, palette.path)).toBeGreaterThan(1000);
  const endSvg = `${(await downloadBy(page, 'SVG')).bytes}`;
  expect(endSvg).toContain('the shortest path has length 4');

  await button(page, 'Restart').click();
  await button(page, 'Step forward').click();
  await button(page, 'Step forward').click();
  const { data } = decode((await downloadBy(page, 'PNG')).bytes);
  expect(countOf(data, palette.path)).toBe(0);
  expect(countOf(data, ringRgb(palette, 2, 4))).toBeGreaterThan(1000);
  expect(countOf(data, ringRgb(palette, 3, 4))).toBe(0);

  const svg = `${(await downloadBy(page, 'SVG')).bytes}`;
  const drawn = await page.evaluate((text) => {
    const picture = new DOMParser().parseFromString(text, 'image/svg+xml');
    const texts = picture.querySelectorAll('title, text[font-weight="700"]');
    return Array.from(texts, (node) => node.textContent);
  }, svg);
  expect(drawn).toEqual([expect.stringContaining('Ring 2'), '1', '2', 'S', 'G']);
});

test('a GIF has a frame for each stop of the run, or of a range', async ({ page }) => {
  /** For each frame, the rings that it shows and whether it shows the path. */
  const framesOf = async ({ bytes }) => {
    const frames = await page.evaluate(
      async (content) => {
        const decoder = new ImageDecoder({ type: 'image/gif', data: Uint8Array.from(content) });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        const found = [];
        for (
          let frameIndex = 0;
          frameIndex < decoder.tracks.selectedTrack.frameCount;
          frameIndex++
        ) {
          const { image } = await decoder.decode({ frameIndex });
          const context = new OffscreenCanvas(64, 64).getContext('2d');
          context.imageSmoothingEnabled = false;
          context.drawImage(image, 0, 0, 64, 64);
          image.close();
          found.push(context.getImageData(0, 0, 64, 64).data.join());
        }
        return found;
      },
      [...bytes],
    );
    return frames.map((frame) => {
      const has = (color) => countOf(frame.split(',').map(Number), color) > 10;
      const rings = [1, 2, 3, 4].filter((ring) => has(ringRgb(palette, ring, 4)));
      return rings.join('') + (has(palette.path) ? ' path' : '');
    });
  };
  const whole = await framesOf(await downloadBy(page, 'Animated GIF'));
  expect(whole).toEqual(['', '1', '12', '123', '1234', '1234 path']);

  await page.getByLabel('From ring').fill('2');
  await page.getByLabel('To ring').fill('9');
  await button(page, 'Animated GIF').click();
  await expect(page.getByRole('alert')).toContainText('from 2 to 4');
  await page.getByLabel('To ring').fill('3');
  expect(await framesOf(await downloadBy(page, 'Animated GIF'))).toEqual(['12', '123']);
});
