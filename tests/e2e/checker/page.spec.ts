import { readFileSync } from 'node:fs';
import { MISTAKES } from '../../../web/src/judge/check/catalogue.ts';
import { solutions } from '../../web/support/solutions.js';
import { expectRows } from '../playground/helpers.ts';
import {
  blockStorage,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  serve,
  siteDir,
  test,
  WITH_MOTION,
} from '../support/fixture.ts';
import { fillGallery } from './gallery.ts';
import { checkerOn } from './support.js';

const all = [...solutions('correct'), ...solutions('wrong')];
const solution = (name) => all.find((one) => one.name === name);
const DRAFT_KEY = 'ringwalk:draft:1';

async function open(page, address = 'check.html') {
  await page.goto(address);
  const checker = checkerOn(page);
  await checker.editor.waitFor();
  return checker;
}

test('a mistake is found, played, fixed and taken along by keyboard alone', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const checker = await open(page);
  const tabTo = async (target) => {
    for (
      let presses = 0;
      !(await target.evaluate((element) => element.matches(':focus')));
      presses++
    ) {
      expect(presses).toBeLessThan(25);
      await page.keyboard.press('Tab');
    }
  };
  const { button, replay } = checker;
  const press = async (target) => {
    await tabTo(target);
    await page.keyboard.press('Enter');
  };

  await tabTo(checker.editor);
  await page.evaluate(
    (code) => navigator.clipboard.writeText(code),
    solution('four-directions.js').code.replaceAll('\n', '\r\n'),
  );
  await page.keyboard.press('ControlOrMeta+v');
  await expect(page.getByLabel('Language', { exact: true })).toHaveValue('javascript');
  await tabTo(checker.checkButton);
  await page.keyboard.press('Enter');
  expect(await checker.outcome()).toBe(
    'Wrong answer On this 2 × 2 grid your code returns 3, but the right answer is 2.',
  );
  await expect(checker.details).toContainText('No smaller grid fails');
  expect(
    await checker.details
      .locator('.failure ringwalk-player')
      .evaluate(async (player) => (await player.ready) ?? player.result.length),
  ).toBe(2);

  await tabTo(button('Copy LeetCode test case'));
  await page.keyboard.press('Enter');
  await expect(button('Copy LeetCode test case')).toHaveText('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('[[0,0],[0,0]]');

  // Nothing is given away until it is asked for.
  const lesson = checker.details.getByRole('heading', { name: 'Four directions, not eight' });
  await expect(button('Show me the fix')).toBeVisible();
  await press(button('Watch my code'));
  await press(replay.getByRole('button', { name: 'Step forward' }));
  await expect(page.locator('.cm-line.current')).toHaveCount(1);
  await expect(replay.getByRole('status')).toHaveText(/^Line \d+: \w+ is called/);
  await expect(lesson.or(checker.finding).or(page.locator('.diff, .cm-line.fault'))).toHaveCount(0);

  await button('Show me the line').press('Enter');
  await expect(checker.finding).toContainText(/From \(0,\s0\), line \d+ never tries \(1,\s1\)/);
  await expect(checker.finding).toBeFocused();
  await expect(lesson).toBeVisible();
  const wrongLine = await page.locator('.cm-line.fault').textContent();

  // Playing from the start waits at the wrong step.
  await tabTo(replay.getByRole('button', { name: 'Play' }));
  await page.keyboard.press('Home');
  await expect(page.locator('.cm-line.fault, .cm-line.current')).toHaveCount(0);
  await replay.locator('ringwalk-player').evaluate((player) => {
    player.speed = 100;
  });
  await page.keyboard.press('Enter');
  await expect(page.locator('.cm-line.fault')).toHaveText(wrongLine);
  await expect(replay.getByRole('button', { name: 'Play' })).toBeFocused();
  await press(button('Show the right search'));
  await expect(replay.locator('.panel > p')).toHaveText(['Your code', 'Right search']);
  await expect(page.locator('.cm-line.fault')).toHaveText(wrongLine);

  await press(button('Show me the fix'));
  await expect(page.locator('#fix-step .lead')).toBeFocused();
  await expect(page.locator('.diff .added').first()).toBeVisible();
  await expect(button('Copy LeetCode test case')).not.toHaveText('Copied');
  await expectAccessible(page);
  await press(button('Apply'));
  await expect(button('Check again')).toBeFocused();
  await expect(page.locator('.cm-line.fault')).toHaveCount(0);
  await checker.editor.press('ControlOrMeta+z');
  await expect(page.locator('.cm-line.fault')).toHaveText(wrongLine);
  await expect(button('Apply')).toBeVisible();

  await checker.details.getByRole('link', { name: 'Open in the playground' }).press('Enter');
  await expectRows(page, ['00', '00']);
});

