// The searches that the lesson compares with BFS. cpp/include/ringwalk/study.h has the details.

import type { Marking } from './recording.ts';
import type { Grid, Options } from './types.ts';
import type { Engine } from './wasm.ts';

/** In a trace: the walk returns to the cell before. */
export const STEP_BACK = -1;

export interface WalkLimits {
  /** The most times that the walk may step on a cell. */
  budget: number;
  /** How many of those steps `trace` and `paths` cover. Default none. */
  recordedVisits?: number;
  shortestOnly?: boolean;
}

/** A depth-first search for every path. */
export interface Walk {
  /** Each cell stepped on, or STEP_BACK. */
  trace: Int32Array;
  /** The cells of each path in the trace, one path after another. */
  paths: Int32Array;
  lengths: Int32Array;
  /** All paths found, recorded or not. */
  found: number;
  visits: number;
  /** False if the budget ran out first. */
  complete: boolean;
}

/** What a breadth-first search did. */
export interface OperationCounts {
  queued: number;
  /** For each cell, how many of the entries are its own. */
  timesQueued: Int32Array;
  pops: number;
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
  limits: WalkLimits,
  options?: Options,
): Walk {
  const { budget, recordedVisits = 0, shortestOnly = false } = limits;
  return engine.callWithGrid(grid, options, (query) =>
    engine.copy(engine.wasm.walkEveryPath(query, budget, recordedVisits, shortestOnly)),
  );
}

/** Counts what a breadth-first search does, until it has made `budget` entries. */
export function countOperations(
  engine: Engine,
  grid: Grid,
  marking: Marking,
  budget: number,
): OperationCounts {
  return engine.callWithGrid(grid, undefined, (query) =>
    engine.copy(
      engine.wasm.countOperations(query, engine.wasm.Marking[marking], budget),
    ),
  );
}

export function pathsOf({ paths, lengths }: Walk): Int32Array[] {
  let end = 0;
  return Array.from(lengths, (length) => {
    end += length;
    return paths.subarray(end - length, end);
  });
}
