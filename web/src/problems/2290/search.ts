import { cornerRoles, goalDistance, type MultiSearch } from '../../engine/multi-search.ts';
import type { Engine } from '../../engine/wasm.ts';
import type { Input } from '../input.ts';

/** A distance counts the obstacles entered, and free moves go to the front of a deque. */
export function searchOf({ grid }: Input): MultiSearch {
  return { roles: cornerRoles(grid), countsWalls: true, frontier: 'deque' };
}

export function solve(engine: Engine, input: Input): number {
  return goalDistance(engine, searchOf(input));
}
