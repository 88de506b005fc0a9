// The searches that the lesson compares with BFS.

import type { MainModule } from '#wasm';
import { sizeOf } from './grid.ts';
import { type Marking, search } from './recording.ts';
import type { Grid, Options } from './types.ts';
import type { Engine } from './wasm.ts';

/** In a trace: the walk returns to the cell before. */
export const STEP_BACK = -1;

export interface WalkLimits {
  /** The most times that the walk may step on a cell. */
  budget: number;
  /** How many of those steps `trace` and `paths` cover. Default none. */
  recordedVisits?: number;
}

/** cpp/include/ringwalk/walk.h describes the fields. */
export type Walk = NonNullable<ReturnType<MainModule['walkEveryPath']>>;

/** What a breadth-first search did. */
export interface OperationCounts {
  queued: number;
  /** For each cell, how many of the entries are its own. */
  timesQueued: Int32Array;
  pops: number;
  /** Neighbours looked at, whether they were inside the grid or not. */
  checks: number;
  largestQueue: number;
  length: number;
  /** False if the budget ran out first. */
  complete: boolean;
}

/** Depth-first search for every path, within a budget. */
export function walkEveryPath(
  engine: Engine,
  grid: Grid,
  { budget, recordedVisits = 0 }: WalkLimits,
  options?: Options,
): Walk {
  return engine.callWithGrid(grid, options, (query) =>
    engine.copy(engine.wasm.walkEveryPath(query, budget, recordedVisits)),
  );
}

/** Counts what a breadth-first search with eight moves does, up to `maxEntries` entries. */
export function countOperations(
  engine: Engine,
  grid: Grid,
  marking: Marking,
  maxEntries: number,
): OperationCounts {
  const { rows, cols } = sizeOf(grid);
  return search(engine, grid, {}, { frontier: 'queue', marking, maxEntries }, 'counts', (run) => {
    const { cells, expansions, pops, largestQueue, length, complete } = run;
    const timesQueued = new Int32Array(rows * cols);
    for (const cell of cells) timesQueued[cell]++;
    const checks = 8 * expansions;
    return { queued: cells.length, timesQueued, pops, checks, largestQueue, length, complete };
  });
}

export function pathsOf({ paths, lengths }: Walk): Int32Array[] {
  let end = 0;
  return Array.from(lengths, (length) => {
    end += length;
    return paths.subarray(end - length, end);
  });
}

/** For each cell, 1 if some shortest path passes through it. */
export function cellsOnShortestPaths(engine: Engine, grid: Grid, options?: Options): Uint8Array {
  return engine.callWithGrid(grid, options, (query) =>
    engine.expect(engine.wasm.cellsOnShortestPaths(query)).slice(),
  );
}
