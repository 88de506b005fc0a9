import { grouped } from '../common/format.ts';
import { EXAMPLES, type ExampleName, gridFromRows } from '../engine/examples.ts';
import { indexOf } from '../engine/grid.ts';
import { type Marking, record } from '../engine/recording.ts';
import { type Run, wayTo } from '../engine/run.ts';
import {
  countOperations,
  type OperationCounts,
  pathsOf,
  type Walk,
  walkEveryPath,
} from '../engine/study.ts';
import type { FlatGrid } from '../engine/types.ts';
import type { Engine } from '../engine/wasm.ts';

// The searches and counts behind the lesson. The text, the figures and the film all share them.

/** The most steps or entries that one count may take. It keeps the page responsive. */
export const STEP_LIMIT = 1_000_000;

const RIPPLE_GRID = [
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

export function rippleRun(engine: Engine): Run {
  return record(engine, gridFromRows(RIPPLE_GRID), { start: [3, 2], goal: [4, 8] });
}

export function rectangleRun(engine: Engine): Run {
  return record(engine, gridFromRows(RECTANGLE), { moves: 4 });
}

export function emptyGrid(side: number): FlatGrid {
  return { rows: side, cols: side, cells: new Uint8Array(side * side) };
}

/** Every path of the 5 × 5, with the whole trace. */
export function allPathsOfFive(engine: Engine): Walk {
  const grid = gridFromRows(EXAMPLES['five-by-five'].rows);
  return walkEveryPath(engine, grid, { budget: STEP_LIMIT, recordedVisits: STEP_LIMIT });
}

export function allPathsOfEmpty(engine: Engine, side: number): Walk {
  return walkEveryPath(engine, emptyGrid(side), { budget: STEP_LIMIT });
}

export function countWorkOnEmpty(
  engine: Engine,
  side: number,
  marking: Marking = 'onPush',
): OperationCounts {
  return countOperations(engine, emptyGrid(side), marking, STEP_LIMIT);
}

/** The work that DFS and BFS each do on one empty grid. */
export interface Growth {
  side: number;
  walk: Walk;
  pops: number;
}

export function growthAt(engine: Engine, side: number): Growth {
  return { side, walk: allPathsOfEmpty(engine, side), pops: countWorkOnEmpty(engine, side).pops };
}

/** Every shortest path of `four-way`. */
export function tiedPaths(engine: Engine): Int32Array[] {
  const limits = { budget: STEP_LIMIT, recordedVisits: STEP_LIMIT };
  const walk = walkEveryPath(engine, gridFromRows(EXAMPLES['four-way'].rows), limits, { moves: 4 });
  return pathsOf(walk).filter((path) => path.length === Math.min(...walk.lengths));
}

/** The cells of the 5 × 5 that the search reached by way of its dead end at the top. */
export function pocketOf(five: Run): number[] {
  const entrance = indexOf(five.grid, [0, 2]);
  return [...five.cells].filter((_, entry) => wayTo(five, entry).includes(entrance));
}

/** The caller's grid once a listing that marks with 1s has made this many entries. */
export function overwritten({ grid, cells }: Run, entries = cells.length): FlatGrid {
  const marked = grid.cells.slice();
  for (const cell of cells.subarray(0, entries)) marked[cell] = 1;
  return { ...grid, cells: marked };
}

/** Formats a count, with "more than" if it stopped at the step limit. */
export function countText(count: number, complete: boolean): string {
  return complete ? grouped(count) : `more than ${grouped(count)}`;
}
