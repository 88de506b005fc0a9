// Checks for a search that has no goal, and must get to every cell by a shortest route.

import { counted } from '../../common/format.ts';
import { cellAt, cellText, sameCell, sizeText } from '../../engine/grid.ts';
import type { Cell } from '../../engine/types.ts';
import type { Answer } from '../../problems/input.ts';
import { indexIn, isOpen, openNeighbours } from '../../problems/task.ts';
import type { QueuedCell } from '../replay/frontier.ts';
import { bestOf } from '../replay/layout.ts';
import { type CellWrite, rowsOf, writesTo } from '../replay/tables.ts';
import { returnWords, type WrongRun } from './answer.ts';
import { findMiscount } from './counting.ts';
import { findBadStep } from './false-path.ts';
import type { Observation } from './finding.ts';
import { findLostNeighbour } from './lost-neighbour.ts';
import { leftWaiting, skipped, takenTooSoon } from './missed-path.ts';
import { code, valueWords, wordsOf } from './words.ts';

const BY_ROW_AND_COLUMN = { row: '.0', col: '.1', margin: 0 };

/** `table` is the answer, if that is a table. */
export function findUnfilled(run: WrongRun, table?: Answer[][]): Observation | undefined {
  const { task } = run;
  const reachable = [...task.fromStart.keys()]
    .filter((index) => task.fromStart[index] >= 0)
    .sort((a, b) => task.fromStart[a] - task.fromStart[b])
    .map((index) => cellAt(task.grid, index));
  if (typeof task.expected === 'number') {
    return findBadStep(run, run.queued) ?? wrongNumber(run, reachable);
  }
  if (!table?.length) return undefined;
  const { rows, cols } = task.grid;
  if (table.length !== rows || table.some(({ length }) => length !== cols)) {
    const sentence = `${returnWords(run)}, but the answer must be ${sizeText(task.grid)}, like the matrix.`;
    return { kind: 'wrong-return', step: run.answerStep, sentence };
  }
  const cell = reachable.find((one) => table[one[0]][one[1]] !== distanceOf(run, one));
  if (!cell) return undefined;
  const value = table[cell[0]][cell[1]];
  return (
    findBadStep(run, run.queued) ??
    (distanceOf(run, cell) > 0 ? lostOnTheWay(run, cell) : undefined) ??
    wrongEntry(run, cell, value)
  );
}

function distanceOf({ task }: WrongRun, cell: Cell): number {
  return task.fromStart[indexIn(task, cell)];
}

/** The entry by which a cell was reached from a start in the fewest moves, and that went farthest. */
function bestEntry(run: WrongRun, cell: Cell): QueuedCell | undefined {
  const entries = run.queued.filter(
    (one) =>
      sameCell(one.cell, cell) &&
      one.route?.from === 'start' &&
      one.route.moves === distanceOf(run, cell),
  );
  return bestOf(entries, ({ takenAt, children }) => 1 + Math.sign(takenAt ?? 0) + children.length)
    ?.best;
}

function rootsOf({ queued }: WrongRun): QueuedCell[] {
  return queued.filter(({ route }) => route?.moves === 0);
}

function beginsAtStarts(run: WrongRun): boolean {
  const roots = rootsOf(run);
  return roots.length > 0 && roots.every(({ route }) => route?.from === 'start');
}

/** A cell that no path leads to is given the value of a start. */
function cutOffCell(run: WrongRun): Observation | undefined {
  const { history, task } = run;
  const isCutOff = (cell: Cell) => isOpen(task, cell) && distanceOf(run, cell) < 0;
  const [name] = history.siteAt(0).assigns;
  const startValue = task.grid.cells[task.fromStart.indexOf(0)];
  const write = writesTo(run, { name, layout: BY_ROW_AND_COLUMN }).find(
    ({ cell, value }) => isCutOff(cell) && value === startValue,
  );
  if (!write) return undefined;
  const { step, cell } = write;
  const sentence = `Line ${history.lineAt(step)} sets ${code(`${name}[${cell[0]}][${cell[1]}]`)} to ${startValue}, though no path leads there from ${wordsOf(task).start}.`;
  return { kind: 'illegal-move', step, sentence, cell };
}

function wrongNumber(run: WrongRun, reachable: Cell[]): Observation | undefined {
  const { task, queued } = run;
  if (task.answer === -1) return cutOffCell(run);
  if (!beginsAtStarts(run)) return sameRound(run);
  // Code that returns before it searches is explained by that return.
  if (queued.every(({ takenAt }) => takenAt === undefined)) return undefined;
  const lost = reachable.find((cell) => distanceOf(run, cell) > 0 && !bestEntry(run, cell));
  if (lost) return lostOnTheWay(run, lost);
  return findMiscount({ ...run, answeredAt: undefined, targets: reachable.slice(-1) });
}

