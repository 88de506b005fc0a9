import type { MainModule } from '#wasm';
import type { Query } from './query.ts';
import type { FlatGrid } from './types.ts';

export type StopReason = keyof MainModule['StopReason'];

export const NO_ENTRY = -1;

/**
 * The record of one search, as plain data that a worker can post. Entries number the pushes from 0,
 * and cells are row-major indices. The textbook search needs no details: its pop number p takes
 * entry p, and an entry's distance is its ring's number.
 */
export interface Run extends Query, Partial<RunDetails> {
  grid: FlatGrid;
  /** For each entry, its cell. */
  cells: Int32Array;
  /** For each entry, the entry whose pop made it, or NO_ENTRY. */
  parents: Int32Array;
  /** For each ring, its first entry. It is empty in a run with details. */
  ringStarts: Int32Array;
  /** For each cell, its last entry, or NO_ENTRY. */
  entryOf: Int32Array;
  /** From start to goal; empty if there is none. */
  path: Int32Array;
  /** The entry that ended the search, or NO_ENTRY. */
  arrival: number;
  pops: number;
  largestQueue: number;
  outcome: StopReason;
}

export interface RunDetails {
  /** For each entry, its distance from the end that it came from. */
  distances: Int32Array;
  /** For each pop, its entry. */
  popOrder: Int32Array;
  /** For each entry, its pop, or NO_ENTRY. */
  popOf: Int32Array;
  /** For each pop, how many entries had been made before it. */
  entriesAtPop: Int32Array;
  /** For each entry, the one before it for the same cell, or NO_ENTRY. */
  previous: Int32Array;
  /** For each entry of a heap, its heuristic. */
  estimates?: Int32Array;
  /** For each entry of two queues, 0 if it came from the start and 1 if from the goal. */
  sides?: Uint8Array;
  /** With two queues, the other side's entry that `arrival` found beside it, or NO_ENTRY. */
  meeting?: number;
}

export type DetailedRun = Run & RunDetails;

export function isDetailed(run: Run): run is DetailedRun {
  return run.popOrder !== undefined;
}

export function lengthOf(run: Run): number {
  return run.path.length || -1;
}

export function distanceOf(run: Pick<Run, 'ringStarts' | 'distances'>, entry: number): number {
  return run.distances?.[entry] ?? countBelow(run.ringStarts, entry + 1);
}

/** How many entries had been made before this pop. */
export function entriesBefore(run: Run, pop: number): number {
  if (isDetailed(run)) return run.entriesAtPop[pop] ?? run.cells.length;
  return countBelow(run.parents, pop);
}

/** The cells that lead to an entry's cell, from the end that it came from. */
export function wayTo(run: Run, entry: number): Int32Array {
  const way = new Int32Array(distanceOf(run, entry));
  for (let at = entry, place = way.length - 1; place >= 0; at = run.parents[at], place--) {
    way[place] = run.cells[at];
  }
  return way;
}

/** How many values of a sorted array are below a bound. */
export function countBelow(sorted: Int32Array, bound: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < bound) low = middle + 1;
    else high = middle;
  }
  return low;
}
