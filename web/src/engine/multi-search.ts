// The recorded search with four moves, many starts and many goals, and with walls that may be
// crossed. cpp/include/ringwalk/multi_search.h has the details.

import type { MainModule } from '#wasm';
import { detailedRunOf, type RunData } from './recording.ts';
import type { DetailedRun } from './run.ts';
import type { FlatGrid } from './types.ts';
import type { Engine } from './wasm.ts';

/** The roles of a cell. */
export const [WALL, START, GOAL] = [1, 2, 4];

/** A state is a cell and the walls removed on the way there: removed * cells + the cell's index. */
export interface MultiSearch {
  /** Each cell is any sum of WALL, START and GOAL. With no goal, all that can be reached is. */
  roles: FlatGrid;
  /** How many walls a path may go through. Default 0. */
  removals?: number;
  /** Marks a cell as visited whatever has been removed, which can miss the best path. */
  marksCells?: boolean;
  /** Any wall may be entered, and a distance counts the walls entered in place of the moves. */
  countsWalls?: boolean;
  /** Default 'queue'. Only a deque finds the least distance when walls are counted. */
  frontier?: 'queue' | 'deque';
}

/** A grid of roles, from the value and the index of each cell. */
export function rolesIn(
  { rows, cols, cells }: FlatGrid,
  roleOf: (value: number, index: number) => number,
): FlatGrid {
  return { rows, cols, cells: cells.map(roleOf) };
}

/** The roles of a grid of 0s and 1s that is searched from its top left to its bottom right. */
export function cornerRoles({ rows, cols, cells }: FlatGrid): FlatGrid {
  const roles = cells.slice();
  roles[0] |= START;
  roles[roles.length - 1] |= GOAL;
  return { rows, cols, cells: roles };
}

/** The distance, counted from 0, of the first goal that is popped, or -1. */
export function goalDistance(engine: Engine, search: MultiSearch): number {
  return run(engine, search, 'counts', ({ length }) => Math.max(length - 1, -1));
}

/** For each state, its distance from the starts, counted from 0, or -1. Goals are ignored. */
export function stateDistances(engine: Engine, search: MultiSearch): Int32Array {
  const roles = rolesIn(search.roles, (role) => role & ~GOAL);
  return run(engine, { ...search, roles }, 'counts', ({ cells, distances }) => {
    const table = new Int32Array(stateCount(search)).fill(-1);
    for (let entry = 0; entry < cells.length; entry++) table[cells[entry]] = distances[entry] - 1;
    return table;
  });
}

/** The run's `cells` are states, its grid holds the roles, and its distances count from 1. */
export function recordMultiSearch(engine: Engine, search: MultiSearch): DetailedRun {
  return run(engine, search, 'full', (data) =>
    detailedRunOf(engine, search.roles, { moves: 4 }, data, stateCount(search)),
  );
}

function stateCount({ roles, removals = 0 }: MultiSearch): number {
  return roles.cells.length * (removals + 1);
}

function run<T>(
  engine: Engine,
  { roles, removals = 0, marksCells = false, countsWalls = false, frontier = 'queue' }: MultiSearch,
  detail: keyof MainModule['Detail'],
  read: (data: RunData) => T,
): T {
  const { wasm } = engine;
  return engine.call(() => {
    engine.stage(roles, roles);
    const [order, kept] = [wasm.Frontier[frontier], wasm.Detail[detail]];
    return read(engine.expect(wasm.recordMulti(removals, marksCells, countsWalls, order, kept)));
  });
}
