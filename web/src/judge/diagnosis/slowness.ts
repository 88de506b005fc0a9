// Explains a run that takes too long, by counting what it does.

import { counted, grouped } from '../../common/format.ts';
import { cellText, sameCell, sizeText } from '../../engine/grid.ts';
import type { SearchTask } from '../../problems/task.ts';
import { type QueuedCell, routeTo } from '../replay/frontier.ts';
import { bestOf } from '../replay/layout.ts';
import type { RecognisedSearch } from '../replay/recognise.ts';
import { writesTo } from '../replay/tables.ts';
import type { Observation } from './finding.ts';
import { equalKeysWords, groupedBy, mostQueued } from './repeats.ts';
import { code } from './words.ts';

/** A search that expands each cell once runs no line more often than this for each cell and move. */
const RUNS_PER_MOVE = 4;

export function findWastedWork(search: RecognisedSearch): Observation | undefined {
  return findRepeats(search) ?? findCopying(search) ?? findListScan(search);
}

/** A cell is visited once for each number of obstacles that may have been removed. */
function statesOfCell({ removals = 0 }: SearchTask): number {
  return removals + 1;
}

/** Each neighbour may queue a cell once, but a search needs to go on from it only once or twice. */
function findRepeats(search: RecognisedSearch): Observation | undefined {
  const { history, task, queued, frontier, tables } = search;
  const expanded = mostQueued(
    search,
    queued.filter(({ children }) => children.length > 0),
  );
  const often = mostQueued(search, queued);
  if (often.length <= (task.moves.length + 1) * statesOfCell(task) || expanded.length < 3)
    return undefined;
  const { cell } = often[0];
  const soFar = history.recording.cutShort
    ? `in the first ${grouped(history.steps.length)} steps on`
    : 'on';
  const grid = `${soFar} this ${sizeText(task.grid)} grid`;
  const writes = tables.flatMap((table) => writesTo(search, table));
  const unmarking = writes.find(({ marks }) => !marks);
  if (frontier?.taking === 'call') {
    const name = code(history.recording.sites[frontier.sites[0]].text);
    const count = `${name} goes on ${grouped(expanded.length)} times from ${cellText(expanded[0].cell)} ${grid}`;
    if (unmarking) {
      const sentence = `Line ${history.lineAt(unmarking.step)} takes marks back, so one path after another is tried: ${count}.`;
      return {
        kind: 'every-path',
        step: unmarking.step,
        cell: expanded[0].cell,
        sentence,
        relatedLines: [history.lineAt(expanded[1].queuedAt)],
      };
    }
    const step = expanded[1].queuedAt;
    return {
      kind: 'queued-often',
      step,
      cell: expanded[0].cell,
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
    // Marks that are only late never let a cell be queued after it has been taken.
    often.some(({ queuedAt }) => queuedAt > (often[0].doneAt ?? queuedAt)) &&
    new Set(often.map(({ route }) => route?.moves)).size > 1 &&
    queued.every(isSimple);
  return {
    kind: isEveryPath ? 'every-path' : 'queued-often',
    step,
    cell,
    sentence: `Line ${line} queues the same cells again and again${isEveryPath ? ', by one path after another' : ''}: ${count}.${why}${equalKeysWords(search)}`,
    relatedLines: writes.slice(-1).map((one) => history.lineAt(one.step)),
  };
}

/** A helper that is called for cell after cell, and gets a copy of a whole table each time. */
function findCopying({ history, task }: RecognisedSearch): Observation | undefined {
  const { rows, cells } = task.grid;
  const copies = [...history.steps.keys()].flatMap((step) =>
    (history.siteAt(step).copies ?? []).flatMap((name) => {
      const items = history.items(history.variable(name, step), step);
      const isTable =
        items.length >= cells.length / 2 || history.items(items[rows - 1], step).length >= rows;
      return isTable && !history.steps[step].resumed ? { step, name } : [];
    }),
  );
  const byParameter = groupedBy(copies, ({ step, name }) => `${history.steps[step].site} ${name}`);
  const worst = bestOf(byParameter, ({ length }) => length)?.best ?? [];
  if (worst.length < Math.max(cells.length / 2, 2)) return undefined;
  const [{ step, name }] = worst;
  const { line, text } = history.siteAt(step);
  const sentence = `Line ${line} takes ${code(name)} by value, so each call${text && ` of ${code(text)}`} copies all of it: ${history.recording.cutShort ? 'at least ' : ''}${grouped(worst.length)} times on this ${sizeText(task.grid)} grid.`;
  return { kind: 'copies-table', step, sentence };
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
  if (runs.length <= cells * statesOfCell(task) * task.moves.length * RUNS_PER_MOVE)
    return undefined;
  const atLeast = history.recording.cutShort ? 'at least ' : '';
  const sentence = `Line ${history.lineAt(runs[0])} runs ${atLeast}${grouped(runs.length)} times on this grid of ${counted(cells, 'cell')}.`;
  return { kind: 'busy-line', step: runs[runs.length >> 1], sentence };
}
