// Whether an edit that did not mend the code is a step towards a fix.

import { answerOf, type TrialResult } from '../check/trial-result.ts';
import type { Score } from './tester.ts';

/** An edit that costs no more than this undoes something that is nearly always a slip. */
const SURE_EDIT = 1;

/** What it costs to edit the later version further, or undefined if it is no step forward. */
export function followCost(
  before: Score,
  after: Score,
  sampleSize: number,
  editCost: number,
): number | undefined {
  const [old, failure] = [before.failures[0], after.failures[0]];
  if (after.right > before.right) {
    const shareLeft = (sampleSize - after.right) / (sampleSize - before.right);
    return 0.5 + 3 * (editCost <= SURE_EDIT ? 0 : shareLeft);
  }
  if (after.right === sampleSize) {
    return failure.grid.cells.length > old.grid.cells.length ? 3.5 : undefined;
  }
  // Two slips may cancel out on some grids, so mending one can leave fewer answers right.
  if (editCost <= SURE_EDIT) return 1.5;
  if (isOffByOne(after.failures) && !isOffByOne(before.failures)) return 2.5;
  const answersNow = after.failures.every(({ outcome }) => outcome.kind === 'answer');
  if (answersNow && old.outcome.kind !== 'answer') return 3.5;
  const isOtherError = failure.outcome.kind === 'error' && old.outcome.kind === 'error';
  return after.right === before.right && (answersNow || isOtherError) ? 5 : undefined;
}

function isOffByOne(failures: TrialResult[]): boolean {
  return [-1, 1].some((error) =>
    failures.every((one) => answerOf(one) === Number(one.expected) + error),
  );
}
