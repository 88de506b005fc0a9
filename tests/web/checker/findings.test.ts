import { expect, test } from 'vitest';
import { wrongRunOf } from '../../../web/src/checker/diagnosis/answer.ts';
import { findWrongStep, Tracer } from '../../../web/src/checker/diagnosis/investigate.ts';
import { findWastedWork } from '../../../web/src/checker/diagnosis/slowness.ts';
import { LANGUAGES } from '../../../web/src/checker/languages/index.ts';
import { gridFromRows } from '../../../web/src/engine/examples.ts';
import { makeTrials } from '../../../web/src/engine/mistakes.ts';
import { explainedSolutions, solutions } from '../support/solutions.js';
import { engine, investigationOf, traceSetup } from './support.ts';

// Only the limit on steps may end a recording here, so that a busy machine changes no finding.
for (const language of Object.values(LANGUAGES)) language.callLimit = 120_000;

const { correct, wrong } = explainedSolutions();
const LARGE_GRID = Array(30).fill('0'.repeat(30)).join(' ');

/** The verdict that the judge gives, as far as a finding needs it. Judging them all takes minutes. */
function verdictFrom({ ending, grid: rows = LARGE_GRID, earlier }) {
  const gridOf = (text) => gridFromRows(text.split(' '));
  const result = {
    grid: gridOf(rows),
    outcome: { kind: ending.replace('exhausted', 'error'), exhausted: ending === 'exhausted' },
  };
  if (ending === 'slow') return { kind: 'slow', last: result };
  const cause = earlier ? { kind: 'state', earlier: earlier.map(gridOf) } : { kind: 'unknown' };
  return { kind: 'failed', failure: result, cause };
}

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
    const trials = makeTrials(engine, solution.problem).list.filter(
      ({ grid }) => grid.cells.length <= 36,
    );
    for (const { grid, length } of trials.filter((_, index) => index < 4 || index % 71 === 0)) {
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