test.describe('on a phone, in the dark', () => {
  test.use({
    ...WITH_MOTION,
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    colorScheme: 'dark',
  });

  test('the example is checked by touch, and the verdict comes into view', async ({ page }) => {
    const checker = await open(page);
    await page.getByLabel('Language', { exact: true }).selectOption('JavaScript');
    await page.getByRole('button', { name: 'Try an example' }).tap();
    await checker.checkButton.tap();
    expect(await checker.outcome()).toMatch(/^Wrong answer On this 4 × 4 grid/);
    await expect(checker.verdict).toBeInViewport();
    await checker.button('Show me the line').tap();
    await expect(
      checker.details.getByRole('heading', { name: 'A direction is missing: down-left' }),
    ).toBeVisible();

    // The editor is out of sight, so the line stands above the board.
    const line = checker.replay.locator('.current-line');
    const forward = checker.replay.getByRole('button', { name: 'Step forward' });
    await expect(line.locator('b')).toHaveText('Line 4');
    for (const part of [checker.finding, line, forward]) await expect(part).toBeInViewport();
    await forward.tap();
    await expect(line).toContainText('const r = row + down');
    await page.setViewportSize({ width: 740, height: 360 });
    await checker.button('Back to the wrong step').tap();
    for (const part of [line, forward]) await expect(part).toBeInViewport();

    await page.setViewportSize({ width: 320, height: 640 });
    await checker.button('Show me the fix').tap();
    await expect(page.locator('.diff .added mark')).toHaveText('-');
    await fillGallery(page);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await checker.button('Apply').tap();
    await checker.button('Check again').press('Enter');
    expect(await checker.outcome()).toMatch(/^Passed/);
    await expect(checker.verdict).toBeInViewport();
  });

  test('the gallery and each of its mistakes have an address', async ({ page }) => {
    await open(page, 'check.html#marks-on-pop');
    const card = page.getByRole('article', { name: 'Marking on pop' });
    await expect(card).toBeInViewport({ ratio: 0.9 });
    await expect(card).toContainText('queued 7 entries, and the right one only 4');
    await card.getByRole('button', { name: 'Step back' }).tap();
    await expect(card.locator('.caption')).toContainText('pops (1, 1) and stops there');
    await card.getByRole('button', { name: 'Restart' }).tap();
    await card.getByRole('button', { name: 'Play' }).tap();
    await expect(card.locator('.caption')).toContainText('Here they differ.');
    const advice = card.getByText('as soon as you queue it');
    await expect(advice).toBeHidden();
    await card.getByText('How is this usually fixed?').tap();
    await expect(advice).toBeVisible();
    await page.goto('check.html#gallery');
    await expect(page.getByRole('heading', { name: 'Common mistakes' })).toBeInViewport();
  });
});

