// Explains a run that takes too long, by counting what it does.

import { allOf, counted, grouped } from '../../common/format.ts';
import { cellText, sameCell, sizeText } from '../../engine/grid.ts';
import { type QueuedCell, routeTo } from '../replay/frontier.ts';
import { bestOf } from '../replay/layout.ts';
import type { RecognisedSearch } from '../replay/recognise.ts';
import { writesTo } from '../replay/tables.ts';
import { isOpen } from '../replay/task.ts';
import type { Observation } from './finding.ts';
import { code } from './words.ts';

/** A search that expands each cell once runs no line more often than this for each cell and move. */
const RUNS_PER_MOVE = 4;

function groupedBy<T>(items: T[], keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return [...groups.values()];
}

/** The times that one open cell joined the frontier, for the cell that did so most often. */
function mostQueued({ task }: RecognisedSearch, queued: QueuedCell[]): QueuedCell[] {
  const byCell = groupedBy(
    queued.filter(({ cell }) => isOpen(task, cell)),
    ({ cell }) => String(cell),
  );
  return bestOf(byCell, ({ length }) => length)?.best ?? [];
}

/** The innermost loop that the whole second half of a recording was spent in, if that was cut short. */
export function findEndlessLoop(search: RecognisedSearch): Observation | undefined {
  const { history, queued } = search;
  const { steps, recording } = history;
  if (!recording.cutShort) return undefined;
  const half = [...steps.keys()].slice(steps.length >> 1);
  const depth = half.reduce(
    (least, step) => Math.min(least, steps[step].depth),
    Number.POSITIVE_INFINITY,
  );
  const outermost = half.filter((step) => steps[step].depth === depth);
  const loops = [...new Set(outermost.map((step) => steps[step].site))].filter(
    (site) =>
      /^(loop|iteration)$/.test(recording.sites[site].kind) &&
      outermost.every((step) => steps[step].site === site || history.isInLoop(step, site)),
  );
  const [loop] = loops;
  const turns = [...steps.keys()].filter(
    (step) => steps[step].site === loop && !steps[step].resumed,
  );
  const late = turns.filter((step) => step >= half[0]);
  if (late.length < 10) return undefined;

  const { line, names } = recording.sites[loop];
  const textAt = (name: string, step: number) => {
    const value = history.variable(name, step);
    return value === undefined ? undefined : history.text(value, step, 30);
  };
  const steady = names.flatMap((name) => {
    const text = textAt(name, late[0]);
    const isSteady =
      text && !text.includes('…') && late.every((step) => textAt(name, step) === text);
    return isSteady ? `${code(name)} stays ${text}` : [];
  });
  const firstTimes = groupedBy(queued, ({ cell }) => String(cell)).map(([first]) => first.queuedAt);
  const lastNew = turns.filter((step) => step < Math.max(0, ...firstTimes)).length;
  const often = mostQueued(search, queued);
  const isRequeued = often.length > 10;
  const facts = [
    ...(steady.length > 0
      ? [`at each of the last ${grouped(late.length)} tests ${allOf(steady)}`]
      : []),
    ...(isRequeued && lastNew < turns.length / 2
      ? [`no new cell is queued after turn ${Math.max(lastNew, 1)}`]
      : []),
    ...(isRequeued
      ? [
          `line ${history.lineAt(often[often.length - 1].queuedAt)} keeps queueing ${cellText(often[0].cell)}, ${grouped(often.length)} times so far`,
        ]
      : []),
  ];
  return {
    kind: 'endless-loop',
    step: isRequeued ? (turns.find((step) => step > often[1].queuedAt) ?? late[0]) : late[0],
    sentence: `The loop on line ${line} has not ended after ${grouped(turns.length)} turns${facts.length > 0 ? `: ${facts.join(', and ')}` : ''}.`,
    relatedLines: isRequeued ? [history.lineAt(often[1].queuedAt)] : [],
  };
}

export function findWastedWork(search: RecognisedSearch): Observation | undefined {
  return findRepeats(search) ?? findListScan(search);
}

