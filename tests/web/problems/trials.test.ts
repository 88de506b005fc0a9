import { describe, expect, test } from 'vitest';
import { keyOf, testCaseOf } from '../../../web/src/problems/input.ts';
import { trialSetOf } from '../checker/support.ts';
import { inputOf, tinyInputs } from '../support/problem-inputs.ts';

/** The most cells, and the longest side, that each problem allows. */
const LIMITS = {
  994: [100, 10],
  542: [10_000, 10_000],
  1926: [10_000, 100],
  1293: [1600, 40],
  2290: [100_000, 100_000],
};

describe.each(Object.entries(LIMITS))('the trials of %s', async (id, [cells, side]) => {
  const set = await trialSetOf(id);
  const { problem, trials } = set;
  const refusals = (inputs) => inputs.flatMap((input) => problem.refusal(input) ?? []);

  test('are legal, come smallest first, and reach the limits', () => {
    expect(refusals([...trials, ...set.freshTrials(), set.tasks.wasteful])).toEqual([]);
    const sizes = trials.map(({ grid }) => grid.cells.length);
    expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
    expect(sizes.at(-1)).toBe(cells);
    expect(trials.some(({ grid }) => grid.rows === 1 && grid.cols === side)).toBe(true);
  });

  test('hold every input up to the size that they claim', () => {
    const keys = new Set(trials.map(keyOf));
    const missing = [...tinyInputs(id, set.completeUpTo)].filter((one) => !keys.has(keyOf(one)));
    expect(missing).toEqual([]);
  });

  test('shrink through legal inputs alone, to one of at most two cells', () => {
    let input = trials.findLast(({ grid }) => grid.cells.length <= 100);
    for (let next = input; next; ) {
      input = next;
      const simpler = [...set.simplerThan(input)];
      expect(refusals(simpler)).toEqual([]);
      [next] = simpler;
    }
    expect(input.grid.cells.length).toBeLessThanOrEqual(2);
  });
});

test('k is shrunk too', async () => {
  const { simplerThan } = await trialSetOf('1293');
  const input = inputOf([[[0, 1, 1, 1, 0]], 5]);
  const sameGrid = [...simplerThan(input)].filter(({ grid }) => grid === input.grid);
  expect(sameGrid.map(({ extra }) => extra)).toEqual([1, 3, 4]);
});

test('a test case has one argument on each line, as LeetCode takes it', async () => {
  const { problem } = await trialSetOf('1926');
  expect(testCaseOf(inputOf([[[0, 1]], [0, 0]]), problem.signature)).toBe('[[".","+"]]\n[0,0]');
});
