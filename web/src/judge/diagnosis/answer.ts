// Where the answer of a run came from.

import type { Cell } from '../../engine/types.ts';
import type { Answer } from '../../problems/input.ts';
import { costOf, isAmong, isMove } from '../../problems/task.ts';
import type { QueuedCell } from '../replay/frontier.ts';
import type { RecognisedSearch } from '../replay/recognise.ts';
import { identityOf } from '../trace/history.ts';
import { code, wordsOf } from './words.ts';

/** A run that ended with a wrong answer. */
export interface WrongRun extends RecognisedSearch {
  answer: Answer;
  /** The step that made the answer, or the last step if nothing was returned. */
  answerStep: number;
  /** The cell that was in hand then. */
  answeredAt?: QueuedCell;
  /** The cells at which the search should end: the starts, if it began at the goal. */
  targets: Cell[];
  isTwoEnded: boolean;
}

export function wrongRunOf(search: RecognisedSearch, answer: Answer): WrongRun {
  const { history, task, queued, inHand } = search;
  const { steps } = history;
  const returns = (step: number) =>
    steps[step].depth === 1 && history.siteAt(step).kind === 'return';
  let answerStep = steps.length - 1;
  if (!returns(answerStep)) answerStep = history.findLast(0, answerStep, returns) ?? answerStep;
  // A value that is only handed up from a helper is followed down into it.
  const handsUp = (step: number) =>
    steps[step].resumed &&
    steps[step].returned !== undefined &&
    /^[\w.]+\(.*\)$/.test(history.siteAt(step).text) &&
    identityOf(steps[step].returned) === identityOf(steps[step - 1].returned);
  while (handsUp(answerStep)) answerStep--;
  const origins = new Set(queued.flatMap(({ route }) => route?.from ?? []));
  const roots = queued.filter(({ route }) => route?.moves === 0);
  const ends = origins.has('goal') ? task.goals : task.starts;
  const isTwoEnded =
    !task.fillsGrid &&
    (origins.size > 1 || (roots.length > ends.length && search.frontier?.taking !== 'call'));
  const targets = origins.has('goal') && !isTwoEnded ? task.starts : task.goals;
  return { ...search, answer, answerStep, answeredAt: inHand[answerStep], targets, isTwoEnded };
}

/** Whether the answer is a length, and not -1 or some other value. */
export function claimsPath({ answer, task }: WrongRun): boolean {
  return typeof answer === 'number' && answer >= task.firstLength;
}

export function isAtTarget({ targets }: WrongRun, { cell }: QueuedCell): boolean {
  return isAmong(targets, cell);
}

export function isBesideTarget({ targets, task }: WrongRun, { cell }: QueuedCell): boolean {
  return targets.some((target) => isMove(task, cell, target));
}

/** The time that the search reached its target at the least distance. */
export function bestArrival(run: WrongRun): QueuedCell | undefined {
  const arrivals = run.queued.filter((one) => one.route && isAtTarget(run, one));
  return arrivals.sort((a, b) => distanceTo(run, a) - distanceTo(run, b))[0];
}

/** The true distance along the route by which a cell was reached, or Infinity if that is unknown. */
export function distanceTo({ task }: WrongRun, { route }: QueuedCell): number {
  return route ? costOf(task, route) : Number.POSITIVE_INFINITY;
}

/** What the problem calls the cells at which this search should end. */
export function targetWords({ task, targets }: WrongRun): string {
  return wordsOf(task)[targets === task.starts ? 'start' : 'goal'];
}

/** "Line 12 returns `d + 1`, which is 3". */
export function returnWords({ history, answerStep, answer }: WrongRun): string {
  const { line, text } = history.siteAt(answerStep);
  return `Line ${line} returns ${text === String(answer) || text === '' ? answer : `${code(text)}, which is ${answer}`}`;
}
