import type { Cell } from '../../engine/types.ts';
import type { Answer, Input } from '../../problems/input.ts';
import { flawIn } from '../../problems/task.ts';
import type { Trial, TrialSet } from '../../problems/trial-set.ts';
import type { CallEnd, CallResult } from '../run/results.ts';

type Answered = CallEnd & { kind: 'answer' };

/** What a solution did on one input. */
export interface TrialResult extends Trial {
  outcome: CallResult;
  /** What is wrong with the path, if one was returned: it follows "a path that". */
  pathFlaw?: string;
}

/** Reads the calls of one solution, which may answer with the path and not with its length. */
export class ResultReader {
  returnsPaths = false;
  readonly #set: TrialSet;

  constructor(set: TrialSet) {
    this.#set = set;
  }

  /** A sound path counts as its length. Once paths are returned, an empty one or a null counts as -1. */
  read(trial: Trial, outcome: CallResult): TrialResult {
    if (outcome.kind !== 'answer' || !outcome.rows) return { ...trial, outcome };
    const answering = (answer: Answer) => ({ ...trial, outcome: { ...outcome, answer } });
    if (this.#set.problem.signature.returns === 'table') return answering(tableIn(outcome));
    // A path stands for its length only where that counts cells.
    const path = this.#set.corners?.oneCell === 1 && pathIn(outcome.rows);
    if (path) this.returnsPaths ||= path.length > 0;
    if (!path || !this.returnsPaths) return { ...trial, outcome };
    const pathFlaw = flawIn(path, this.#set.tasks.on(trial));
    return pathFlaw ? { ...trial, outcome, pathFlaw } : answering(path.length || -1);
  }
}

/** The rows as cells, if each has two numbers. */
export function pathIn(rows: Answer[][] | undefined): Cell[] | undefined {
  return rows?.every((row): row is Cell => row.length === 2 && row.every(Number.isInteger))
    ? rows
    : undefined;
}

/** A returned table as JSON, which is how a trial holds the right one. Any other answer is as it is. */
function tableIn({ answer, rows }: Answered): Answer {
  return rows?.length ? JSON.stringify(rows) : answer;
}

/** Whether a call gave this answer, which may be a table. */
export function isAnswer(end: Answered, expected: Answer): boolean {
  return (typeof expected === 'number' ? end.answer : tableIn(end)) === expected;
}

export function isRight({ expected, outcome }: TrialResult): boolean {
  return outcome.kind === 'answer' && isAnswer(outcome, expected);
}

export function answerOf({ outcome }: TrialResult) {
  return outcome.kind === 'answer' ? outcome.answer : undefined;
}

export function endedAlike(one: TrialResult, other: TrialResult): boolean {
  return one.outcome.kind === other.outcome.kind && answerOf(one) === answerOf(other);
}

/** The input alone, which is all that a runner needs to be sent. */
export function inputOf({ grid, extra }: Input): Input {
  return { grid, extra };
}