/** Goes back along a shortest route to where the search left it, and asks why it did. */
function lostOnTheWay(run: WrongRun, cell: Cell): Observation | undefined {
  const { task, queued } = run;
  if (!beginsAtStarts(run) || bestEntry(run, cell)) return undefined;
  if (distanceOf(run, cell) === 0) return missingStart(run, cell);
  const nearer = openNeighbours(task, cell).filter(
    (one) => distanceOf(run, one) === distanceOf(run, cell) - 1,
  );
  const entries = nearer.flatMap((one) => bestEntry(run, one) ?? []);
  const from = entries.find(({ takenAt }) => takenAt !== undefined) ?? entries[0];
  if (!from) return lostOnTheWay(run, nearer[0]);
  const longer = queued.find((one) => one.route && sameCell(one.cell, cell));
  const tooSoon = longer && takenTooSoon(run, longer, from);
  if (from.takenAt === undefined)
    return tooSoon ?? leftWaiting({ ...run, answeredAt: undefined }, from);
  return tooSoon ?? skipped(run, from) ?? findLostNeighbour(run, from, cell);
}

function missingStart(run: WrongRun, cell: Cell): Observation {
  const { history, task, frontier } = run;
  const roots = rootsOf(run);
  const { queuedAt: step, cell: begun } = roots[roots.length - 1];
  const verb = frontier?.taking === 'call' ? 'begins at' : 'queues';
  const sentence = `Line ${history.lineAt(step)} ${verb} ${cellText(begun)}, but the search never begins at ${cellText(cell)}, which is ${wordsOf(task).start} too.`;
  return { kind: 'never-queued', step, sentence, cell };
}

/** In code that sweeps the grid once for each ring, two rings are written in one sweep. */
function sameRound(run: WrongRun): Observation | undefined {
  const { history, task, tables, answer, answerStep } = run;
  const { names } = history.siteAt(answerStep);
  const counters = names.filter((name) => history.variable(name, answerStep) === answer);
  if (tables.length === 0 || counters.length !== 1 || Number(answer) > task.answer)
    return undefined;
  const countAt = ({ step }: CellWrite) => history.variable(counters[0], step);
  const writes = writesTo(run, tables[0]).filter(({ cell }) => distanceOf(run, cell) > 0);
  for (const [index, write] of writes.entries()) {
    const { step, cell } = write;
    const before = writes
      .slice(0, index)
      .find((one) => distanceOf(run, one.cell) === distanceOf(run, cell) - 1);
    if (!before || typeof countAt(write) !== 'number' || countAt(before) !== countAt(write))
      continue;
    const sentence = `Line ${history.lineAt(step)} changes ${cellText(cell)} while ${code(counters[0])} is still ${countAt(write)}, as it was for ${cellText(before.cell)}, which is one move nearer to ${wordsOf(task).start}.`;
    return { kind: 'wrong-count', step, sentence, cell };
  }
  return undefined;
}

/** Where the table that is returned got a wrong number. */
function wrongEntry(run: WrongRun, cell: Cell, value: Answer): Observation {
  const { history, task, answerStep } = run;
  const { start } = wordsOf(task);
  const distance = distanceOf(run, cell);
  const right =
    distance === 0
      ? `that cell is ${start} itself`
      : `that cell is ${counted(distance, 'move')} from ${start}`;
  const { text, line } = history.siteAt(answerStep);
  const unexplained: Observation = {
    kind: 'wrong-return',
    step: answerStep,
    sentence: `Line ${line} returns a table with ${value} at ${cellText(cell)}, but ${right}.`,
    cell,
  };
  if (rowsOf(run, text).size === 0) return unexplained;

  const place = code(`${text}[${cell[0]}][${cell[1]}]`);
  const writes = writesTo(run, { name: text, layout: BY_ROW_AND_COLUMN }).filter((one) =>
    sameCell(one.cell, cell),
  );
  // A line that writes the same number again did not make it wrong.
  const last = writes[writes.findLastIndex((one) => one.value !== value) + 1];
  if (!last) {
    const made = history.lastAssignment(text, answerStep);
    if (writes.length > 0 || made === undefined) return unexplained;
    const sentence = `Line ${line} returns ${place} as ${value}, but ${right}. No line has changed it since ${code(text)} got its value on line ${history.lineAt(made)}.`;
    return { ...unexplained, sentence, relatedLines: [history.lineAt(made)] };
  }
  const { step } = last;
  const sound = writes.find((one) => one.value === distance);
  const { names, assigns } = history.siteAt(step);
  const values = valueWords(
    history,
    names.filter((name) => !assigns.includes(name)),
    step,
  );
  const more = sound
    ? ` Line ${history.lineAt(sound.step)} had already made it ${distance}.`
    : `${values && ` Here ${values}.`} No later line corrects it.`;
  const sentence = `Line ${history.lineAt(step)} sets ${place} to ${value}, but ${right}.${more}`;
  return { kind: 'wrong-distance', step, sentence, cell };
}
