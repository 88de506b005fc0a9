import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import {
  centreOfCell,
  expect,
  expectNoSidewaysScroll,
  NEW_PROFILE,
  serve,
  siteDir,
  WITH_MOTION,
} from './support/fixture.ts';
import { colorOfCell, resultOf, test } from './support/host.ts';

test.use(WITH_MOTION);

const five = (attributes = '') =>
  `<ringwalk-player example="five-by-five" ${attributes}></ringwalk-player>`;
const frames = (page, count) =>
  page.evaluate(async (left) => {
    for (let frame = 0; frame < left; frame++) await new Promise(requestAnimationFrame);
  }, count);

test('is one file of at most 100 KB gzipped', NEW_PROFILE, async ({ host, page }) => {
  expect(gzipSync(readFileSync(join(siteDir, 'widget.js'))).length).toBeLessThanOrEqual(100_000);
  const requested = [];
  page.on('request', (request) => requested.push(new URL(request.url()).pathname));
  const player = await host(five() + five('practice'));
  expect((await resultOf(player)).length).toBe(6);
  await expect(page.locator('ringwalk-practice canvas')).toBeVisible();
  expect(requested).toEqual(['/', '/widget.js']);
});

test('is a plain script too: without CORS, in any encoding, and from a file', async ({
  page,
  site,
}, info) => {
  const hostPage = (source) => `<!doctype html><meta charset="windows-1252">
    <script>const before = new Set(Object.keys(window)); let errors = 0;
      addEventListener('ringwalk-error', () => errors++)</script>
    <script src="${source}"></script>${five()}<ringwalk-player>0 0 0</ringwalk-player>`;
  const other = await serve(async () => hostPage(`${site.url}widget.js`), {
    headers: { 'Content-Type': 'text/html' },
  });
  const file = info.outputPath('host.html');
  writeFileSync(file, hostPage(pathToFileURL(join(siteDir, 'widget.js'))));
  for (const address of [other.url, pathToFileURL(file).href]) {
    await page.goto(address);
    const players = await page.locator('ringwalk-player').all();
    expect((await Promise.all(players.map(resultOf))).map(({ length }) => length)).toEqual([6, 3]);
    const added =
      'Object.keys(window).filter((name) => !before.has(name) && !/^(lit|reactive|__)/.test(name))';
    expect(await page.evaluate(`[errors, ${added}]`)).toEqual([0, []]);
  }
  await other.stop();
});

test('twenty players and two copies of the script share one module', async ({ host, page }) => {
  await page.addInitScript(() => {
    globalThis.instances = 0;
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (...args) => ++globalThis.instances && instantiate(...args);
  });
  const again = '<script type="module" src="{site}widget.js?again"></script>';
  await host(`${again}<ringwalk-player grid="[[0,2]]"></ringwalk-player>${five().repeat(19)}`);
  const lengths = await page.$$eval('ringwalk-player', async (players) => {
    await Promise.allSettled(players.map((player) => player.ready));
    return players.map((player) => player.result?.length ?? 'refused');
  });
  expect(lengths).toEqual(['refused', ...Array(19).fill(6)]);
  await expect(page.getByRole('alert')).toHaveCount(1);
  expect(await page.evaluate(() => globalThis.instances)).toBe(1);
});

test('reads a grid from its text or a property, and follows both', async ({ host }) => {
  const player = await host(`<ringwalk-player moves="4">
    S.#
    #.#
    G..
  </ringwalk-player>`);
  expect((await resultOf(player)).length).toBe(5);
  await player.evaluate((element) => element.replaceChildren('0,0,0\n0,0,0'));
  expect((await resultOf(player)).length).toBe(4);
  await player.evaluate((element) => Object.assign(element, { grid: [[0, 0]] }));
  expect((await resultOf(player)).length).toBe(2);
});

test('restarts for other cells in the same array, and not for an equal one', async ({ host }) => {
  const player = await host(five());
  const states = await player.evaluate(async (element) => {
    const stateWith = async (grid) => {
      element.grid = grid;
      await element.ready;
      const state = { length: element.result.length, hasRestarted: element.position === 0 };
      element.step();
      return state;
    };
    const grid = [[0, 0, 0]];
    await stateWith([[0, 0, 0]]);
    const equal = await stateWith(grid);
    grid[0][1] = 1;
    return [equal, await stateWith(grid)];
  });
  expect(states).toEqual([
    { length: 3, hasRestarted: false },
    { length: -1, hasRestarted: true },
  ]);
});

