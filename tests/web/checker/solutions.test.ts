// Verdicts and findings for whole solutions.

import { beforeAll, expect, test } from 'vitest';
import { gridFromRows } from '../../../web/src/engine/examples.ts';
import { summaryOf } from '../../../web/src/judge/check/summary.ts';
import { wrongRunOf } from '../../../web/src/judge/diagnosis/answer.ts';
import { findWrongStep, Tracer } from '../../../web/src/judge/diagnosis/investigate.ts';
import { findWastedWork } from '../../../web/src/judge/diagnosis/slowness.ts';
import { edited, explainedSolutions, solutions } from '../support/solutions.js';
import { expectedText } from './expected-text.ts';
import { SLIPS } from './slips.ts';
import {
  investigationOf,
  liftTimeLimits,
  runnerFor,
  traceSetup,
  trialSetOf,
  verdictOn,
} from './support.ts';

beforeAll(liftTimeLimits);

const { correct, wrong } = explainedSolutions();
const LARGE_GRID = Array(30).fill('0'.repeat(30)).join(' ');

/** The verdict that the judge gives, as far as a finding needs it. Judging them all takes minutes. */
function verdictFrom({ ending = 'answer', grid: rows = LARGE_GRID, earlier }) {
  const gridOf = (text) => gridFromRows(text.split(' '));
  const result = {
    grid: gridOf(rows),
    outcome: { kind: ending.replace('exhausted', 'error'), exhausted: ending === 'exhausted' },
  };
  if (ending === 'slow') return { kind: 'slow', last: result };
  const cause = earlier
    ? { kind: 'state', earlier: earlier.map((text) => ({ grid: gridOf(text) })) }
    : { kind: 'unknown' };
  return { kind: 'failed', failure: result, cause };
}

/** A runner whose calls are too slow after a number of turns that grows with the grid. */
async function countingRunner({ name, language }) {
  const runner = await runnerFor(language);
  // This one prints at each pop, and Python counts each value that it prints as fifty turns.
  const turnsPerCell = name === 'by-cells.py' ? 700 : 300;
  const turnsFor = (grids) =>
    20_000 + turnsPerCell * Math.max(...grids.map(({ grid }) => grid.cells.length));
  return {
    language: runner.language,
    now: runner.now,
    load: async (submission) => (await runnerFor(language)).load(submission),
    call: async (grids) => (await runnerFor(language)).call(grids, turnsFor(grids)),
  };
}

test.each([...solutions('correct'), ...solutions('wrong')])(
  '$name gets its verdict, and no wrong name',
  async (solution) => {
    const runner = await countingRunner(solution);
    const verdict = await verdictOn(solution.code, { ...solution, runner });
    const { heading, text } = summaryOf({ ...solution, verdict });
    expect(`${heading} ${text}`).toMatch(expectedText(solution));
    if (verdict.kind === 'failed') {
      expect(verdict.cause.mistakes ?? [verdict.cause.kind]).toEqual(solution.causes);
    }
  },
);

test.each(SLIPS)('what is said of $name', async (slip) => {
  const language = slip.code.startsWith('def') ? 'python' : 'javascript';
  const { finding } = await investigationOf(verdictFrom(slip), edited(slip.code, slip.edits), {
    language,
  });
  const { line, cell, sentence } = finding ?? {};
  expect({ line, cell, sentence }).toEqual({
    line: slip.line,
    cell: slip.cell,
    sentence: slip.sentence,
  });
});

test('sweeps in both directions are not told that they only move towards the goal', async () => {
  const code = `function f(grid) {
  const n = grid.length, best = grid.map((row) => row.map(() => Infinity));
  if (grid[0][0] === 0) best[0][0] = 1;
  const relax = (i, j) => {
    for (const a of [i - 1, i, i + 1]) for (const b of [j - 1, j, j + 1])
      if (grid[i][j] === 0 && best[a]?.[b] + 1 < best[i][j]) best[i][j] = best[a][b] + 1;
  };
  for (let k = 0; k < n * n; k++) relax(Math.floor(k / n), k % n);
  for (let k = n * n - 1; k >= 0; k--) relax(Math.floor(k / n), k % n);
  return best[n - 1][n - 1] === Infinity ? -1 : best[n - 1][n - 1];
}`;
  const byAnswers = await verdictOn(code);
  expect(byAnswers.cause.mistakes).toEqual(['forward-only']);
  expect((await investigationOf(byAnswers, code)).verdict.cause.mistakes).toBeUndefined();
});

test.each(wrong)('$name gets its finding', async (solution) => {
  const { finding } = await investigationOf(verdictFrom(solution), solution.code, solution);
  expect(finding && `${finding.kind} ${finding.line}`).toBe(solution.finding);
  if (finding) expect(finding.sentence).toMatch(new RegExp(`line ${finding.line}\\b`, 'i'));
});

const UNRECOGNISED = ['bit-rows.js', 'from_goal.js', 'relax_sweeps.js'];

// In use, the checks run only after a failure. Here they are run on right answers too.
test.each([...solutions('correct'), ...correct])(
  '$name is recognised, gives the same answers traced, and trips no check',
  async (solution) => {
    // This one does go through a growing list at each pop, though it is fast enough.
    const sortsItsQueue = solution.name === 'sorted_open.js';
    const tracer = new Tracer(await traceSetup(solution.code, solution));
    const trials = (await trialSetOf(solution.problem)).trials.filter(
      ({ grid }) => grid.cells.length <= 36,
    );
    for (const { grid, expected: length } of trials.filter(
      (_, index) => index < 4 || index % 71 === 0,
    )) {
      const search = await tracer.search({ grid });
      expect(search.history.recording.end.answer).toBe(length);
      expect(search.frontier === undefined).toBe(UNRECOGNISED.includes(solution.name));
      const found =
        findWrongStep(wrongRunOf(search, length)) ??
        (sortsItsQueue ? undefined : findWastedWork(search));
      expect(found?.sentence, grid.cells.join('')).toBeUndefined();
    }
  },
);
