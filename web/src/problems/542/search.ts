import { type MultiSearch, rolesIn, START, stateDistances } from '../../engine/multi-search.ts';
import type { Engine } from '../../engine/wasm.ts';
import type { Input } from '../input.ts';

/** Every 0 is a start, and nothing is a wall. */
export function searchOf({ grid }: Input): MultiSearch {
  return { roles: rolesIn(grid, (value) => (value === 0 ? START : 0)) };
}

/** The table of answers, row-major. */
export function solve(engine: Engine, input: Input): Int32Array {
  return stateDistances(engine, searchOf(input));
}
