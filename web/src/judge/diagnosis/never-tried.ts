// A neighbour that the code never looked at.

import { allOf } from '../../common/format.ts';
import { cellText } from '../../engine/grid.ts';
import type { Cell } from '../../engine/types.ts';
import type { QueuedCell } from '../replay/frontier.ts';
import { type NeighbourRule, neighboursTried } from '../replay/neighbours.ts';
import type { WrongRun } from './answer.ts';
import type { Observation } from './finding.ts';
import { code, openWords, wordsOf } from './words.ts';

export function leftEarly(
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
  const sentence = `Line ${history.lineAt(step)} ${verb} before ${cellText(cell)} has been tried from ${cellText(from.cell)}, and ${wordsOf(run.task).path} goes that way.`;
  return { kind: 'never-tried', step, sentence, cell };
}

export function neverTried(
  run: WrongRun,
  rule: NeighbourRule,
  from: QueuedCell,
  cell: Cell,
): Observation | undefined {
  const { history } = run;
  const { layout, names, isMove } = rule;
  const tried = neighboursTried(run, rule, from);
  const last = tried.at(-1)?.step;
  if (last === undefined) return undefined;
  const wanted: Cell = isMove ? [cell[0] - from.cell[0], cell[1] - from.cell[1]] : cell;
  const isPlain = 'row' in layout && layout.margin === 0;
  const inHand = [...history.steps.keys()].filter((step) => run.inHand[step] === from);
  const holds = (axis: number, step: number) =>
    history.variable(names[axis] ?? '', step) === wanted[axis];
  const uses = (step: number) => names.every((name) => history.siteAt(step).names.includes(name));
  // The variables may also be set on lines that no neighbour was seen to come from.
  if (
    inHand.some(
      (step) => holds(0, step) && holds(1, step) && uses(step) && history.steps[step].tests,
    )
  )
    return undefined;
  // If the row alone or the column alone is never right, the line that gives it is at fault.
  const missed = [0, 1].filter(
    (axis) =>
      !inHand.some(
        (step) => holds(axis, step) && history.siteAt(step).assigns.includes(names[axis]),
      ),
  );
  const axis =
    isPlain && layout.row === `.${names[0]}` && layout.col === `.${names[1]}` && missed.length === 1
      ? missed[0]
      : undefined;
  const source = axis === undefined ? last : (history.lastAssignment(names[axis], last) ?? last);
  const never =
    axis === undefined
      ? `${allOf(names.map(code))} ${names.length > 1 ? 'are' : 'is'} never ${cellText(wanted)}`
      : `${code(names[axis])} is never ${wanted[axis]}`;
  // A helper's parameters are named where it is called.
  const step =
    history.siteAt(source).kind === 'function' ? (history.callerOf(source) ?? source) : source;
  // Moves that are written out one by one are all to blame alike.
  const callLines = tried.map((one) => history.lineAt(history.callerOf(one.step) ?? one.step));
  const isSpread = step !== source && new Set(callLines).size > 1;
  const subject = isSpread
    ? `the calls up to line ${history.lineAt(step)} never try`
    : `line ${history.lineAt(step)} never tries`;
  const setAt = names.map((name) => history.lastAssignment(name, last) ?? last);
  const lists = listsBehind(run, from, axis === undefined ? [...setAt, step] : [step]);
  const listed = lists.map(({ name, line }) => `${code(name)} on line ${line}`);
  const origin = lists.length > 0 ? ` The moves come from ${allOf(listed)}.` : '';
  // A loop that does nothing but go through one list leaves only that list to blame.
  const isWholeList = isMove && lists[0]?.name === history.siteAt(step).text;
  return {
    kind: 'never-tried',
    step,
    line: isWholeList ? lists[0].line : history.lineAt(step),
    cell,
    sentence: `From ${cellText(from.cell)}, ${subject} ${cellText(cell)}, which is ${openWords(run.task, cell)} and one move away${isPlain ? `: ${never}` : ''}.${origin}`,
    relatedLines: [
      history.lineAt(step),
      ...lists.map(({ line }) => line),
      ...setAt.map((at) => history.lineAt(at)),
    ],
  };
}

/** The lists that some steps or their loops read, and that were written out in the code as numbers. */
function listsBehind(
  { history }: WrongRun,
  from: QueuedCell,
  steps: number[],
): { name: string; line: number }[] {
  const read = steps.flatMap((step) => {
    const { names, loop, kind } = history.siteAt(step);
    const isInner = kind !== 'iteration' && loop !== history.siteAt(from.takenAt ?? step).loop;
    return isInner && loop !== undefined
      ? [...names, ...history.recording.sites[loop].names]
      : names;
  });
  return [...new Set(read)].flatMap((name) => {
    const made = history.lastAssignment(name, Math.max(...steps));
    const declared = history.recording.sites.find(
      ({ kind, assigns }) => kind === 'declaration' && assigns.includes(name),
    );
    const site = made === undefined ? declared : history.siteAt(made);
    if (!site) return [];
    const { text, line } = site;
    return /(=\s*[[({]|[\w\]] ?\{)[-+\d\s,()[\]{}]*-1[-+\d\s,()[\]{};…]*$/.test(text)
      ? { name, line }
      : [];
  });
}
