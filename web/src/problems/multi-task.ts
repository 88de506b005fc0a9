// What a search with many starts and goals, or through walls, asks of a solution.

import { cellAt, indexOf } from '../engine/grid.ts';
import {
  GOAL,
  type MultiSearch,
  recordMultiSearch,
  rolesIn,
  START,
  stateDistances,
  WALL,
} from '../engine/multi-search.ts';
import { NO_ENTRY } from '../engine/run.ts';
import type { Engine } from '../engine/wasm.ts';
import { FOUR_MOVES, plainMovesLeft, type SearchTask } from './task.ts';
import type { Trial } from './trial-set.ts';

type MovesLeft = SearchTask['movesLeft'];

export function multiTask(
  engine: Engine,
  { grid, extra, expected }: Trial,
  search: MultiSearch,
  { words, fillsGrid }: Pick<SearchTask, 'words' | 'fillsGrid'>,
): SearchTask {
  const { roles, removals, countsWalls } = search;
  const cellsWith = (role: number) =>
    [...roles.cells.keys()].filter((at) => roles.cells[at] & role).map((at) => cellAt(grid, at));
  const backward = {
    ...search,
    roles: rolesIn(roles, (role) => (role & WALL) | (role & GOAL ? START : 0)),
  };
  const [forwards, backwards] = [search, backward].map((one) => stateDistances(engine, one));
  const count = grid.cells.length;
  const [fromStart, toGoal] = [forwards, backwards].map((states) =>
    Int32Array.from(grid.cells, (_, cell) => leastUpTo(states, count, cell, removals ?? 0)),
  );
  const answer = typeof expected === 'number' ? expected : Math.max(...fromStart);
  const crossesWalls = countsWalls || removals !== undefined;
  const task = {
    grid,
    extra,
    open: Array.from(roles.cells, (role) => crossesWalls || !(role & WALL)),
    moves: FOUR_MOVES,
    starts: cellsWith(START),
    fillsGrid,
    goals: cellsWith(GOAL),
    fromStart,
    toGoal,
    firstLength: 0,
    answer,
    expected,
    removals,
    countsWalls,
    words,
  };

  const withinBudget: MovesLeft = (cell, { from, moves, walls }) => {
    const index = indexOf(grid, cell);
    // Both halves of the path count this cell, if it is a wall.
    const left = (removals ?? 0) - walls;
    const rest = from === 'start' ? backwards : forwards;
    const ahead = left < 0 ? -1 : leastUpTo(rest, count, index, left + grid.cells[index]);
    return ahead >= 0 && moves + ahead === answer ? ahead : undefined;
  };
  const hops = countsWalls && {
    start: movesBack(engine, backward),
    goal: movesBack(engine, search),
  };
  const atLeastCost: MovesLeft = (cell, { from, walls }) => {
    const index = indexOf(grid, cell);
    const ahead = (from === 'start' ? toGoal : fromStart)[index] - grid.cells[index];
    return hops && walls + ahead === answer ? hops[from][index] : undefined;
  };
  const throughWalls = countsWalls ? atLeastCost : withinBudget;
  return { ...task, movesLeft: crossesWalls ? throughWalls : plainMovesLeft(task) };
}

/** The least distance of a cell with at most `removed` walls removed, or -1. */
function leastUpTo(states: Int32Array, count: number, cell: number, removed: number): number {
  const reached = [];
  for (let state = cell; state <= cell + removed * count; state += count) {
    if (states[state] >= 0) reached.push(states[state]);
  }
  return reached.length > 0 ? Math.min(...reached) : -1;
}

/** For each cell, the number of moves on the route by which a search reached it last. */
function movesBack(engine: Engine, search: MultiSearch): Int32Array {
  const roles = rolesIn(search.roles, (role) => role & ~GOAL);
  const { parents, entryOf } = recordMultiSearch(engine, { ...search, roles });
  const moves = new Int32Array(parents.length);
  for (const [entry, parent] of parents.entries()) {
    moves[entry] = parent === NO_ENTRY ? 0 : moves[parent] + 1;
  }
  return entryOf.map((entry) => moves[entry]);
}
