import type { Input } from '../../problems/input.ts';
import type { Language } from '../languages/language.ts';

/** A language's `callLimit` suits a search of up to this many states. */
const USUAL_STATES = 20_000;
/** The largest inputs have some ten times the states of a 100 × 100 grid, and half its moves. */
const LARGE_FACTOR = 4;

/** Milliseconds for one call. A number that is given with the grid may multiply its states. */
export function callLimitFor({ callLimit }: Language, { grid, extra }: Input): number {
  const states = grid.cells.length * (typeof extra === 'number' ? extra : 1);
  return states > USUAL_STATES ? LARGE_FACTOR * callLimit : callLimit;
}