/** Each neighbour may queue a cell once, but a search needs to go on from it only once or twice. */
function findRepeats(search: RecognisedSearch): Observation | undefined {
  const { history, task, queued, frontier, tables } = search;
  const expanded = mostQueued(
    search,
    queued.filter(({ children }) => children.length > 0),
  );
  const often = mostQueued(search, queued);
  if (often.length <= task.moves.length + 1 || expanded.length < 3) return undefined;
  const { cell } = often[0];
  const soFar = history.recording.cutShort
    ? `in the first ${grouped(history.steps.length)} steps on`
    : 'on';
  const grid = `${soFar} this ${sizeText(task.grid)} grid`;
  const writes = tables.flatMap((table) => writesTo(search, table));
  const unmarking = writes.find(({ marks }) => !marks);
  if (frontier?.taking === 'call') {
    const name = code(history.recording.sites[frontier.sites[0]].text);
    const count = `${name} goes on from ${cellText(expanded[0].cell)} ${grouped(expanded.length)} times ${grid}`;
    if (unmarking) {
      const sentence = `Line ${history.lineAt(unmarking.step)} takes each mark back, so one path after another is tried: ${count}.`;
      return {
        kind: 'every-path',
        step: unmarking.step,
        sentence,
        relatedLines: [history.lineAt(expanded[1].queuedAt)],
      };
    }
    const step = expanded[1].queuedAt;
    return {
      kind: 'queued-often',
      step,
      sentence: `Line ${history.lineAt(step)} comes back to the same cells by route after route: ${count}.`,
    };
  }
  const step = often[1].queuedAt;
  const line = history.lineAt(step);
  const count = `${cellText(cell)} is queued ${grouped(often.length)} times ${grid}`;
  const later = writes.filter((one) => one.step > (queued[0].takenAt ?? 0));
  const isLate =
    later.length > 0 && later.every((one) => sameCell(one.cell, search.inHand[one.step]?.cell));
  const why = isLate
    ? ` Line ${history.lineAt(later[0].step)} marks a cell only after it has been taken.`
    : '';
  const isSimple = (one: QueuedCell) =>
    new Set(routeTo(one).map((each) => String(each.cell))).size === routeTo(one).length;
  const isEveryPath =
    writes.length === 0 &&
    new Set(often.map(({ route }) => route?.moves)).size > 1 &&
    queued.every(isSimple);
  return {
    kind: isEveryPath ? 'every-path' : 'queued-often',
    step,
    sentence: `Line ${line} queues the same cells again and again${isEveryPath ? ', once for each path that leads to them' : ''}: ${count}.${why}`,
    relatedLines: writes.slice(-1).map((one) => history.lineAt(one.step)),
  };
}

/** A line that goes through a list which grows with the grid, again and again. */
function findListScan({ history, task }: RecognisedSearch): Observation | undefined {
  const scans = [...history.steps.keys()].flatMap((step) => {
    const { tests, resumed } = history.steps[step];
    // A condition may end before it comes to the part that scans.
    const sites =
      history.siteAt(step).kind === 'branch'
        ? (tests ?? []).map(([site]) => history.recording.sites[site])
        : [history.siteAt(step)];
    return (resumed ? [] : sites).flatMap(({ scans: names = [], line }) =>
      names.flatMap((name) => {
        const value = history.variable(name, step);
        return history.kindOf(value) === 'list'
          ? { step, line, name, size: history.items(value, step).length }
          : [];
      }),
    );
  });
  const cells = task.grid.cells.length;
  const byPlace = groupedBy(scans, ({ line, name }) => `${line} ${name}`);
  const worst = bestOf(byPlace, (all) => all.reduce((sum, { size }) => sum + size, 0))?.best ?? [];
  const largest = bestOf(worst, ({ size }) => size)?.best;
  if (
    !largest ||
    worst.length < cells / 2 ||
    largest.size <= Math.max(task.grid.rows, task.moves.length + 1)
  )
    return undefined;
  const { step, line, name, size } = largest;
  const sentence = `Line ${line} goes through the list ${code(name)} ${grouped(worst.length)} times on this ${sizeText(task.grid)} grid, and that list grows to ${counted(size, 'item')}.`;
  return { kind: 'scans-list', step, line, sentence };
}

/** The line that runs most often, if no search of this grid needs so many runs of one line. */
export function findBusyLine({ history, task }: RecognisedSearch): Observation | undefined {
  const fresh = [...history.steps.keys()].filter((step) => !history.steps[step].resumed);
  const runs =
    bestOf(
      groupedBy(fresh, (step) => history.steps[step].site),
      ({ length }) => length,
    )?.best ?? [];
  const cells = task.grid.cells.length;
  if (runs.length <= cells * task.moves.length * RUNS_PER_MOVE) return undefined;
  const atLeast = history.recording.cutShort ? 'at least ' : '';
  const sentence = `Line ${history.lineAt(runs[0])} runs ${atLeast}${grouped(runs.length)} times on this grid of ${counted(cells, 'cell')}.`;
  return { kind: 'busy-line', step: runs[runs.length >> 1], sentence };
}
