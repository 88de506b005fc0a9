import { cornerRoles, goalDistance, type MultiSearch } from '../../engine/multi-search.ts';
import type { Engine } from '../../engine/wasm.ts';
import type { Input } from '../input.ts';

/** A state counts the obstacles removed, so what is left of k is k minus that. */
export function searchOf({ grid, extra }: Input): MultiSearch {
  return { roles: cornerRoles(grid), removals: extra as number };
}

export function solve(engine: Engine, input: Input): number {
  return goalDistance(engine, searchOf(input));
}
