// Checks for a search that went where no path may go, or stopped before it had arrived.

import { counted } from '../../common/format.ts';
import { cellText, sameCell } from '../../engine/grid.ts';
import { indexIn, isMove, isOpen } from '../../problems/task.ts';
import { type QueuedCell, routeTo } from '../replay/frontier.ts';
import { writesTo } from '../replay/tables.ts';
import {
  bestArrival,
  claimsPath,
  isAtTarget,
  isBesideTarget,
  returnWords,
  targetWords,
  type WrongRun,
} from './answer.ts';
import { lastDecision, outcomeWords } from './decisions.ts';
import type { Observation } from './finding.ts';
import { callWords, originWords } from './origins.ts';
import { code, linesWords, wordsOf } from './words.ts';

export function findFalsePath(run: WrongRun): Observation | undefined {
  const { task, answeredAt, queued } = run;
  const last = answeredAt ?? bestArrival(run);
  const isClaimed = claimsPath(run) || (task.answer === -1 && answeredAt !== undefined);
  const route = last && isClaimed ? routeTo(last) : [];
  // A search that goes on from outside the grid can spoil its marks, whatever it then answers.
  const strays = queued.filter(
    ({ cell, children }) => indexIn(task, cell) < 0 && children.length > 0,
  );
  return (
    findBadStep(run, [...route, ...strays.slice(0, 1)]) ??
    (claimsPath(run) ? (falseArrival(run) ?? ignoredWall(run)) : undefined)
  );
}

/** The first of these cells that the search made use of, though it may not go there in that way. */
export function findBadStep(run: WrongRun, cells: QueuedCell[]): Observation | undefined {
  for (const one of cells) {
    const found = isUsed(run, one) && (badStep(run, one) ?? tooManyWalls(run, one));
    if (found) return found;
  }
  return undefined;
}

function tooManyWalls(run: WrongRun, one: QueuedCell): Observation | undefined {
  const { history, task } = run;
  const { cell, route, parent, queuedAt: step } = one;
  if (!route || !parent || route.walls <= (task.removals ?? route.walls)) return undefined;
  const gates = gatesBefore(run, parent, step);
  const sentence = `Line ${history.lineAt(step)} ${goingWords(run)} ${cellText(cell)} by a route with ${counted(route.walls, 'obstacle')}, but only ${task.removals} may be removed.${gateWords(gates)}`;
  return { kind: 'enters-wall', step, sentence, cell, relatedLines: gates };
}

function goingWords({ frontier }: WrongRun): string {
  return frontier?.taking === 'call' ? 'goes to' : 'queues';
}

function gateWords(gates: number[]): string {
  if (gates.length === 0) return '';
  return ` It got past the ${gates.length > 1 ? 'tests' : 'test'} on ${linesWords(gates)}.`;
}

/** A cell that is queued and then thrown out does no harm. One that is taken for the goal does. */
function isUsed(run: WrongRun, one: QueuedCell): boolean {
  if (one.children.length > 0) return true;
  // Where every cell counts, a cell that is marked has counted.
  if (run.task.fillsGrid) return !isOpen(run.task, one.cell) && isMarked(run, one);
  if (one !== run.answeredAt) return run.frontier?.taking !== 'call' && !isOpen(run.task, one.cell);
  return isAtTarget(run, one) || isOpen(run.task, one.cell) || !one.parent;
}

/** Whether a cell was marked as it was queued, give or take a few steps. */
function isMarked(run: WrongRun, { cell, queuedAt }: QueuedCell): boolean {
  return run.tables.some((table) =>
    writesTo(run, table).some(
      (one) => sameCell(one.cell, cell) && Math.abs(one.step - queuedAt) <= 3,
    ),
  );
}

/** The test of the grid that a cell passed after it was taken, in code that queues first and tests later. */
function testAfterTaking({ history, inHand }: WrongRun, one: QueuedCell): number | undefined {
  const { takenAt, children } = one;
  if (takenAt === undefined || children.length === 0) return undefined;
  const [grid] = history.siteAt(0).assigns;
  return history.findLast(takenAt, children[0].queuedAt, (step) => {
    const { kind, names, text, loop } = history.siteAt(step);
    const isOwn =
      inHand[step] === one &&
      loop === history.siteAt(takenAt).loop &&
      history.steps[step].frame === history.steps[takenAt].frame;
    return (
      isOwn &&
      kind === 'branch' &&
      names.includes(grid) &&
      text.includes('][') &&
      history.steps[step].outcome !== undefined
    );
  });
}

