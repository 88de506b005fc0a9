// Why a cell did not queue a neighbour that lies on a shortest path.

import { allOf } from '../../common/format.ts';
import { cellText, sameCell } from '../../engine/grid.ts';
import type { Cell } from '../../engine/types.ts';
import type { QueuedCell } from '../replay/frontier.ts';
import {
  gridIndices,
  learnNeighbours,
  type NeighbourRule,
  neighboursTried,
} from '../replay/neighbours.ts';
import { writesTo } from '../replay/tables.ts';
import type { WrongRun } from './answer.ts';
import type { Observation } from './finding.ts';
import { code, lastDecision, lengthWords } from './words.ts';

const MOST_CELLS_NAMED = 3;

export function findLostNeighbour(
  run: WrongRun,
  from: QueuedCell,
  cell: Cell,
): Observation | undefined {
  const { history, frontier } = run;
  let lookedAt: number | undefined;
  const rules = learnNeighbours(run, from.cell);
  const isCached = frontier?.sites.some((site) => history.recording.sites[site].isWrapped);
  // A cache may have answered for the neighbour, and that leaves no trace.
  if (isCached) return undefined;
  if (rules.length === 0) {
    const tried = gridIndices(run).flatMap((rule) => neighboursTried(run, rule, from));
    lookedAt = tried.find((one) => sameCell(one.cell, cell))?.step;
  }
  for (const rule of rules) {
    const tried = neighboursTried(run, rule, from);
    lookedAt = tried.find((one) => one.cell && sameCell(one.cell, cell))?.step;
    if (lookedAt === undefined) {
      const last = tried.at(-1)?.step;
      return last === undefined
        ? neverQueued(run, from, cell)
        : (leftEarly(run, from, cell, last) ?? neverTried(run, rule, from, cell, last));
    }
    // The move was tried. If a test ends it before the neighbour is worked out, that test is the cause.
    const end = endOfTurn(run, lookedAt);
    const jumps = /^(continue|break|return)$/.test(history.siteAt(end).kind);
    if (rule.isMove && (jumps || history.siteAt(end).kind === 'branch')) {
      const isNamed = rules.some(
        (other) =>
          !other.isMove &&
          neighboursTried(run, other, from).some(
            ({ step }) => step > (lookedAt ?? 0) && step <= end,
          ),
      );
      if (!isNamed) break;
    }
  }
  return (
    (lookedAt === undefined ? undefined : turnedAway(run, from, cell, lookedAt)) ??
    neverQueued(run, from, cell)
  );
}

/** The last step of the turn of a loop, or of the call, in which a step lies. */
function endOfTurn({ history }: WrongRun, first: number): number {
  const { frame, depth, site } = history.steps[first];
  const { kind, loop } = history.siteAt(first);
  const turn = kind === 'loop' || kind === 'iteration' ? site : loop;
  const isPast = (step: number) => {
    const now = history.steps[step];
    if (now.frame !== frame) return now.depth <= depth;
    return turn !== undefined && !history.isInLoop(step, turn);
  };
  return (history.find(first + 1, history.steps.length - 1, isPast) ?? history.steps.length) - 1;
}

function leftEarly(
  run: WrongRun,
  from: QueuedCell,
  cell: Cell,
  lastTried: number,
): Observation | undefined {
  const { history } = run;
  const { frame } = history.steps[lastTried];
  const isExit = (at: number) => {
    const { kind, loop } = history.siteAt(at);
    return (
      history.steps[at].frame === frame &&
      loop !== undefined &&
      (kind === 'break' || kind === 'return')
    );
  };
  const step = history.findLast(from.takenAt ?? 0, from.doneAt ?? 0, isExit);
  if (step === undefined) return undefined;
  const verb = history.siteAt(step).kind === 'break' ? 'leaves the loop' : 'returns';
  const sentence = `Line ${history.lineAt(step)} ${verb} before ${cellText(cell)} has been tried from ${cellText(from.cell)}, and the shortest path goes that way.`;
  return { kind: 'never-tried', step, sentence };
}

function neverTried(
  run: WrongRun,
  rule: NeighbourRule,
  from: QueuedCell,
  cell: Cell,
  step: number,
): Observation {
  const { history } = run;
  const move: Cell = [cell[0] - from.cell[0], cell[1] - from.cell[1]];
  const isPlain = 'row' in rule.layout && rule.layout.margin === 0;
  const names = `${allOf(rule.names.map(code))} ${rule.names.length > 1 ? 'are' : 'is'}`;
  const never = isPlain ? `: ${names} never ${cellText(rule.isMove ? move : cell)}` : '';
  // A helper's parameters are named where it is called.
  const at = history.siteAt(step).kind === 'function' ? (history.callerOf(step) ?? step) : step;
  const sentence = `From ${cellText(from.cell)}, line ${history.lineAt(at)} never tries ${cellText(cell)}, which is open and one move away${never}.`;
  return {
    kind: 'never-tried',
    step: at,
    sentence,
    relatedLines: rule.names.flatMap((name) =>
      history.lineAt(history.lastAssignment(name, step) ?? step),
    ),
  };
}

