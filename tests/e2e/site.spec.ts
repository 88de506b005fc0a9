import { decode } from 'fast-png';
import { expect, NEW_PROFILE, serve, siteDir, test } from './support/fixture.ts';

const PAGES = {
  'index.html': 'Lesson',
  'next.html': 'Next steps',
  'playground.html': 'Playground',
  'check.html': 'Checker',
};
const hasLoaded = (page) => page.locator('ringwalk-player canvas, .cm-editor').first().waitFor();

test(
  'every page has the shell, and asks only for files of the site',
  NEW_PROFILE,
  async ({ page, site }) => {
    const strays = [];
    page.on(
      'request',
      (request) => request.url().startsWith(site.url) || strays.push(request.url()),
    );
    await page.goto('./');
    const titles = new Set();
    for (const [file, name] of Object.entries(PAGES)) {
      const link = page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name });
      await link.click();
      await expect(page).toHaveURL((url) => url.pathname.endsWith(file));
      await expect(link).toHaveAttribute('aria-current', 'page');
      await hasLoaded(page);
      titles.add(await page.title());
      const content = (selector) => page.locator(`meta[${selector}]`).getAttribute('content');
      expect(await content('property="og:description"')).toBe(await content('name=description'));
      expect((await page.request.get(await content('property="og:image"'))).ok()).toBe(true);
      expect(await content('http-equiv')).toContain("default-src 'self'; script-src 'self' 'wasm-");
    }
    expect(titles.size).toBe(Object.keys(PAGES).length);
    expect(strays).toEqual([]);
  },
);

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the footer leads to the licence of all that is bundled', async ({
    page,
    expectedErrors,
  }) => {
    // With the server gone, the browser logs requests of its own that fail.
    expectedErrors.push(/fetching the script|ERR_CONNECTION_REFUSED/);
    const server = await serve(siteDir);
    await page.goto(server.url);
    await page.getByText('Ready to use offline').waitFor();
    await server.stop();
    await page.getByRole('contentinfo').getByRole('link', { name: 'licences' }).click();
    await expect(page).toHaveURL(/licenses\.txt$/);
    const text = await page.locator('body').innerText();

    const inPages = ['lit-html', '@codemirror/view', 'idb-keyval', 'workbox-window'];
    const inWorkers = ['acorn', 'lodash', 'gifenc', 'workbox-precaching'];
    const inWebAssembly = ['pyodide', 'CPython', 'Emscripten', 'libc++', 'musl', 'Clang'];
    for (const name of [...inPages, ...inWorkers, ...inWebAssembly]) {
      expect(text).toContain(`\n- ${name} `);
    }
    for (const unbundled of ['pathfinding', 'axe-core']) expect(text).not.toContain(unbundled);
    expect(text).toMatch(/Copyright \(c\) \d+ Google LLC/);
    expect(text).toContain('Mozilla Public License Version 2.0');
    expect(text).toContain('PYTHON SOFTWARE FOUNDATION LICENSE');
    expect(text).toContain('LLVM Exceptions');
  });
});

test('works at the root of a server too', async ({ page }) => {
  const server = await serve(siteDir);
  await page.goto(server.url);
  await hasLoaded(page);
  await server.stop();
});

test('its policy stops an injected script', async ({ page, expectedErrors }) => {
  expectedErrors.push(/Content Security Policy/);
  await page.goto('./');
  await expect(page.addScriptTag({ content: 'globalThis.ran = true' })).rejects.toThrow();
  expect(await page.evaluate(() => globalThis.ran)).toBeUndefined();
});

test('the theme switch holds across pages, in its stored form', async ({ page }) => {
  const body = page.locator('body');
  const toggle = page.getByRole('button', { name: 'Dark theme' });
  await page.goto('./');
  await page.evaluate(() => localStorage.setItem('ringwalk:theme:1', 'dark'));
  await page.goto('check.html');
  await expect(toggle).toHaveAttribute('aria-pressed', 'true');
  await expect(body).toHaveCSS('background-color', 'rgb(18, 20, 26)');
  await toggle.click();
  await page.reload();
  await expect(body).toHaveCSS('background-color', 'rgb(250, 248, 244)');
  await toggle.click();
  expect(await page.evaluate(() => localStorage.getItem('ringwalk:theme:1'))).toBe('dark');
});

for (const file of [...Object.keys(PAGES), 'embed.html']) {
  test(`${file} says what is wrong when it cannot run`, async ({ page, expectedErrors }) => {
    expectedErrors.push(/Failed to load|WebAssembly|wasm/i);
    await page.route(/assets\/(?!early).*\.js$/, (route) => route.abort());
    await page.goto(file);
    await expect(page.locator('#page-problem')).toContainText('could not be downloaded');
    await page.unrouteAll();
    await page.addInitScript(() => delete globalThis.WebAssembly);
    await page.reload();
    await expect(page.locator('#page-problem')).toContainText(/WebAssembly.*Chrome 111/);
  });
}

test('the manifest is valid, and its pictures have the sizes that it gives', async ({ page }) => {
  await page.goto('playground.html');
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons, screenshots, file_handlers } = JSON.parse(data);
  for (const { src, sizes } of [...icons, ...screenshots]) {
    const { width, height } = decode(await (await page.request.get(src)).body());
    expect(`${width}x${height}`).toBe(sizes);
  }
  expect(icons).toContainEqual(expect.objectContaining({ purpose: 'maskable', sizes: '512x512' }));
  expect(screenshots.map((each) => each.form_factor)).toEqual(['wide', 'narrow']);
  expect(Object.values(file_handlers[0].accept).flat()).toEqual(['.map', '.csv']);
});