function badStep(run: WrongRun, one: QueuedCell): Observation | undefined {
  const { history, task } = run;
  const { cell, parent, queuedAt: step } = one;
  const line = history.lineAt(step);
  const where = cellText(cell);
  const verb = goingWords(run);
  const isOutside = indexIn(task, cell) < 0;
  const what = isOutside ? 'outside the grid' : wordsOf(task).wall;
  const test = isOpen(task, cell) ? undefined : testAfterTaking(run, one);
  if (test !== undefined) {
    const sentence = `Line ${history.lineAt(test)} lets the search go on from ${where}, which is ${what}: ${outcomeWords(history, test)}.`;
    return { kind: isOutside ? 'leaves-grid' : 'enters-wall', step: test, sentence, cell };
  }
  if (!parent) return isOpen(task, cell) || isOutside ? undefined : blockedEnd(run, one);
  if (isOpen(task, cell)) {
    if (isMove(task, parent.cell, cell) || sameCell(parent.cell, cell)) return undefined;
    const sentence = `Line ${line} ${verb} ${where} from ${cellText(parent.cell)}, which is not one legal move away.${sourceWords(run, parent, step)}${callWords(run, parent, step)}`;
    return { kind: 'illegal-move', step, sentence, cell };
  }
  const goesOn = one.children.length > 0 ? ', and the search goes on from there' : '';
  const gates = gatesBefore(run, parent, step);
  return {
    cell,
    kind: isOutside ? 'leaves-grid' : 'enters-wall',
    step,
    sentence: `Line ${line} ${verb} ${where}, which is ${what}${goesOn}.${gateWords(gates)}`,
    relatedLines: gates,
  };
}

/** The steps that led to a cell being queued, since its turn of the loop over the neighbours began. */
function turnBefore({ history }: WrongRun, parent: QueuedCell, step: number): number[] {
  const { frame } = history.steps[step];
  const { loop } = history.siteAt(step);
  const since = parent.takenAt ?? step;
  const begins = (at: number) =>
    history.steps[at].frame === frame &&
    (history.steps[at].site === loop || history.siteAt(at).kind === 'function');
  const first = history.findLast(since + 1, step, begins) ?? step;
  return Array.from({ length: step - first }, (_, index) => first + index).filter(
    (at) => history.steps[at].frame === frame,
  );
}

/** The lines of the tests that a neighbour went through before it was queued. */
function gatesBefore(run: WrongRun, parent: QueuedCell, step: number): number[] {
  const { history } = run;
  const tests = turnBefore(run, parent, step).filter((at) => history.siteAt(at).kind === 'branch');
  return [...new Set(tests.map((at) => history.lineAt(at)))];
}

/** Where the numbers that are queued were worked out, if that was on other lines. */
function sourceWords(run: WrongRun, parent: QueuedCell, step: number): string {
  const { history } = run;
  const { names, line } = history.siteAt(step);
  const lines = turnBefore(run, parent, step)
    .filter((at) => history.siteAt(at).assigns.some((name) => names.includes(name)))
    .filter((at) => history.siteAt(at).kind !== 'function' || history.siteAt(at).text === '')
    .map((at) => history.lineAt(at))
    .filter((one) => one !== line);
  return lines.length > 0 ? ` Its numbers come from ${linesWords(lines)}.` : '';
}

/** The last test of the grid before a step, which might have stopped the search. */
function guardBefore({ history }: WrongRun, step: number): number | undefined {
  const [grid] = history.siteAt(0).assigns;
  return history.findLast(0, step, (at) => {
    const { kind, names, loop } = history.siteAt(at);
    const isPassed = kind === 'branch' && history.steps[at].outcome === false;
    return isPassed && loop === undefined && names.includes(grid);
  });
}

