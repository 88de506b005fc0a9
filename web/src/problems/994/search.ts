import {
  type MultiSearch,
  rolesIn,
  START,
  stateDistances,
  WALL,
} from '../../engine/multi-search.ts';
import type { Engine } from '../../engine/wasm.ts';
import type { Input } from '../input.ts';
import { EMPTY, FRESH, ROTTEN } from './problem.ts';

const ROLES = { [EMPTY]: WALL, [FRESH]: 0, [ROTTEN]: START };

/** Every rotten orange is a start, and rot cannot cross an empty cell. */
export function searchOf({ grid }: Input): MultiSearch {
  return { roles: rolesIn(grid, (value) => ROLES[value]) };
}

export function solve(engine: Engine, input: Input): number {
  const minutes = stateDistances(engine, searchOf(input));
  const staysFresh = input.grid.cells.some((value, cell) => value === FRESH && minutes[cell] < 0);
  return staysFresh ? -1 : Math.max(0, ...minutes);
}
