// Checks for a search that missed the shortest path. They follow that path for as far as the search
// did, and then ask what became of its next cell. So the order of a search is no fault in itself.

import { allOf } from '../../common/format.ts';
import { cellText, sameCell } from '../../engine/grid.ts';
import { indexIn, isOpen, openNeighbours, routeOn } from '../../problems/task.ts';
import { orderOf, type QueuedCell, routeTo } from '../replay/frontier.ts';
import { bestOf } from '../replay/layout.ts';
import type { Site } from '../trace/recording.ts';
import {
  claimsPath,
  distanceTo,
  isAtTarget,
  isBesideTarget,
  returnWords,
  targetWords,
  type WrongRun,
} from './answer.ts';
import { decisionAt, lastDecision } from './decisions.ts';
import type { Observation } from './finding.ts';
import { findLostNeighbour } from './lost-neighbour.ts';
import { lengthWords, wordsOf } from './words.ts';

export function findMissedPath(run: WrongRun): Observation | undefined {
  const { task, queued, answeredAt, answer } = run;
  if (task.answer === -1 || (claimsPath(run) && Number(answer) < task.answer)) return undefined;
  const movesLeft = ({ cell, route }: Pick<QueuedCell, 'cell' | 'route'>) =>
    (route && isOpen(task, cell) ? task.movesLeft(cell, route) : undefined) ?? Number.NaN;
  const onPath = queued.filter((one) => movesLeft(one) >= 0 && isSound(run, one));
  const nextCells = ({ cell: from, route }: QueuedCell) =>
    openNeighbours(task, from).filter(
      (cell) =>
        movesLeft({ cell, route: route && routeOn(task, route, cell) }) ===
        movesLeft({ cell: from, route }) - 1,
    );

  if (run.isTwoEnded) {
    // Each half stops where it meets the other, so if they met, a cell that either queued is not missed.
    for (const one of onPath.filter((each) => each.takenAt !== undefined && each !== answeredAt)) {
      const cell = nextCells(one).find(
        (next) =>
          !queued.some(
            (other) =>
              sameCell(other.cell, next) &&
              (claimsPath(run) || other.route?.from === one.route?.from),
          ),
      );
      if (cell) return findLostNeighbour(run, one, cell);
    }
    return undefined;
  }

  const progress = (one: QueuedCell) =>
    task.grid.cells.length -
    movesLeft(one) +
    (one.children.length > 0 ? 0.5 : 0) +
    (one.takenAt === undefined ? 0 : 0.25);
  const farthest = bestOf(onPath, progress)?.best;
  if (!farthest) return undefined;
  const arrivedWell =
    answeredAt &&
    onPath.includes(answeredAt) &&
    (isAtTarget(run, answeredAt) || isBesideTarget(run, answeredAt));
  if (arrivedWell && (claimsPath(run) || isAtTarget(run, answeredAt))) return undefined;
  if (farthest.takenAt === undefined) {
    const isCounted = claimsPath(run) && isAtTarget(run, farthest) && !answeredAt;
    return isCounted ? undefined : leftWaiting(run, farthest);
  }
  if (isAtTarget(run, farthest)) return goalMissed(run, farthest);
  const [next] = nextCells(farthest);
  if (!next) return undefined;
  const longer = queued.find(
    (one) =>
      sameCell(one.cell, isSkipped(run, farthest) ? farthest.cell : next) &&
      Number.isNaN(movesLeft(one)),
  );
  return (
    (longer && takenTooSoon(run, longer, farthest)) ??
    skipped(run, farthest) ??
    findLostNeighbour(run, farthest, next)
  );
}

/** Whether a cell was reached through open cells alone. */
function isSound({ task }: WrongRun, one: QueuedCell): boolean {
  return !one.parent || task.open[indexIn(task, one.parent.cell)];
}

/** With a stack, the first cell on a longer route that was taken ahead of one on the shortest. */
export function takenTooSoon(
  run: WrongRun,
  longer: QueuedCell,
  shorter: QueuedCell,
): Observation | undefined {
  const { history, task, queued } = run;
  if (run.frontier?.taking === 'call' || orderOf(queued) !== 'newest') return undefined;
  for (const one of routeTo(longer)) {
    const { takenAt: step } = one;
    if (step === undefined) break;
    const waiting = routeTo(shorter).find(
      (other) =>
        other.queuedAt < step &&
        (other.takenAt ?? step + 1) > step &&
        distanceTo(run, other) < distanceTo(run, one),
    );
    if (!waiting) continue;
    const sentence = `Line ${history.lineAt(step)} takes the newest cell, ${cellText(one.cell)}, at the end of a route of ${lengthWords(task, distanceTo(run, one))}, while ${cellText(waiting.cell)} with ${lengthWords(task, distanceTo(run, waiting))} is still waiting.`;
    return { kind: 'wrong-order', step, sentence, cell: one.cell };
  }
  return undefined;
}