test('code runs in the worker, which may evaluate it where the page may not', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/unsafe-eval/);
  const checker = await open(page);
  // From a timer, since Playwright's own evaluation is let past the policy.
  const pageMayEvaluate = () =>
    new Promise((resolve) =>
      setTimeout(() => resolve((async () => Boolean(new Function('')))().catch(() => false))),
    );
  expect(await page.evaluate(pageMayEvaluate)).toBe(false);

  const code = `console.log(typeof document, typeof fetch, typeof caches, '<b>text</b>');\n${solution('by-levels.js').code}`;
  expect(await checker.check({ code })).toMatch(/^Passed/);
  await expect(checker.details.locator('pre')).toHaveText(
    'undefined undefined undefined <b>text</b>\n4\n',
  );
  expect(page.url()).toMatch(/check\.html$/);
});

test('an error is shown at its line, with its grid and what was printed', async ({ page }) => {
  const checker = await open(page);
  const code = 'function f(grid) {\n  console.log(grid);\n  return grid[1][1];\n}';
  expect(await checker.check({ code })).toMatch(/^Error At line 3: TypeError.* this 1 × 1 grid\.$/);
  await expect(checker.details.locator('pre')).toHaveText(['[[0]]', '[[0]]']);
  await expect(page.locator('.cm-line.fault')).toHaveText('return grid[1][1];');
  await checker.details.getByRole('button', { name: 'Go to line 3' }).click();
  await expect(checker.editor).toBeFocused();
  await checker.button('Watch my code').click();
  await checker.replay.getByRole('slider').press('End');
  await expect(checker.replay.locator('.caption')).toContainText('stops at line 3: TypeError');
});

test('typing over coloured code keeps to the policy, and to its indentation', async ({ page }) => {
  const checker = await open(page);
  await checker.paste('def f(grid):\n    return 1');
  await checker.editor.press('ControlOrMeta+a');
  await page.keyboard.type('def g(grid):\nreturn 2');
  await expect
    .poll(() => page.locator('.cm-line').allTextContents())
    .toEqual(['def g(grid):', '    return 2']);
  // Longer than the editor draws at once.
  await checker.paste('x = "1"\n'.repeat(400));
  await checker.editor.press('ControlOrMeta+a');
  await page.keyboard.type('y = 1');
  await expect(page.locator('.cm-line')).toHaveText(['y = 1']);
  await checker.editor.fill('if x:\n\n  y');
  await expect.poll(() => page.locator('.cm-line').allTextContents()).toEqual(['if x:', '', '  y']);
});

test('the reader is asked which function, and told of the wrong language', async ({ page }) => {
  const checker = await open(page);
  expect(await checker.check({ code: 'def f(grid):\n    return 1' })).toMatch(/^Error At line 1/);
  await expect(checker.details.getByRole('button', { name: 'Run it as Python' })).toBeVisible();

  const code = `${solution('dijkstra.js').code}\nconst guess = (grid) => grid.length;`;
  expect(await checker.check({ code })).toMatch(/^Which function\?/);
  await checker.details.getByRole('button', { name: 'dijkstra' }).click();
  expect(await checker.outcome()).toMatch(/^Passed/);
});

test('runaway code is stopped by hand or by the watchdog, and the next check works', async ({
  page,
}) => {
  const checker = await open(page);
  // No loop of its own, so only ending the worker can end it.
  await checker.enter({
    code: 'function f(grid, n = 0) {\n  return n > 99 ? 0 : f(grid, n + 1) + f(grid, n + 1);\n}',
  });
  await checker.checkButton.click();
  await page.getByRole('button', { name: 'Stop', exact: true }).click();
  expect(await checker.outcome()).toMatch(/^Stopped/);
  await checker.checkButton.click();
  expect(await checker.outcome()).toMatch(/^Too slow On this 1 × 1 grid/);
  expect(await checker.check(solution('by-levels.js'))).toMatch(/^Passed/);
});

