import { afterAll, expect, test } from 'vitest';
import { closeWorkspace, fixOf, investigationOf, verdictOn } from '../checker/support.ts';
import { problemSolutions } from '../support/solutions.js';

const { correct, wrong } = problemSolutions();

afterAll(closeWorkspace);

test.each(correct)('$name passes', async (solution) => {
  expect(await verdictOn(solution.code, solution)).toMatchObject({ kind: 'passed', tooDeep: 0 });
});

test('of each problem’s wrong solutions, 90% are explained and 60% are fixed', () => {
  for (const id of new Set(correct.map(({ problem }) => problem))) {
    const all = wrong.filter(({ problem }) => problem === id);
    const traced = all.filter(({ language }) => language !== 'java');
    expect(traced.filter(({ finding }) => finding).length / traced.length).toBeGreaterThan(0.9);
    expect(all.filter(({ fix }) => fix).length / all.length).toBeGreaterThan(0.6);
  }
});

test.each(wrong)('$name is caught and explained', async (solution) => {
  const { code } = solution;
  const verdict = await verdictOn(code, solution);
  expect(verdict.kind).toMatch(/^(failed|slow)$/);
  expect((verdict.failure ?? verdict.last).grid.cells.length).toBeLessThanOrEqual(16);
  const { finding } = await investigationOf(verdict, code, solution);
  expect(finding?.sentence).toBe(solution.finding);
  if (!solution.fix) return;
  const { fix } = await fixOf(code, {
    ...solution,
    failing: verdict.failure && [verdict.failure],
    lines: finding && [finding.line, ...finding.relatedLines],
    budget: Infinity,
  });
  expect(fix?.sentence).toBe(solution.fix);
});
