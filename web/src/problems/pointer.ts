import { RingwalkError } from '../engine/errors.ts';
import type { Engine } from '../engine/wasm.ts';
import { PROBLEMS } from './index.ts';
import type { Input } from './input.ts';
import type { Problem } from './problem.ts';
import { readInput } from './read-input.ts';

/** An input with more than two kinds of cell is small, so a longer text is not worth a second look. */
export const LONGEST_POINTED_TEXT = 20_000;

export interface Pointer {
  problem: Problem;
  input: Input;
  /** A sentence, to follow the refusal. */
  text: string;
}

/** For a text that was refused as a grid of 0s and 1s: the problem whose input it could be. */
export function pointerFor(engine: Engine, text: string): Pointer | undefined {
  if (text.length > LONGEST_POINTED_TEXT) return undefined;
  for (const problem of PROBLEMS.filter(({ cellNames }) => cellNames.length > 2)) {
    try {
      const input = readInput(engine, problem, text);
      if (input.grid.cells.every((value) => value <= 1)) continue;
      return {
        problem,
        input,
        text: `It looks like a grid for ${problem.name}, ${problem.title}.`,
      };
    } catch (error) {
      if (!(error instanceof RingwalkError)) throw error;
    }
  }
  return undefined;
}
