import type { Query } from './query.ts';
import type { FlatGrid } from './types.ts';

/** In the order of the C++ enum. */
export const OUTCOMES = ['found', 'start-blocked', 'goal-blocked', 'queue-empty'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const NO_ENTRY = -1;

/**
 * The record of one textbook search: plain data, so it can be posted from a worker. An entry is a
 * place in the queue, counted from the first ever made; pop number p takes entry p. Cells are
 * row-major indices.
 */
export interface Run extends Query {
  grid: FlatGrid;
  /** For each entry, its cell. */
  cells: Int32Array;
  /** For each entry, the entry whose pop made it. It never decreases. */
  parents: Int32Array;
  /** For each ring, its first entry. */
  ringStarts: Int32Array;
  /** For each cell, its entry, or NO_ENTRY. */
  entryOf: Int32Array;
  /** From start to goal; empty if there is none. */
  path: Int32Array;
  pops: number;
  largestQueue: number;
  outcome: Outcome;
  // A search whose entries do not leave in the order in which they were made records these too.
  distances?: Int32Array;
  popOrder?: Int32Array;
  popOf?: Int32Array;
  previous?: Int32Array;
  sides?: Uint8Array;
  meeting?: number;
}

/** The inverse of `cells`. Made here, or the heap would hold it too while it is copied out. */
export function entriesByCell(cells: Int32Array, cellCount: number): Int32Array {
  const entryOf = new Int32Array(cellCount).fill(NO_ENTRY);
  for (let entry = 0; entry < cells.length; entry++) entryOf[cells[entry]] = entry;
  return entryOf;
}

export function lengthOf(run: Run): number {
  return run.path.length || -1;
}

export function distanceOf(run: Pick<Run, 'ringStarts' | 'distances'>, entry: number): number {
  return run.distances?.[entry] ?? countBelow(run.ringStarts, entry + 1);
}

/** How many entries had been made before this pop. */
export function entriesBefore(run: Run, pop: number): number {
  return countBelow(run.parents, pop);
}

/** The cells from the start to an entry's cell. */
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
