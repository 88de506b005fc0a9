// Why a cell did not queue a neighbour that lies on a shortest path.

import { allOf } from '../../common/format.ts';
import { cellText, sameCell } from '../../engine/grid.ts';
import type { Cell } from '../../engine/types.ts';
import type { QueuedCell } from '../replay/frontier.ts';
import { bestOf, cellIn, fieldsOf } from '../replay/layout.ts';
import {
  gridIndices,
  learnNeighbours,
  type NeighbourRule,
  neighboursTried,
} from '../replay/neighbours.ts';
import { refsOf } from '../replay/worklist.ts';
import type { WrongRun } from './answer.ts';
import { lastDecision } from './decisions.ts';
import type { Observation } from './finding.ts';
import { leftEarly, neverTried } from './never-tried.ts';
import { endOfTurn, turnedAway } from './turned-away.ts';
import { code, openWords, wordsOf } from './words.ts';

const MOST_CELLS_NAMED = 3;

export function findLostNeighbour(
  run: WrongRun,
  from: QueuedCell,
  cell: Cell,
): Observation | undefined {
  const { history, frontier } = run;
  // A cache may have answered for the neighbour, and that leaves no trace.
  if (frontier?.sites.some((site) => history.recording.sites[site].isWrapped)) return undefined;
  return (
    unreadEntry(run, from, cell) ??
    followNeighbour(run, from, cell) ??
    addedElsewhere(run, from, cell) ??
    neverQueued(run, from, cell)
  );
}

/** Follows a neighbour from its move to its cell, as far as the code came with it. */
function followNeighbour(run: WrongRun, from: QueuedCell, cell: Cell): Observation | undefined {
  const triedBy = (rule: NeighbourRule) => neighboursTried(run, rule, from);
  const stepOf = (rule: NeighbourRule) =>
    triedBy(rule).find((one) => sameCell(one.cell, cell))?.step;
  const indices = gridIndices(run);
  const indexedAt = indices.map(stepOf).find((step) => step !== undefined);
  const missedBy = (rule: NeighbourRule | undefined) => {
    // A helper may have looked at the cell, and left it out of what it handed back.
    if (indexedAt !== undefined) return turnedAway(run, from, cell, indexedAt);
    const last = rule && triedBy(rule).at(-1)?.step;
    if (!rule || last === undefined) return undefined;
    return leftEarly(run, from, cell, last) ?? neverTried(run, rule, from, cell);
  };

  const rules = learnNeighbours(run, from.cell);
  let lookedAt: number | undefined;
  for (const rule of rules) {
    const step = stepOf(rule);
    if (step === undefined) return missedBy(rule);
    lookedAt = step;
    // If a test ends the move before the neighbour is worked out, that test is the cause.
    const end = endOfTurn(run, step);
    const isEnded = /^(continue|break|return|branch)$/.test(run.history.siteAt(end).kind);
    const isWorkedOut = rules.some(
      (other) => !other.isMove && triedBy(other).some((one) => one.step > step && one.step <= end),
    );
    if (rule.isMove && isEnded && !isWorkedOut) break;
  }
  if (lookedAt !== undefined) return turnedAway(run, from, cell, lookedAt);
  // Indices that are set only once for a cell are its own, and not those of its neighbours.
  const isRepeated = (rule: NeighbourRule) => triedBy(rule).filter((one) => one.cell).length - 1;
  return missedBy(bestOf(indices, isRepeated)?.best);
}

/** Something was added to the frontier that is no cell, so it cannot be said what was not queued. */
function unreadEntry(
  { history, frontier, task }: WrongRun,
  { cell: from, takenAt = 0, doneAt = 0, children }: QueuedCell,
  cell: Cell,
): Observation | undefined {
  if (!frontier || children.length > 0) return undefined;
  const refs = refsOf(history, frontier.names);
  const edit = history.edits.find(
    ({ ref, step, added, removed, isInitial }) =>
      refs.has(ref) &&
      !isInitial &&
      step > takenAt &&
      step <= doneAt &&
      added.length > removed.length,
  );
  if (!edit) return undefined;
  const { step, added } = edit;
  const entry = code(added.map((value) => history.text(value, step)).join(', '));
  const sentence = `From ${cellText(from)}, line ${history.lineAt(step)} queues ${entry}, and ${wordsOf(task).path} goes on to ${cellText(cell)}.`;
  return { kind: 'never-queued', step, sentence, cell };
}

