import type { Trial } from '../../engine/mistakes.ts';
import type { CallResult } from '../run/results.ts';

/** What a solution did on one grid. */
export interface TrialResult extends Trial {
  outcome: CallResult;
  /** What is wrong with the path, if one was returned: it follows "a path that". */
  pathFlaw?: string;
}

export function isRight({ length, outcome }: TrialResult): boolean {
  return outcome.kind === 'answer' && outcome.answer === length;
}

export function answerOf({ outcome }: TrialResult) {
  return outcome.kind === 'answer' ? outcome.answer : undefined;
}

export function endedAlike(one: TrialResult, other: TrialResult): boolean {
  return one.outcome.kind === other.outcome.kind && answerOf(one) === answerOf(other);
}
