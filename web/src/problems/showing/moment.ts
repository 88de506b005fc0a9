// One step of a problem's search, and what can be read from the record about it.

import { cellAt, contains, indexOf } from '../../engine/grid.ts';
import { type MultiSearch, WALL } from '../../engine/multi-search.ts';
import { type DetailedRun, entriesBefore, NO_ENTRY, type Run } from '../../engine/run.ts';
import type { Cell } from '../../engine/types.ts';
import { entryOfPop, movesOf, type Neighbour, type SearchState } from '../../searches/steps.ts';
import type { Input } from '../input.ts';

export interface Moment extends SearchState {
  run: DetailedRun;
  input: Input;
  search: MultiSearch;
}

export interface Entry {
  cell: Cell;
  /** The cell's row-major index. */
  index: number;
  /** Counted from 0. */
  distance: number;
  /** How many walls were removed on the way, out of the search's `removals`. */
  removed: number;
}

export function entryIn({ grid, cells, distances }: DetailedRun, entry: number): Entry {
  const index = cells[entry] % grid.cells.length;
  const removed = Math.floor(cells[entry] / grid.cells.length);
  return { cell: cellAt(grid, index), index, distance: distances[entry] - 1, removed };
}

export function isWallAt({ roles }: MultiSearch, cell: Cell): boolean {
  return (roles.cells[indexOf(roles, cell)] & WALL) !== 0;
}

/** What the search did with each neighbour at a pop. */
export function neighboursAt(search: MultiSearch, run: Run, pop: number): Neighbour[] {
  const { roles, removals = 0, countsWalls } = search;
  const from = entryIn(run as DetailedRun, entryOfPop(run, pop));
  const added = run.cells.subarray(entriesBefore(run, pop), entriesBefore(run, pop + 1));
  return movesOf('four').map(([down, right]): Neighbour => {
    const cell: Cell = [from.cell[0] + down, from.cell[1] + right];
    if (!contains(roles, cell)) return { cell, step: 'outside' };
    const removed = from.removed + Number(!countsWalls && isWallAt(search, cell));
    if (removed > removals) return { cell, step: 'wall' };
    const state = removed * roles.cells.length + indexOf(roles, cell);
    return { cell, step: added.includes(state) ? 'queued' : 'visited' };
  });
}

/** The entries that the last pop has added so far. */
export function addedBy({ run, popped, queued }: Moment): Entry[] {
  const first = entriesBefore(run, popped - 1);
  return Array.from({ length: queued - first }, (_, place) => entryIn(run, first + place));
}

/** The entries from a start to this one. */
export function entriesTo({ parents }: Run, entry: number): number[] {
  const entries = [];
  for (let at = entry; at !== NO_ENTRY; at = parents[at]) entries.push(at);
  return entries.reverse();
}