test('can be driven from the prose, and reports each step', async ({ host }) => {
  const player = await host(five('controls="none"'));
  const events = await player.evaluate(async (element) => {
    const heard = [];
    document.addEventListener('ringwalk-step', ({ detail }) => heard.push(detail));
    document.addEventListener('ringwalk-finish', ({ detail }) => heard.push(detail.length));
    await element.ready;
    element.seek('ring:2');
    element.grain = 'cell';
    element.step();
    element.example = 'one-diagonal';
    element.seek('end');
    return heard;
  });
  expect(events).toMatchObject([
    { position: 14, cell: [0, 0], distance: 1, queueLength: 2, caption: expect.any(String) },
    { position: 25, cell: [0, 1], distance: 2, queueLength: 2 },
    { cell: [1, 1], queueLength: 0 },
    2,
  ]);
  await expect(player.getByRole('slider')).toHaveCount(0);
});

test('keeps calls made before it is ready, and recovers from a bad seek', async ({
  host,
  page,
}) => {
  await host('');
  const states = await page.evaluate(async () => {
    const after = async (calls) => {
      const player = document.createElement('ringwalk-player');
      Object.assign(player, { example: 'five-by-five', autoplay: true });
      document.body.append(player);
      await calls(player);
      await player.ready;
      return [player.position, player.playing];
    };
    return [
      await after((player) => [player.step(), player.step()]),
      await after((player) => [player.step(3), player.seek('ring:1'), player.step()]),
      await after((player) => player.pause()),
      await after(async (player) => {
        player.seek('middle');
        await player.ready.catch(() => player.seek('ring:2'));
      }),
    ];
  });
  expect(states).toEqual([
    [14, false],
    [14, false],
    [0, false],
    [14, false],
  ]);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('reports a new grid and an edit as a step, and resets edits', async ({ host, page }) => {
  const player = await host(five('editable position="end"'));
  await player.evaluate(async (element) => {
    await element.ready;
    element.addEventListener('ringwalk-step', ({ detail }) => {
      element.dataset.heard = detail.caption;
    });
  });
  const reset = player.getByRole('button', { name: 'Reset the walls' });
  await expect(reset).toBeDisabled();
  await page.mouse.click(...(await centreOfCell(player.locator('ringwalk-board'), [3, 3])));
  await expect(player).toHaveAttribute('data-heard', /the answer is -1/);
  await reset.click();
  await expect(player).toHaveAttribute('data-heard', /length 6/);
  await expect(reset).toBeDisabled();
  await player.evaluate((element) => element.setAttribute('grid', '[[0,0]]'));
  await expect(player).toHaveAttribute('data-heard', /length 2/);
});

test('reads text in a property as it does in an attribute', async ({ host }) => {
  const player = await host(
    '<ringwalk-player grid="0,0,0,0" cutCorners="false"></ringwalk-player>',
  );
  await expect(player.getByRole('note')).toContainText(/one row of 4 cells.*JSON\.stringify/);
  expect((await resultOf(player)).length).toBe(4);
  await expect(player).toHaveJSProperty('cutCorners', false);
  const read = await player.evaluate(async (element) => {
    const texts = { labels: 'false', editable: '', theme: 'Dark', grain: '', speed: '2' };
    await Object.assign(element, texts, { grid: '[[0,0,0,0]]' }).ready;
    return Object.keys(texts).map((name) => element[name]);
  });
  expect(read).toEqual([false, true, 'dark', 'ring', 2]);
  await expect(player.getByRole('note')).toHaveCount(0);
});

test('plays a range by itself, over and over', async ({ host }) => {
  const player = await host(five('autoplay loop="ring:2..ring:4" speed="16"'));
  const positions = await player.evaluate((element) => {
    const seen = [];
    return new Promise((resolve) => {
      element.addEventListener('ringwalk-step', ({ detail }) => {
        if (seen.push(detail.position) > 2 && detail.position === 14) resolve(seen);
      });
    });
  });
  expect([Math.min(...positions), Math.max(...positions)]).toEqual([14, 69]);
});

test('lets readers edit walls on a scaled slide, if the author does', async ({ host, page }) => {
  const player = await host(five('position="end"'));
  await player.evaluate((element) => {
    element.style.transform = 'scale(0.6)';
    element.addEventListener('ringwalk-edit', ({ detail }) => {
      element.dataset.length = detail.result.length;
    });
  });
  const board = player.locator('ringwalk-board');
  await page.mouse.click(...(await centreOfCell(board, [3, 3])));
  expect((await resultOf(player)).length).toBe(6);
  await player.evaluate((element) => element.toggleAttribute('editable'));
  await page.mouse.click(...(await centreOfCell(board, [3, 3])));
  await expect(player).toHaveAttribute('data-length', '-1');
  await expect(player.getByRole('status')).toContainText('the answer is -1');
});

test('takes only the keys that work it, and no focus, address or storage', async ({
  host,
  page,
}) => {
  await page.addInitScript(() => {
    globalThis.touched = [];
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'history']) {
      Object.defineProperty(window, name, { get: () => globalThis.touched.push(name) });
    }
    globalThis.heard = [];
    document.addEventListener('keydown', ({ key }) => globalThis.heard.push(key));
  });
  const player = await host(five('autoplay grain="line" speed="16"'));
  const address = page.url();
  await expect(player.locator('.entry:not(.away)').first()).toBeVisible();
  expect(await page.evaluate(() => [document.activeElement.tagName, scrollY])).toEqual(['BODY', 0]);
  await page.keyboard.press('ArrowLeft');
  for (const target of [player.getByRole('application'), player.locator('.play')]) {
    for (const key of ['ArrowRight', 'Space', 'n', 'Escape']) await target.press(key);
  }
  const [heard, touched] = await page.evaluate(() => [globalThis.heard, globalThis.touched]);
  expect(heard).toEqual(['ArrowLeft', ' ', 'n', 'Escape', 'n', 'Escape']);
  expect([touched, page.url()]).toEqual([[], address]);
});