test('a verdict stands only beside its own code and problem, and outlasts Back', async ({
  page,
}) => {
  const checker = await open(page);
  expect(await checker.check(solution('by-levels.js'))).toMatch(/^Passed/);
  await page.getByLabel('Problem').selectOption('four');
  expect(await checker.outcome()).toMatch(/^Not checked yet You have changed the problem/);
  await page.getByLabel('Problem').selectOption('1091');
  expect(await checker.outcome()).toMatch(/^Passed/);
  await checker.editor.press('x');
  expect(await checker.outcome()).toMatch(/^Not checked yet You have changed the code/);
  await expect(checker.details).toBeHidden();

  const verdict = await checker.check(solution('returns-zero.js'));
  const link = page.getByRole('link', { name: 'Open in the playground' });
  await checker.button('Show me the line').click();
  await checker.button('Show me the fix').click();
  const finding = await checker.finding.textContent();
  await link.click();
  await expect(page.locator('.length')).toHaveText('-1');
  await page.goBack();
  await expect(link).toBeVisible();
  expect(await checker.outcome()).toBe(verdict);
  await page.reload();
  await expect(checker.finding).toHaveText(finding);
  await expect(page.locator('.cm-line.fault')).toHaveCount(1);
  await checker.button('Apply').click();
  await checker.button('Undo').press('Enter');
  expect(await checker.outcome()).toBe(verdict);

  // After an edit the replay shows its own line, and none is marked in the editor.
  await checker.editor.press('ControlOrMeta+Home');
  await checker.editor.press('Enter');
  await checker.replay.getByRole('button', { name: 'Step back' }).click();
  await expect(checker.replay.locator('.current-line')).toBeVisible();
  await expect(page.locator('.cm-line.fault, .cm-line.current')).toHaveCount(0);
  await expect(checker.button('Apply')).toBeHidden();
  await expect(checker.verdict).toContainText('Below is what the last check found');
  await expect(link).toBeVisible();
});

test('on small and short screens, every fix fits its card and every board has labels', async ({
  page,
}) => {
  const checker = await open(page);
  await checker.check(solution('returns-zero.js'));
  const heights = () =>
    page.locator('#mistakes article').evaluateAll((all) => all.map((one) => one.offsetHeight));
  const beforePlayers = await heights();
  await fillGallery(page);
  expect(await heights()).toEqual(beforePlayers);
  await page.locator('.advice > summary').evaluateAll((all) => all.map((one) => one.click()));
  for (const [width, height] of [
    [320, 640],
    [740, 360],
    [1366, 625],
  ]) {
    await page.setViewportSize({ width, height });
    await expectNoSidewaysScroll(page);
    const overflowing = (all) => all.filter((one) => one.scrollWidth > one.clientWidth).length;
    expect(await page.locator('.card, .advice pre').evaluateAll(overflowing)).toBe(0);
  }
  const boards = page.locator('#mistakes ringwalk-board');
  expect(new Set(await boards.evaluateAll((all) => all.map((one) => one.labels)))).toEqual(
    new Set([true]),
  );
});

test('the gallery is printed whole, though the reader never scrolled to it', async ({ page }) => {
  await open(page);
  await page.locator('#mistakes article').first().waitFor();
  // Boards are looked at before any frame can paint them, as the printer sees them.
  await page.evaluate(() => {
    const isPainted = ({ shadowRoot }) => {
      const canvas = shadowRoot.querySelector('canvas');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.some(Boolean);
    };
    addEventListener('beforeprint', () => {
      globalThis.painted = Array.from(document.querySelectorAll('#mistakes ringwalk-player'))
        .flatMap(({ shadowRoot }) => [...shadowRoot.querySelectorAll('ringwalk-board')])
        .filter(isPainted).length;
    });
  });
  await page.pdf({ pageRanges: '1' });
  expect(await page.evaluate('painted')).toBe(2 * Object.keys(MISTAKES).length);
});

