import { MISTAKES } from '../../../web/src/judge/check/catalogue.ts';
import { expectedText } from '../../web/checker/expected-text.ts';
import { solutions } from '../../web/support/solutions.js';
import { expect, test } from '../support/fixture.ts';
import { checkerOn } from './support.js';

// Vitest judges all the solutions. These are one of each verdict, and those that strain a worker.
const NAMES = [
  'no-lower-bound.py',
  'cached-recursion.py',
  'never-marks.py',
  'recursive-rings.py',
  'global-queue.js',
  'pop-for-shift.js',
  'recursive-queue.js',
];

test('solutions get their verdicts and their lines on the page, one after another', async ({
  page,
}) => {
  test.slow();
  await page.goto('check.html');
  const checker = checkerOn(page);
  const all = [...solutions('wrong'), ...solutions('correct')];
  for (const name of NAMES) {
    const solution = all.find((one) => one.name === name);
    expect.soft(await checker.check(solution), name).toMatch(expectedText(solution));
    if (solution.verdict === 'Passed') continue;
    await checker.button(/^Show me (the line|why)$/).click();
    await expect.soft(checker.finding, name).toContainText(/line \d+/i);
    await expect.soft(page.locator('.cm-line.fault'), name).toHaveCount(1);
    for (const { title } of solution.causes.flatMap((cause) => MISTAKES[cause] ?? [])) {
      await expect.soft(checker.details, name).toContainText(title);
    }
  }
  // Only the built site has this package.
  const code = `from sortedcontainers import SortedList
def solve(grid):
    return SortedList([9, 7]).pop(0)`;
  expect(await checker.check({ code, language: 'python' })).toContain('your code returns 7');
});