test("is styled by its properties and parts, and by nothing else of the host's", async ({
  host,
  page,
}) => {
  const style = `<style>
    html { font-size: 62.5% }
    * { color: lime; font: italic 40px cursive; text-transform: uppercase; direction: rtl }
    ringwalk-player { --ringwalk-open: rebeccapurple }
    ringwalk-player::part(caption) { font-weight: 900 }
  </style><button class="button primary">Mine</button>`;
  const player = await host(style + five(), { policy: '' });
  const caption = player.locator('.caption');
  await expect(caption).toHaveCSS('font-weight', '900');
  await expect(caption).toHaveCSS('color', 'rgb(30, 34, 48)');
  await expect(caption).toHaveCSS('font-size', '16px');
  await expect(caption).toHaveCSS('text-transform', 'none');
  await expect(caption).toHaveCSS('direction', 'ltr');
  await expect(page.getByText('Mine')).toHaveCSS('border-radius', '0px');
  await expect.poll(() => colorOfCell(player, [4, 0])).toBe('#663399');
  await player.evaluate((element) => element.style.setProperty('--ringwalk-open', 'teal'));
  await expect.poll(() => colorOfCell(player, [4, 0])).toBe('#008080');
});

test('paints any CSS colour, and repaints when one changes', async ({ host, page }) => {
  const style = '<style>body { background: #0000ff }</style>';
  const player = await host(style + five('position="end"'), { policy: '' });
  const set = (name, value) =>
    player.evaluate(({ style }, pair) => style.setProperty(...pair), [`--ringwalk-${name}`, value]);
  const picture = () => player.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  await expect.poll(() => colorOfCell(player, [0, 0])).toBe('#fde68a');
  const rings = ['ring-1', 'ring-2', 'ring-3', 'ring-4', 'ring-5', 'ring-ink'];
  for (const name of ['surface', 'ink', 'muted', 'wall', 'path', ...rings, 'font']) {
    await frames(page, 4);
    const before = await picture();
    await set(name, name === 'font' ? 'monospace' : '#ff0000');
    await expect.poll(picture, { message: name }).not.toBe(before);
  }

  await player.evaluate((element) => element.restart());
  for (const [name, value, color] of [
    ['open', 'transparent', '#ff0000'],
    ['open', 'rgba(0, 255, 0, 0.2)', '#cc3300'],
    ['surface', 'transparent', '#0033cc'],
    ['open', 'light-dark(#abc, teal)', '#aabbcc'],
  ]) {
    await set(name, value);
    await expect.poll(() => colorOfCell(player, [4, 0])).toBe(color);
  }
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => colorOfCell(player, [4, 0])).toBe('#008080');
});

