import { grouped } from '../common/format.ts';
import { EXAMPLES, type ExampleName, gridFromRows } from '../engine/examples.ts';
import { indexOf } from '../engine/grid.ts';
import { record } from '../engine/recording.ts';
import { type Run, wayTo } from '../engine/run.ts';
import {
  countOperations,
  type Marking,
  type OperationCounts,
  pathsOf,
  type Walk,
  walkEveryPath,
} from '../engine/study.ts';
import type { FlatGrid } from '../engine/types.ts';
import type { Engine } from '../engine/wasm.ts';

// The questions that the lesson puts to the engine. Prose, figures and film all ask them here.

/** The most steps or entries that one count may take. It keeps the page responsive. */
export const BUDGET = 1_000_000;

const POND = [
  '000000000',
  '000000000',
  '000001000',
  '000001000',
  '000001000',
  '000001000',
  '000000000',
];
const RECTANGLE = ['000100', '010101', '010000'];

export function exampleRun(engine: Engine, name: ExampleName, moves?: 8 | 4): Run {
  const example = EXAMPLES[name];
  return record(engine, gridFromRows(example.rows), { moves: moves ?? example.moves });
}

export function pondRun(engine: Engine): Run {
  return record(engine, gridFromRows(POND), { start: [3, 2], goal: [4, 8] });
}

export function rectangleRun(engine: Engine): Run {
  return record(engine, gridFromRows(RECTANGLE), { moves: 4 });
}

export function emptyGrid(side: number): FlatGrid {
  return { rows: side, cols: side, cells: new Uint8Array(side * side) };
}

/** Every path of the 5 × 5, with the whole trace. */
export function walkFive(engine: Engine): Walk {
  const grid = gridFromRows(EXAMPLES['five-by-five'].rows);
  return walkEveryPath(engine, grid, { budget: BUDGET, recordedVisits: BUDGET });
}

export function walkEmpty(engine: Engine, side: number): Walk {
  return walkEveryPath(engine, emptyGrid(side), { budget: BUDGET });
}

export function workOnEmpty(
  engine: Engine,
  side: number,
  marking: Marking = 'on-push',
): OperationCounts {
  return countOperations(engine, emptyGrid(side), marking, BUDGET);
}

/** Both searches on one empty grid. */
export interface Growth {
  side: number;
  walk: Walk;
  pops: number;
}

export function growthAt(engine: Engine, side: number): Growth {
  return { side, walk: walkEmpty(engine, side), pops: workOnEmpty(engine, side).pops };
}

/** Every shortest path of `four-way`. */
export function tiedPaths(engine: Engine): Int32Array[] {
  const limits = { budget: BUDGET, recordedVisits: BUDGET, shortestOnly: true };
  return pathsOf(
    walkEveryPath(engine, gridFromRows(EXAMPLES['four-way'].rows), limits, { moves: 4 }),
  );
}

/** The cells of the 5 × 5 that the search reached by way of its dead end at the top. */
export function pocketOf(five: Run): number[] {
  const mouth = indexOf(five.grid, [0, 2]);
  return [...five.cells].filter((_, entry) => wayTo(five, entry).includes(mouth));
}

/** The caller's grid once a listing that marks with 1s has made this many entries. */
export function overwritten({ grid, cells }: Run, entries = cells.length): FlatGrid {
  const marked = grid.cells.slice();
  for (const cell of cells.subarray(0, entries)) marked[cell] = 1;
  return { ...grid, cells: marked };
}

/** A count that the budget may have cut short. */
export function countText(count: number, complete: boolean): string {
  return complete ? grouped(count) : `more than ${grouped(count)}`;
}