export function leftWaiting(run: WrongRun, waiting: QueuedCell): Observation | undefined {
  const { history, task, answeredAt, answerStep } = run;
  const where = cellText(waiting.cell);
  if (answeredAt?.takenAt !== undefined && claimsPath(run) && answeredAt.route) {
    const step = answeredAt.takenAt;
    const sentence = `Line ${history.lineAt(step)} takes ${cellText(answeredAt.cell)}, at the end of a route of ${lengthWords(task, distanceTo(run, answeredAt))}, while ${where}, which lies on a path of ${lengthWords(task, task.answer - task.firstLength)}, is still waiting. That entry was queued on line ${history.lineAt(waiting.queuedAt)}.`;
    const relatedLines = [history.lineAt(answeredAt.queuedAt)];
    return (
      takenTooSoon(run, answeredAt, waiting) ?? {
        kind: 'wrong-order',
        step,
        sentence,
        cell: answeredAt.cell,
        relatedLines,
      }
    );
  }
  const fact = `${where}, which was queued on line ${history.lineAt(waiting.queuedAt)} and lies on ${wordsOf(run.task).path}, was never taken`;
  const isExit = (step: number) => {
    const { kind } = history.siteAt(step);
    return (
      history.steps[step].depth <= history.steps[answerStep].depth &&
      /^(break|loop|iteration|branch)$/.test(kind)
    );
  };
  const exit = history.findLast(waiting.queuedAt, answerStep, isExit);
  if (exit !== undefined && history.siteAt(exit).kind === 'break') {
    return {
      kind: 'left-waiting',
      step: exit,
      cell: waiting.cell,
      sentence: `Line ${history.lineAt(exit)} leaves the loop, and ${fact}.`,
    };
  }
  if (
    exit !== undefined &&
    history.siteAt(exit).kind === 'loop' &&
    history.steps[exit].tests &&
    history.siteAt(answerStep).loop === undefined
  ) {
    const { line, words } = decisionAt(history, exit);
    return {
      kind: 'left-waiting',
      step: exit,
      cell: waiting.cell,
      sentence: `The loop on line ${history.lineAt(exit)} ends because ${words}, but ${fact}.`,
      relatedLines: [line],
    };
  }
  if (history.siteAt(answerStep).kind !== 'return') return undefined;
  return {
    kind: 'left-waiting',
    step: answerStep,
    cell: waiting.cell,
    sentence: `${returnWords(run)}, but ${fact}.`,
  };
}

function goalMissed(run: WrongRun, goal: QueuedCell): Observation | undefined {
  const { history, answeredAt, distances } = run;
  const { takenAt = 0, doneAt = 0 } = goal;
  // Code that fills a table looks at the goal only afterwards.
  if (distances?.kind === 'table' && !hasReturnInLoop(run)) return undefined;
  if (claimsPath(run) && !answeredAt) return undefined;
  const guardsReturn = (step: number) => {
    const { kind, line, endLine } = history.siteAt(step);
    const isNext = ({ kind: other, line: at, text }: Site) =>
      other === 'return' && text !== '' && text !== '-1' && at >= line && at <= endLine + 1;
    return (
      kind === 'branch' &&
      run.inHand[step] === goal &&
      history.steps[step].outcome === false &&
      history.recording.sites.some(isNext)
    );
  };
  const step = history.find(takenAt, goal.children[0]?.queuedAt ?? doneAt, guardsReturn);
  const returnsHere = history.find(
    takenAt,
    doneAt,
    (at) =>
      run.inHand[at] === goal &&
      history.steps[at].returned !== undefined &&
      history.steps[at].depth === history.steps[takenAt].depth,
  );
  if (step === undefined || returnsHere !== undefined)
    return returnsHere === undefined ? skipped(run, goal) : undefined;
  const { line, words } = decisionAt(history, step);
  const sentence = `${cellText(goal.cell)} is ${targetWords(run)} and has been taken, but line ${line} does not return: ${words}.`;
  return { kind: 'goal-missed', step, line, sentence, cell: goal.cell };
}

function hasReturnInLoop({ history }: WrongRun): boolean {
  return history.recording.sites.some(({ kind, loop }) => kind === 'return' && loop !== undefined);
}

/** Whether a cell was taken and put down again by `continue`, `break` or `return`, with no loop run. */
function isSkipped(
  { history, frontier }: WrongRun,
  { takenAt, doneAt = 0, children }: QueuedCell,
): boolean {
  if (takenAt === undefined || children.length > 0) return false;
  const { depth } = history.steps[takenAt];
  const { kind, text } = history.siteAt(doneAt);
  // A callback that returns a value, as for `some`, answers a question and leaves the cell where it is.
  if (frontier?.taking === 'reading' && kind === 'return' && text !== '') return false;
  const isWork = (step: number) => /^(loop|iteration)$/.test(history.siteAt(step).kind);
  return (
    history.find(takenAt + 1, doneAt, isWork) === undefined &&
    history.steps[doneAt].depth === depth &&
    /^(continue|break|return|branch)$/.test(kind)
  );
}

export function skipped(run: WrongRun, one: QueuedCell): Observation | undefined {
  const { history, task, queued } = run;
  const decision = isSkipped(run, one) && lastDecision(history, one.takenAt ?? 0, one.doneAt ?? 0);
  if (!decision) return undefined;
  const { step, line, words } = decision;
  const earlier = queued.find(
    (other) =>
      other !== one &&
      (other.takenAt ?? step) < step &&
      sameCell(other.cell, one.cell) &&
      other.route,
  );
  const routes = earlier && [earlier, one].map((each) => lengthWords(task, distanceTo(run, each)));
  const why =
    routes && distanceTo(run, earlier) > distanceTo(run, one)
      ? ` It has now been reached by routes of ${allOf(routes)}, and only the ${task.countsWalls ? 'first' : 'longer'} one was followed.`
      : '';
  return {
    kind: 'skipped',
    cell: one.cell,
    step,
    line,
    sentence: `Line ${line} goes no further from ${cellText(one.cell)}, which lies on ${wordsOf(run.task).path}: ${words}.${why}`,
  };
}