function turnedAway(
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
    return { kind: 'goal-missed', step: end, sentence };
  }
  const decision = lastDecision(history, lookedAt, end);
  if (!decision || queued.some(({ queuedAt }) => queuedAt >= lookedAt && queuedAt <= end))
    return undefined;
  const { step, line, words } = decision;
  const earlier = queued.find((one) => one.queuedAt < step && sameCell(one.cell, cell));
  const marks = tables
    .flatMap((table) => writesTo(run, table))
    .filter((one) => one.marks && one.step <= end && sameCell(one.cell, cell));
  if (!earlier && marks.length > 0) {
    const marking = marks[0].step;
    const then = marking < step ? `. Line ${line} later turns ${where} away: ${words}` : '';
    const instead = queued.find(({ queuedAt }) => Math.abs(queuedAt - marking) === 1);
    const what = instead
      ? `, but it is ${cellText(instead.cell)} that is queued`
      : ' without queueing it';
    const sentence = `Line ${history.lineAt(marking)} marks ${where}${what}${then}.`;
    return { kind: 'never-queued', step: marking, sentence, relatedLines: [line] };
  }
  if (history.find(step + 1, end, (at) => history.siteAt(at).kind === 'statement') !== undefined)
    return undefined;
  if (!earlier) {
    const sentence = `Line ${line} turns ${where} away, though it is open and has not been queued: ${words}.`;
    return { kind: 'turned-away', step, line, sentence };
  }
  if (
    !earlier.route ||
    earlier.route.from !== from.route?.from ||
    earlier.route.moves <= from.route.moves + 1
  )
    return undefined;
  const [before, now] = [earlier.route.moves, from.route.moves + 1].map((moves) =>
    lengthWords(task, moves),
  );
  const sentence = `Line ${line} turns ${where} away, though it was queued by a route of ${before} and this one has only ${now}: ${words}.`;
  return {
    kind: 'turned-away',
    step,
    line,
    sentence,
    relatedLines: [
      history.lineAt(earlier.parent?.takenAt ?? step),
      history.lineAt(earlier.queuedAt),
    ],
  };
}

/** What can be said when it is not known which variables name the neighbours. */
function neverQueued(run: WrongRun, from: QueuedCell, cell: Cell): Observation | undefined {
  const { history, frontier } = run;
  const { takenAt = 0, doneAt = 0, children } = from;
  const [here, there] = [from.cell, cell].map(cellText);
  const [does, done] = frontier?.taking === 'call' ? ['goes to', 'visited'] : ['queues', 'queued'];
  const last = children.at(-1);
  const jump = history.findLast(
    takenAt,
    doneAt,
    (step) => run.inHand[step] === from && history.siteAt(step).kind === 'break',
  );
  if (jump !== undefined) {
    const sentence = `Line ${history.lineAt(jump)} leaves the loop, and ${there} is not ${done} from ${here}, though it is open and lies on a shortest path.`;
    return { kind: 'never-queued', step: jump, sentence };
  }
  if (last) {
    const others = [...new Set(children.map((one) => cellText(one.cell)))];
    const sentence = `From ${here} the code ${does} ${others.length > MOST_CELLS_NAMED ? `${others.length} cells` : allOf(others)}, last on line ${history.lineAt(last.queuedAt)}, but not ${there}, which is open and lies on a shortest path.`;
    return { kind: 'never-queued', step: last.queuedAt, sentence };
  }
  const fact = `Nothing is ${done} from ${here}, though ${there} is open and one move away`;
  const decision = lastDecision(history, takenAt, doneAt);
  const isAboutNeighbour =
    decision && history.siteAt(decision.step).loop !== history.siteAt(takenAt).loop;
  if (!isAboutNeighbour)
    return {
      kind: 'never-queued',
      step: takenAt,
      sentence: `Line ${history.lineAt(takenAt)} takes ${here}. ${fact}.`,
    };
  const { step, line, words } = decision;
  return {
    kind: 'never-queued',
    step,
    line,
    sentence: `${fact}. In the last test, on line ${line}, ${words}.`,
  };
}