test('keeps its toggles and swatches in forced colours', async ({ host, page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  const player = await host(five('views="queue"'));
  const fills = (selector, pseudo) =>
    player
      .locator(selector)
      .evaluateAll(
        (all, part) => all.map((each) => getComputedStyle(each, part).backgroundColor),
        pseudo,
      );
  await resultOf(player);
  expect(new Set(await fills('.key i')).size).toBe(4);
  const [on, off] = await fills('.views button', '::before');
  expect(on.match(/\d+/g).slice(0, 3)).not.toEqual(off.match(/\d+/g).slice(0, 3));
});

test('as a practice figure, has parts and passes on the keys that it does not use', async ({
  host,
  page,
}) => {
  const style = '<style>ringwalk-player::part(button) { font-weight: 900 }</style>';
  const player = await host(style + five('practice="answer"'), { policy: '' });
  await expect(player.getByRole('button', { name: 'Hint' })).toHaveCSS('font-weight', '900');
  await page.evaluate(() => {
    globalThis.heard = [];
    document.addEventListener('keydown', ({ key }) => globalThis.heard.push(key));
  });
  for (const key of ['6', 'ArrowLeft', 'Escape', 'PageDown'])
    await player.getByRole('textbox').press(key);
  await player.getByRole('button', { name: 'Hint' }).press('Space');
  await player.getByRole('button', { name: 'Check' }).press('ArrowRight');
  await player.getByRole('application').press('Space');
  expect(await page.evaluate(() => globalThis.heard)).toEqual([
    'Escape',
    'PageDown',
    'ArrowRight',
    ' ',
  ]);
});

test('shows its board, controls and caption at once on a small or short screen', async ({
  host,
  page,
}) => {
  const player = await host(five('position="ring:3"'));
  for (const [width, height] of [
    [320, 640],
    [740, 360],
    [1366, 625],
  ]) {
    await page.setViewportSize({ width, height });
    await player.evaluate((element) => element.scrollIntoView());
    for (const part of ['canvas', '.transport', '.caption']) {
      await expect(player.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
    await expectNoSidewaysScroll(page);
  }
});

test('fits 280 px', async ({ host, page }) => {
  await page.setViewportSize({ width: 296, height: 900 });
  const player = await host(five('position="ring:5"'));
  await resultOf(player);
  const frame = await player.boundingBox();
  expect(frame.width).toBe(280);
  for (const control of await player.locator('button, input, select, canvas').all()) {
    const { x, width } = await control.boundingBox();
    expect(x + width).toBeLessThanOrEqual(frame.x + frame.width);
  }
  await expectNoSidewaysScroll(page);
});

test('idles out of view, and survives being hidden, moved and removed', async ({ host, page }) => {
  const player = await host('<br>'.repeat(200) + five('autoplay grain="line" speed="16"'));
  const element = await player.elementHandle();
  const position = () => element.evaluate((each) => each.position);
  const expectIdle = async () => {
    await frames(page, 5);
    const before = await position();
    await frames(page, 20);
    expect(await position()).toBe(before);
    return before;
  };
  await resultOf(player);
  expect(await expectIdle()).toBe(0);
  await player.scrollIntoViewIfNeeded();
  await expect.poll(position).toBeGreaterThan(0);

  await element.evaluate((each) => each.toggleAttribute('hidden'));
  const whenHidden = await expectIdle();
  await element.evaluate((each) => each.remove());
  expect(
    await element.evaluate(({ board }) => board.shadowRoot.querySelector('canvas').width),
  ).toBe(0);
  await element.evaluate((each) => {
    each.hidden = false;
    document.body.prepend(each);
    each.scrollIntoView();
  });
  await expect.poll(position).toBeGreaterThan(whenHidden);
  await expect.poll(() => colorOfCell(player, [0, 0])).toBe('#fde68a');
});

test('is collected once it is removed', async ({ host, page }) => {
  await host('');
  await page.evaluate(async () => {
    const players = Array.from({ length: 5 }, () => document.createElement('ringwalk-player'));
    for (const player of players) Object.assign(player, { example: 'four-way', autoplay: true });
    document.body.append(...players);
    await Promise.all(players.map((player) => player.ready));
    await new Promise(requestAnimationFrame);
    for (const player of players) player.remove();
    globalThis.removed = players.map((player) => new WeakRef(player));
  });
  const alive = async () => {
    await page.requestGC();
    return page.evaluate(() => globalThis.removed.filter((each) => each.deref()).length);
  };
  await expect.poll(alive).toBe(0);
});

test('says so where the host forbids WebAssembly', async ({ host, cdn, expectedErrors }) => {
  expectedErrors.push(/WebAssembly|wasm/);
  const player = await host(five(), { policy: `script-src ${cdn.origin}` });
  await expect(player.getByRole('alert')).toContainText("'wasm-unsafe-eval'");
});
