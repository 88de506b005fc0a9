// Checks of the tables that code keeps, which need no frontier.

import { allOf } from '../../common/format.ts';
import { cellText, sameCell } from '../../engine/grid.ts';
import type { Cell } from '../../engine/types.ts';
import { indexIn, isAmong, isRemoved, openNeighbours } from '../../problems/task.ts';
import { rowsOf, writesTo } from '../replay/tables.ts';
import { refOf } from '../trace/history.ts';
import type { WrongRun } from './answer.ts';
import type { Observation } from './finding.ts';
import { code, openWords } from './words.ts';

const MOST_CELLS_NAMED = 3;

/** A write to a table whose rows are one list. */
export function findSharedRows(run: WrongRun): Observation | undefined {
  const { history } = run;
  for (const name of history.refsByName.keys()) {
    const rows = rowsOf(run, name);
    for (const { ref, step, change, isInitial } of history.edits) {
      const isWrite = 'at' in change && change.removed === 1 && change.added.length === 1;
      if (isInitial || !isWrite || (rows.get(ref) ?? []).length < 2) continue;
      // The variable may hold several tables in turn, which have rows in common.
      const table = history.items(history.variable(name, step), step);
      const shared = [...table.keys()].filter((row) => refOf(table[row]) === ref);
      if (shared.length < 2) continue;
      const places = shared
        .slice(0, MOST_CELLS_NAMED)
        .map((row) => code(`${name}[${row}][${change.at}]`));
      const made = history.edits.find((edit) => edit.ref === ref)?.step ?? step;
      const { kind, assigns, line } = history.siteAt(made);
      // A table from the top of the file is first seen on a line that did not make it.
      const isMadeHere = kind === 'statement' && assigns.length > 0 && made < step;
      const sentence = `Line ${history.lineAt(step)} writes to one cell, but ${allOf(places)} change together: the rows are one list${isMadeHere ? `, which line ${line} made` : ''}.`;
      return { kind: 'shared-rows', step, sentence, relatedLines: isMadeHere ? [line] : [] };
    }
  }
  return undefined;
}

/** In a finished table of distances, no cell is more than one above a neighbour. */
export function findTableTooLarge(run: WrongRun): Observation | undefined {
  const { history, task, distances } = run;
  if (distances?.kind !== 'table' || task.answer === -1 || run.isTwoEnded) return undefined;
  // With a limit on obstacles, a cell has no one distance.
  if (task.removals !== undefined) return undefined;
  if (typeof run.answer === 'number' && run.answer > 0 && run.answer < task.answer)
    return undefined;
  const writes = writesTo(run, distances.table).filter(({ cell }) => indexIn(task, cell) >= 0);
  if (writes.length === 0) return undefined;
  const isBackward = isAmong(task.goals, writes[0].cell) && !isAmong(task.starts, writes[0].cell);
  const fewestMoves = (cell: Cell) =>
    (isBackward ? task.toGoal : task.fromStart)[indexIn(task, cell)];
  const movesLeft = (cell: Cell) => {
    const distance = fewestMoves(cell);
    const from = isBackward ? 'goal' : 'start';
    return task.movesLeft(cell, { from, moves: distance, walls: distance }) ?? Number.NaN;
  };
  const lastWrite = (cell: Cell) => writes.findLast((one) => sameCell(one.cell, cell));
  const finals = writes.filter((one) => one === lastWrite(one.cell) && movesLeft(one.cell) >= 0);
  for (const { cell, value, step: written } of finals.sort(
    (a, b) => movesLeft(b.cell) - movesLeft(a.cell),
  )) {
    for (const next of openNeighbours(task, cell)) {
      const write = lastWrite(next);
      if (value === undefined || value < 0 || movesLeft(next) !== movesLeft(cell) - 1) continue;
      const isFree = task.countsWalls && !isRemoved(task, cell) && !isRemoved(task, next);
      if (write?.value !== undefined && write.value <= value + (isFree ? 0 : 1)) continue;
      // A search with a frontier may end before its table is full.
      if (!write && run.frontier) continue;
      const step = write?.step ?? Math.max(written, writes[writes.length - 1].step);
      const gives =
        write?.value === undefined
          ? `never gives ${cellText(next)} a distance`
          : `leaves ${cellText(next)} at ${history.text(write.value, step)}`;
      const sentence = `Line ${history.lineAt(step)} ${gives} in ${code(distances.table.name)}, though it is ${openWords(task, next)} and one move from ${cellText(cell)}, which has distance ${history.text(value, step)}.`;
      return { kind: 'table-too-large', step, sentence, cell: next };
    }
  }
  return undefined;
}