function blockedEnd(
  run: WrongRun,
  { cell, queuedAt, takenAt = queuedAt, route }: QueuedCell,
): Observation {
  const { history } = run;
  const kind = route?.from === 'goal' ? 'blocked-goal' : 'blocked-start';
  const guard = guardBefore(run, takenAt);
  const fact = `begin at ${cellText(cell)}, which is ${wordsOf(run.task).wall}`;
  // A test that does not name this cell may be there for the other end.
  if (guard === undefined || !history.siteAt(guard).text.includes(`[${cell[0]}][${cell[1]}]`)) {
    const sentence = `Line ${history.lineAt(queuedAt)} makes the search ${fact}, and the answer is ${run.answer} instead of ${run.task.answer}.`;
    return {
      kind,
      cell,
      step: queuedAt,
      sentence,
      relatedLines: guard === undefined ? [] : [history.lineAt(guard)],
    };
  }
  return {
    kind,
    cell,
    step: guard,
    sentence: `Line ${history.lineAt(guard)} lets the search ${fact}: ${outcomeWords(history, guard)}.`,
  };
}

function falseArrival(run: WrongRun): Observation | undefined {
  const { history, answeredAt: at, answerStep: step } = run;
  if (!at || at.takenAt === undefined || run.isTwoEnded || isAtTarget(run, at)) return undefined;
  // A recursion returns at every cell on its way back.
  if (run.frontier?.taking === 'call' && at.children.length > 0) return undefined;
  const looksAround = history.find(at.takenAt + 1, step, (one) =>
    /^(loop|iteration)$/.test(history.siteAt(one).kind),
  );
  if (isBesideTarget(run, at) && looksAround !== undefined) return undefined;
  const swapped = changedInHand(run, at.takenAt, step);
  if (swapped) return swapped;
  // Only the test just before the return can have led to it.
  const decision = lastDecision(history, Math.max(at.takenAt, step - 1), step);
  const end = targetWords(run);
  const line = history.lineAt(step);
  const place = decision?.line === line ? '' : `on line ${decision?.line}, `;
  return {
    kind: 'returns-early',
    step: decision?.step ?? step,
    line: decision?.line,
    cell: at.cell,
    sentence: `Line ${line} returns ${run.answer} at ${cellText(at.cell)}, which is not ${looksAround === undefined ? '' : 'even next to '}${end}${decision ? `: ${place}${decision.words}` : ''}.`,
    relatedLines: [line],
  };
}

/** The variable that took a cell comes to hold another, as a reference into the frontier may. */
function changedInHand(
  { history }: WrongRun,
  takenAt: number,
  last: number,
): Observation | undefined {
  for (const name of history.siteAt(takenAt).assigns) {
    const textAt = (step: number) => history.text(history.variable(name, step) ?? '', step);
    const step = history.find(takenAt + 1, last, (one) => textAt(one) !== textAt(takenAt));
    if (step === undefined || history.steps[step].frame !== history.steps[takenAt].frame) continue;
    if (history.siteAt(step).names.includes(name) || history.lastAssignment(name, step) !== takenAt)
      continue;
    const sentence = `After line ${history.lineAt(step)}, which does not name it, ${code(name)} is ${textAt(step)}. It was ${textAt(takenAt)} when line ${history.lineAt(takenAt)} took it.`;
    return { kind: 'returns-early', step, sentence, relatedLines: [history.lineAt(takenAt)] };
  }
  return undefined;
}

/** A length is returned although an end is a wall, and no route that was followed shows why. */
function ignoredWall(run: WrongRun): Observation | undefined {
  const { history, task, answerStep: step } = run;
  if (history.siteAt(step).kind !== 'return') return undefined;
  const ends = [
    ['start', task.starts],
    ['goal', task.goals],
  ] as const;
  const [end, cells] = ends.find(([, all]) => all.every((cell) => !isOpen(task, cell))) ?? [];
  if (!end || !cells?.length) return undefined;
  const guard = guardBefore(run, step);
  return {
    kind: `blocked-${end}`,
    step,
    sentence: `${returnWords(run)}, although the ${end} ${cellText(cells[0])} is a wall, so there is no path.${originWords(run)}`,
    cell: cells[0],
    relatedLines: guard === undefined ? [] : [history.lineAt(guard)],
  };
}
