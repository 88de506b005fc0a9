import { readdirSync, readFileSync } from 'node:fs';
import { expect, serve, siteDir, test } from '../support/fixture.ts';
import { checkerOn } from './support.js';

test.use({ serviceWorkers: 'allow' });

/** Clang works these constants out as it compiles, which leaves time to press Stop. */
const SLOW_TO_COMPILE = `constexpr int spin(int n) { for (int i = 0; i < 200000; i++) n ^= i; return n; }
template <int N> constexpr int slow = spin(N) + slow<N - 1>;
template <> constexpr int slow<0> = 0;
int solve(vector<vector<int>>& grid) { return slow<200>; }`;

// It is all one test, because each new browser would have to fetch Clang and warm it up again.
test('C++ is fetched on first use, can be stopped, and then works offline', async ({
  page,
  expectedErrors,
}) => {
  test.slow();
  expectedErrors.push(/Failed to load resource/);
  const parts = readdirSync(`${siteDir}/clang`).map((name) => `clang/${name}`);
  const cutOff = parts[4];
  const asked: string[] = [];
  const server = await serve(async (path) => {
    const content = readFileSync(`${siteDir}/${path}`);
    const isFirstTry = !asked.includes(path);
    if (/^(clang|pyodide)\//.test(path)) asked.push(path);
    return isFirstTry && path === cutOff ? content.subarray(0, 1000) : content;
  });
  const checker = checkerOn(page);
  const check = async (code: string) => {
    await checker.paste(code);
    await checker.checkButton.click();
    return checker.outcome();
  };

  try {
    await page.goto(`${server.url}check.html`);
    await page.locator('#offline-note:text-is("Ready to use offline")').waitFor();
    expect(await check('const solve = (grid) => 1;')).toMatch(/^Wrong answer/);
    await checker.paste(SLOW_TO_COMPILE);
    await expect(page.getByLabel('Language')).toHaveValue('cpp');
    expect(asked).toEqual([]);

    await checker.checkButton.click();
    await expect(checker.verdict).toContainText(/Downloading C\+\+\s+\d+ MB/);
    expect(await checker.outcome()).toMatch(/^Error C\+\+ could not be loaded .*damaged/);
    await checker.checkButton.click();
    await expect(checker.verdict).toContainText('Compiling your C++', { timeout: 120_000 });
    expect(asked.toSorted()).toEqual([...parts, cutOff].toSorted());
    await page.getByRole('button', { name: 'Stop' }).click();
    expect(await checker.outcome()).toMatch(/^Stopped/);
    expect(await check('int solve(vector<vector<int>>& grid) {\n  return size;\n}')).toMatch(
      /^Error At line 2:/,
    );
  } finally {
    await server.stop();
  }

  await page.reload();
  await expect(page.getByLabel('Language')).toHaveValue('cpp');
  await checker.editor.fill('');
  await page.getByRole('button', { name: 'Try an example' }).click();
  await checker.checkButton.click();
  expect(await checker.outcome()).toMatch(/^Wrong answer/);
  const mended = (await checker.editor.innerText()).replace('c <= 0', 'c < 0');
  expect(await check(mended)).toMatch(/^Passed/);
  expect(await check(mended.replace(' || r >= n', ''))).toMatch(/^Error At line 18: .* grid\.$/);
  await expect(page.getByRole('list', { name: 'Earlier work' })).toContainText('int shortestPath');
});
