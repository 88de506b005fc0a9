// A neighbour that the code looked at, and did not queue.

import { cellText, sameCell } from '../../engine/grid.ts';
import type { Cell } from '../../engine/types.ts';
import { costOf, routeOn } from '../../problems/task.ts';
import type { QueuedCell } from '../replay/frontier.ts';
import { writesTo } from '../replay/tables.ts';
import type { WrongRun } from './answer.ts';
import { lastDecision } from './decisions.ts';
import type { Observation } from './finding.ts';
import { code, openWords, routeWords } from './words.ts';

/** The last step of the turn of a loop, or of the call, in which a step lies. */
export function endOfTurn(run: WrongRun, first: number): number {
  const { history, inHand } = run;
  const { frame, depth, site } = history.steps[first];
  const { kind, loop } = history.siteAt(first);
  const turn = kind === 'loop' || kind === 'iteration' ? site : loop;
  const caller = history.callerOf(first);
  // A helper that is asked in a condition only answers. Its caller decides.
  const isAsked =
    caller !== undefined &&
    inHand[caller] === inHand[first] &&
    history.siteAt(caller).kind === 'branch';
  if (turn === undefined && isAsked) return endOfTurn(run, caller);
  const isPast = (step: number) => {
    const now = history.steps[step];
    if (now.frame !== frame) return now.depth <= depth;
    return turn !== undefined && !history.isInLoop(step, turn);
  };
  return (history.find(first + 1, history.steps.length - 1, isPast) ?? history.steps.length) - 1;
}

export function turnedAway(
  run: WrongRun,
  from: QueuedCell,
  cell: Cell,
  lookedAt: number,
): Observation | undefined {
  const { history, task, queued, tables } = run;
  const end = endOfTurn(run, lookedAt);
  const where = cellText(cell);
  const { returned, frame } = history.steps[end];
  if (
    returned === task.answer &&
    history.siteAt(history.firstStepOf(end)).text === '' &&
    frame === history.steps[lookedAt].frame
  ) {
    const sentence = `Line ${history.lineAt(end)} returns ${returned} at ${where}, but only from the inner function, so the search goes on.`;
    return { kind: 'goal-missed', step: end, sentence, cell };
  }
  const decision = lastDecision(history, lookedAt, end);
  if (!decision || queued.some(({ queuedAt }) => queuedAt >= lookedAt && queuedAt <= end))
    return undefined;
  const { outcome, returned: verdict = 0 } = history.steps[end];
  // A filter that lets the cell through has left it to some later test.
  if (outcome || /^true$/i.test(history.text(verdict, end))) return undefined;
  const { step, line, words } = decision;
  const earlier = queued.find((one) => one.queuedAt < step && sameCell(one.cell, cell));
  const marks = tables
    .flatMap((table) => writesTo(run, table).map((one) => ({ ...one, name: table.name })))
    .filter((one) => one.marks && one.step <= end && sameCell(one.cell, cell))
    .sort((a, b) => a.step - b.step);
  if (!earlier && marks.length > 0) {
    const [{ step: marking, name }] = marks;
    const then = marking < step ? `. Line ${line} later turns ${where} away: ${words}` : '';
    const instead = queued.find(({ queuedAt }) => Math.abs(queuedAt - marking) === 1);
    const what = instead
      ? `, but it is ${cellText(instead.cell)} that is queued`
      : ', but it is not queued';
    const sentence = `Line ${history.lineAt(marking)} records ${where} in ${code(name)}${what}${then}.`;
    return { kind: 'never-queued', step: marking, sentence, cell, relatedLines: [line] };
  }
  if (
    history.find(
      step + 1,
      end,
      (at) => history.siteAt(at).kind === 'statement' && !history.steps[at].resumed,
    ) !== undefined
  )
    return undefined;
  if (!earlier) {
    const sentence = `Line ${line} turns ${where} away, though it is ${openWords(task, cell)} and has not been queued: ${words}.`;
    return { kind: 'turned-away', step, line, sentence, cell };
  }
  const before = earlier.route;
  const now = from.route && routeOn(task, from.route, cell);
  if (!before || before.from !== now?.from) return undefined;
  const isShorter = costOf(task, now) < costOf(task, before);
  if (!isShorter && now.walls >= before.walls) return undefined;
  const sentence = `Line ${line} turns ${where} away, though it was queued by a route of ${routeWords(task, before)} and this one has ${isShorter ? 'only ' : ''}${routeWords(task, now)}: ${words}.`;
  return {
    kind: 'turned-away',
    step,
    line,
    sentence,
    cell,
    relatedLines: [
      history.lineAt(earlier.parent?.takenAt ?? step),
      history.lineAt(earlier.queuedAt),
    ],
  };
}