test.describe('the draft', () => {
  test('of version 1 is moved to the store; a later item is left alone', async ({ page }) => {
    const frozen = readFileSync(
      new URL('../../fixtures/draft-1.json', import.meta.url),
      'utf8',
    ).trim();
    const checker = await open(page);
    await page.evaluate(
      ([key, text]) => {
        localStorage.setItem(key, text);
        localStorage.setItem('ringwalk:draft:2', 'later');
      },
      [DRAFT_KEY, frozen],
    );
    await page.reload();
    await expect(checker.editor).toContainText('“ü”');
    await expect(page.getByLabel('Problem')).toHaveValue('four');
    await expect(checker.verdict).toBeEmpty();

    expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({
      'ringwalk:draft:2': 'later',
    });

    await checker.paste('// just typed');
    await page.reload();
    await expect(checker.editor).toHaveText('// just typed');
    await page.getByRole('button', { name: /^const solve/ }).click();
    await expect(checker.editor).toContainText('“ü”');
    await expect(page.getByRole('list', { name: 'Earlier work' })).toContainText('// just typed');
    await fillGallery(page);
    await expectAccessible(page);
  });

  test('belongs to its tab', async ({ page, context }) => {
    const first = await open(page);
    await first.enter({ code: 'const old = (grid) => 1;' });
    const other = await context.newPage();
    const second = await open(other);
    await first.editor.press('End');
    await first.editor.pressSequentially(' // new');
    await second.checkButton.click();
    expect(await second.outcome()).toMatch(/^Wrong answer/);
    for (const tab of [page, other]) await tab.reload();
    await expect(first.editor).toHaveText('const old = (grid) => 1; // new');
    await expect(second.editor).toHaveText('const old = (grid) => 1;');
  });

  test('is not needed: with storage blocked, the page works and says so', async ({ page }) => {
    await blockStorage(page);
    const checker = await open(page);
    expect(await checker.check(solution('by-levels.js'))).toMatch(/^Passed/);
    await expect(page.getByText('cannot save your draft')).toBeVisible();
  });
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('Python is fetched on first use, and then both languages work offline', async ({
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(/Failed to load resource/);
    const asked: string[] = [];
    let cutsOff = true;
    const server = await serve(async (path) => {
      asked.push(path);
      const content = readFileSync(`${siteDir}/${path}`);
      return cutsOff && path.endsWith('.zip') ? content.subarray(0, 1000) : content;
    });
    try {
      const checker = await open(page, `${server.url}check.html`);
      await page.locator('#offline-note:text-is("Ready to use offline")').waitFor();
      expect(asked.filter((path) => path.startsWith('pyodide/'))).toEqual([]);

      const python = solution('both-ends.py');
      expect(await checker.check(python)).toMatch(/^Error Python could not be loaded .*damaged/);
      cutsOff = false;
      await checker.checkButton.click();
      await expect(page.getByRole('progressbar')).toBeVisible();
      expect(await checker.outcome()).toMatch(/^Passed/);
    } finally {
      await server.stop();
    }
    await page.reload();
    const checker = checkerOn(page);
    const workers: string[] = [];
    page.on('worker', (worker) => workers.push(worker.url()));
    const lessons = { 'counts-moves.py': 'Counts moves', 'returns-zero.js': 'return -1 when' };
    for (const [name, lesson] of Object.entries(lessons)) {
      expect(await checker.check(solution(name))).toMatch(/^Wrong answer/);
      await checker.button('Show me the line').click();
      await expect(checker.details).toContainText(lesson);
      await expect(checker.replay.getByRole('slider')).toBeVisible();
      await checker.button('Show me the fix').click();
      await checker.button('Apply').click();
      await checker.button('Check again').press('Enter');
      expect(await checker.outcome()).toMatch(/^Passed/);
    }
    // Python is slow to start, so its first worker served both checks, the replay and the fix.
    const python = workers.find((url) => /\/worker-/.test(url));
    expect(workers.filter((url) => url === python)).toHaveLength(1);
  });
});