/** The neighbour was put in a list, such as that of the next ring, which never became the frontier. */
function addedElsewhere(run: WrongRun, from: QueuedCell, cell: Cell): Observation | undefined {
  const { history, task, frontier, queued, inHand } = run;
  if (!frontier?.names.length || queued.some((one) => sameCell(one.cell, cell))) return undefined;
  for (const { ref, step, added, removed, isInitial } of history.edits) {
    if (inHand[step] !== from || isInitial || removed.length > 0 || added.length !== 1) continue;
    const fields = fieldsOf(history, added[0], step);
    const isLikeEntry = history.kindOf({ ref }) === 'list' && fields.size === from.fields.size;
    if (!isLikeEntry || !sameCell(cellIn(fields, frontier.layout, task.grid), cell)) continue;
    const name = history.siteAt(step).names.find((one) => history.refsByName.get(one)?.has(ref));
    if (!name || frontier.names.includes(name)) continue;
    const sentence = `Line ${history.lineAt(step)} adds ${cellText(cell)} to ${code(name)}, but it never gets into ${code(frontier.names[0])}, which line ${history.lineAt(from.takenAt ?? step)} takes cells from.`;
    return { kind: 'never-queued', step, sentence, cell };
  }
  return undefined;
}

/** What can be said when it is not known which variables name the neighbours. */
function neverQueued(run: WrongRun, from: QueuedCell, cell: Cell): Observation | undefined {
  const { history, frontier } = run;
  const { takenAt = 0, doneAt = 0, children } = from;
  const [here, there] = [from.cell, cell].map(cellText);
  const [does, done] = frontier?.taking === 'call' ? ['goes to', 'visited'] : ['queues', 'queued'];
  const [open, { path }] = [openWords(run.task, cell), wordsOf(run.task)];
  const last = children.at(-1);
  const jump = history.findLast(
    takenAt,
    doneAt,
    (step) => run.inHand[step] === from && history.siteAt(step).kind === 'break',
  );
  if (jump !== undefined) {
    const sentence = `Line ${history.lineAt(jump)} leaves the loop, and ${there} is not ${done} from ${here}, though it is ${open} and lies on ${path}.`;
    return { kind: 'never-queued', step: jump, sentence, cell };
  }
  if (last) {
    const others = [...new Set(children.map((one) => cellText(one.cell)))];
    const sentence = `From ${here} the code ${does} ${others.length > MOST_CELLS_NAMED ? `${others.length} cells` : allOf(others)}, last on line ${history.lineAt(last.queuedAt)}, but not ${there}, which is ${open} and lies on ${path}.`;
    return { kind: 'never-queued', step: last.queuedAt, sentence, cell };
  }
  const fact = `Nothing is ${done} from ${here}, though ${there} is ${open} and one move away`;
  // The tests after the loop over the neighbours are about other things.
  const isLoop = (step: number) => /^(loop|iteration)$/.test(history.siteAt(step).kind);
  const loop = history.find(takenAt + 1, doneAt, isLoop);
  const isInside = (step: number) =>
    loop !== undefined && history.isInLoop(step, history.steps[loop].site);
  const end = history.findLast(takenAt, doneAt, isInside) ?? doneAt;
  const decision =
    lastDecision(history, loop ?? takenAt, end) ?? lastDecision(history, end, doneAt);
  if (
    !decision ||
    (loop === undefined && history.siteAt(decision.step).loop === history.siteAt(takenAt).loop)
  ) {
    const step = loop ?? takenAt;
    const line = history.lineAt(step);
    const sentence =
      loop === undefined
        ? `Line ${line} takes ${here}. ${fact}.`
        : `${fact}. The loop on line ${line} adds nothing.`;
    return { kind: 'never-queued', step, sentence, cell };
  }
  const { step, line, words } = decision;
  const isAfterLoop = loop !== undefined && step > end;
  const when = isAfterLoop
    ? `The test on line ${line} runs only after the loop on line ${history.lineAt(loop)} has ended, when`
    : `The last time that line ${line} is tested,`;
  return { kind: 'never-queued', step, line, cell, sentence: `${fact}. ${when} ${words}.` };
}
