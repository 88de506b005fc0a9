// What comes of loading and calling a user's code, in any language. All of it is plain data.

import type { Answer, Signature } from '../../problems/input.ts';

/** How many characters are kept of what one call prints. */
export const OUTPUT_LIMIT = 4000;

export interface CodeError {
  message: string;
  /** The line in the user's own text, from 1. */
  line?: number;
}

export type CallFailure =
  /** `exhausted` is set if the stack or the memory ran out. */
  { kind: 'error'; fault: CodeError; exhausted?: boolean } | { kind: 'slow'; line?: number };

export type CallEnd =
  /**
   * What is no number is written as its language writes it. `rows` is set if the answer is a list
   * of lists: a path, or a table. It is empty for a null, which may mean no path.
   */
  { kind: 'answer'; answer: Answer; rows?: Answer[][] } | CallFailure;

/** How a call ended, and what it printed. */
export type CallResult = CallEnd & { output: string };

/** A function that could be given the grid, as it is shown to the user. */
export interface EntryPoint {
  label: string;
  line: number;
}

export interface Submission {
  code: string;
  signature: Signature;
  /** The label of the function to call, if the user has chosen one. */
  entry?: string;
  /** Leaves out the code's own calls of that function. */
  withoutTests?: boolean;
}

export interface LoadedSolution {
  kind: 'ready';
  entry: EntryPoint;
  /** Every function that could have been called. */
  entries: EntryPoint[];
  /** The errors in test code that was passed over. */
  skipped: CodeError[];
  output: string;
}

export type LoadResult =
  | LoadedSolution
  /** Several functions could be the solution, and the user must choose. */
  | { kind: 'unclear'; entries: EntryPoint[] }
  | (CallFailure & { output: string });

/** Whether the code must be loaded again before another call. */
export function isFatal(result: CallEnd): boolean {
  return result.kind === 'slow' || (result.kind === 'error' && result.exhausted === true);
}
