import type { Trial } from '../../engine/mistakes.ts';
import { flawIn, type SearchTasks } from '../replay/task.ts';
import type { CallResult } from '../run/results.ts';

/** What a solution did on one grid. */
export interface TrialResult extends Trial {
  outcome: CallResult;
  /** What is wrong with the path, if one was returned: it follows "a path that". */
  pathFlaw?: string;
}

/** Reads the calls of one solution, which may answer with the path and not with its length. */
export class ResultReader {
  returnsPaths = false;
  readonly #tasks: SearchTasks;

  constructor(tasks: SearchTasks) {
    this.#tasks = tasks;
  }

  /** A sound path counts as its length. Once paths are returned, an empty one or a null counts as -1. */
  read(trial: Trial, outcome: CallResult): TrialResult {
    if (outcome.kind !== 'answer' || !outcome.path) return { ...trial, outcome };
    const { path } = outcome;
    this.returnsPaths ||= path.length > 0;
    if (!this.returnsPaths) return { ...trial, outcome };
    const pathFlaw = flawIn(path, this.#tasks.on(trial.grid));
    return pathFlaw
      ? { ...trial, outcome, pathFlaw }
      : { ...trial, outcome: { ...outcome, answer: path.length || -1 } };
  }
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
