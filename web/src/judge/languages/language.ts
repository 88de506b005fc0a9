// What a language must provide. Each has a folder beside this file, and a line in index.ts.

import type { Input, Signature } from '../../problems/input.ts';
import type { CallEnd, CallFailure, CodeError } from '../run/results.ts';
import type { Recording, TraceRequest } from '../trace/recording.ts';

/** The facts about a language that are needed without running it: `language.ts` in its folder. */
export interface Language {
  /** The name that users see. */
  name: string;
  /** The endings of its file names, with the dot. */
  extensions: string[];
  /** Milliseconds for one grid: some fifty times what a plain search takes on the largest. */
  callLimit: number;
  /** Milliseconds for all the grids together. */
  totalLimit: number;
  /** Milliseconds for one run of a slow compiler. They do not count as the solution's time. */
  compileLimit?: number;
  /** How many steps a recording may have: as many as are recorded in about half a second. */
  traceLimit: number;
  /** Set if no browser can run it. The page then hands out a program: see judge/elsewhere. */
  runsElsewhere?: boolean;
  /** The empty function that a solution starts from, as LeetCode gives it. */
  starter(signature: Signature): string;
}

/** The right way to write each part of a search that is often wrong: `snippets.ts` in its folder. */
export type Snippets = Record<
  | 'eightMoves'
  | 'fourMoves'
  | 'testEnds'
  | 'countCells'
  | 'bothSides'
  | 'testNeighbour'
  | 'testGoalOnPop'
  | 'noPath'
  | 'takeOldest'
  | 'chebyshev'
  | 'markOnPush',
  string
>;

export type Awaitable<T> = T | Promise<T>;

/** A function or method that the code defines at its top level. */
export interface Definition {
  name: string;
  /** The class or object that it belongs to. */
  owner?: string;
  line: number;
  /** An expression that gives the function, on a new instance if it is a method. */
  access: string;
  /** The names of its parameters, without `self`. */
  parameters: string[];
  /** How many of them have no default. */
  required: number;
  returnsValue: boolean;
  /** The names that its body uses. */
  mentions: string[];
}

/** Compiles and runs one solution at a time: `runtime.ts` in the language's folder. */
export interface Runtime {
  /** Whether the runtime itself has crashed, and must be replaced. */
  readonly broken: boolean;
  /** Lists what pasted text defines, without running it. Slow compiling may wait for `start`. */
  compile(code: string): Awaitable<Definition[] | CodeError>;
  /** Compiles edited versions of the code that was started last in one go, for later starts. */
  precompile?(codes: string[]): Awaitable<void>;
  /**
   * Starts the compiled code with fresh globals, ready to call `entry`. Returns the errors in its
   * test code, or why it could not start.
   */
  start(
    entry: Definition,
    signature: Signature,
    withoutTests: boolean,
  ): Awaitable<CodeError[] | CallFailure>;
  /** `turnLimit` is as for Runner.call. */
  call(input: Input, turnLimit?: number): Awaitable<CallEnd>;
  /**
   * Starts an instrumented copy of the compiled code, and records one call. Returns undefined if
   * that copy cannot start. A language that cannot be traced leaves this out.
   */
  trace?(entry: Definition, request: TraceRequest): Awaitable<Recording | undefined>;
  /** What was printed since the last time. It may run a little past OUTPUT_LIMIT. */
  takeOutput(): Awaitable<string>;
}
