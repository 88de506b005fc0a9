import type { Input } from '../../problems/input.ts';
import type { Definition, Language } from '../languages/language.ts';
import type { Recording, TraceRequest } from '../trace/recording.ts';
import type { CallResult, LoadResult, Submission } from './results.ts';

/** A place where code runs: this thread (LocalRunner), or a worker (Sandbox). */
export interface Runner {
  readonly language: Language;
  /** The clock, in milliseconds, by which every limit on this code's time is measured. */
  readonly now: () => number;
  /** What the code defines, without running it. Empty if it cannot be read. */
  definitions(code: string): Promise<Definition[]>;
  /** Makes later loads of these edited versions of the loaded code quick. */
  precompile?(codes: string[]): Promise<void>;
  /** Starts the code afresh. It is compiled only if it differs from the code loaded last. */
  load(submission: Submission): Promise<LoadResult>;
  /**
   * The results of the first few grids: at least one, and none after one that `isFatal`. A call is
   * also too slow after about `turnLimit` turns of loops, however fast or busy the machine is.
   */
  call(inputs: Input[], turnLimit?: number): Promise<CallResult[]>;
  /**
   * Records the loaded code on one grid, or returns undefined if it cannot be traced. The code must
   * be loaded again before the next `call`.
   */
  trace(request: TraceRequest): Promise<Recording | undefined>;
}
