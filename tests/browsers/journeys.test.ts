import { Key } from 'selenium-webdriver';
import { expect, onTestFinished } from 'vitest';
import { serve } from '../../scripts/lib/static-server.mjs';
import { SAMPLES } from '../../web/src/checker/page/samples.ts';
import { solutions } from '../web/support/solutions.js';
import { test } from './page.ts';

const codeOf = (name) =>
  [...solutions('correct'), ...solutions('wrong')].find((each) => each.name === name).code;

/** Plays the first player to its end, and checks that its board and its caption both moved on. */
async function playToEnd(page, length) {
  const canvas = await page.find('canvas');
  const picture = () => page.evaluate((it) => it.toDataURL(), canvas);
  await page.find('button', 'Play');
  const before = await picture();
  await page.click('button', 'Play');
  await page.expectText('status', new RegExp(`(length|answer is|return) ${length}\\b`, 'i'));
  expect(await picture()).not.toBe(before);
}

test('lesson: play the search, practise, and watch the film', async ({ page }) => {
  await page.open('index.html');
  await playToEnd(page, 6);

  await page.open('index.html#your-turn');
  await page.clickCell(await page.find('application', 'Practice grid'), [0, 0]);
  await page.expectText('status', /already/);
  await page.click('button', 'Hint');
  await page.expectText('status', /\(0, 0\)/);

  await page.click('button', /film/i);
  const film = await page.find('dialog');
  await page.expectText('dialog', /0:0[2-9]/);
  await page.click('button', /Chapter 3/, film);
  await page.expectText('h1, h2', /Rings/, film);
  await page.find('canvas', undefined, film);
});

test('next steps: play a figure, and race the searches', async ({ page }) => {
  await page.open('next.html#race');
  await page.click('button', /The goal is walled in/);
  await page.expectText('p', /They all answer -1/);

  await page.open('next.html#levels');
  await playToEnd(page, 6);
});

test('playground: import, draw, reload, share and export', async ({ page }) => {
  const expectLength = (length) => page.expectText('status', new RegExp(`(^|\\D)${length} ?cells`));
  await page.open('playground.html');
  await page.click('tab', 'Import');
  await page.paste(/table/, '[[0,0,0],[0,0,0],[0,0,0]]');
  await page.click('button', /^Read/);
  await expectLength(3);
  await page.clickCell(await page.find('application', 'Grid'), [1, 1]);
  await expectLength(4);
  await page.click('label', /^4 moves/);
  await expectLength(5);

  await page.driver.navigate().refresh();
  await expectLength(5);

  await page.click('tab', 'Export');
  await page.evaluate(() => {
    // WebDriver cannot reach downloads, so the files are caught on their way there.
    const addressOf = URL.createObjectURL;
    window.exported = [];
    URL.createObjectURL = (blob) => {
      blob.text().then((text) => window.exported.push(text.slice(0, 6)));
      return addressOf(blob);
    };
    HTMLAnchorElement.prototype.click = () => {};
  });
  for (const kind of ['PNG', 'GIF']) {
    await page.click('button', new RegExp(kind));
    await expect.poll(() => page.evaluate(() => window.exported.join())).toContain(kind);
  }

  await page.click('tab', 'Share');
  const field = await page.find('textbox', /link/i);
  await expect.poll(() => field.getProperty('value')).toContain('#');
  const link = await field.getProperty('value');
  await page.click('button', 'Clear');
  await page.click('label', /^8 moves/);
  await expectLength(3);
  await page.open('index.html');
  await page.open(link);
  await expectLength(5);
});

test('checker: find a mistake in JavaScript, and pass Python', async ({ page }) => {
  await page.open('check.html');
  await page.paste('Your solution', codeOf('four-directions.js'));
  await page.click('button', 'Check');
  await page.expectText('status', /returns 3, but the right answer is 2/);

  await page.paste('Your solution', codeOf('plain.py'));
  await page.click('button', 'Check');
  await page.expectText('status', /Passed/);

  await page.driver.navigate().refresh();
  await page.expectText('textbox', /def shortestPathBinaryMatrix/);
});

test('checker: find a mistake in C++, stop, and check again', async ({ page }) => {
  await page.open('check.html');
  await page.paste('Your solution', SAMPLES.cpp);
  await page.click('button', 'Check');
  await page.expectText('status', /Compiling/);
  await page.click('button', 'Stop');
  await page.expectText('status', /Stopped/);
  await page.click('button', 'Check');
  await page.expectText('status', /but the right answer is/);
});

const SCRIPT_TYPES = ['module', 'text/javascript'];

test.for(SCRIPT_TYPES)('widget as %s: play and edit in a strict host', async (type, { page }) => {
  const { origin, url } = page.site;
  const html = `<!doctype html><title>Host</title>
    <script src="${url}record-errors.js"></script><script type="${type}" src="${url}widget.js"></script>
    <ringwalk-player grid="[[0,0,0],[0,0,0],[0,0,0]]" editable></ringwalk-player>`;
  const policy = `default-src 'none'; img-src 'self'; script-src ${origin} 'wasm-unsafe-eval'`;
  const host = await serve(async () => html, { headers: { 'Content-Security-Policy': policy } });
  onTestFinished(host.stop);
  await page.open(host.url);
  await playToEnd(page, 3);

  const player = await page.find('ringwalk-player');
  const length = () => page.evaluate((it) => it.result.length, player);
  await page.clickCell(await page.find('application'), [1, 1]);
  await expect.poll(length).toBe(4);
  await page.press(Key.ENTER);
  await expect.poll(length).toBe(3);
});

test('embed page: play the example in its address', async ({ page }) => {
  await page.open('embed.html?example=three-by-three');
  await playToEnd(page, 4);
});

test('offline: open another page with the server gone', async ({ page }) => {
  await page.open('check.html');
  await page.expectText('footer', /Ready to use offline/);
  await page.site.stop();
  await page.open('index.html');
  await playToEnd(page, 6);
});
