import type { FlatGrid } from '../../engine/types.ts';
import type { Language } from '../languages/language.ts';
import type { Recording, TraceRequest } from '../trace/recording.ts';
import type { CallResult, LoadResult, Submission } from './results.ts';

/** A place where code runs: this thread (LocalRunner), or a worker (Sandbox). */
export interface Runner {
  readonly language: Language;
  /** Starts the code afresh. It is compiled only if it differs from the code loaded last. */
  load(submission: Submission): Promise<LoadResult>;
  /**
   * The results of the first few grids: at least one, and none after one that `isFatal`. A call is
   * also too slow after about `turnLimit` turns of loops, however fast or busy the machine is.
   */
  call(grids: FlatGrid[], turnLimit?: number): Promise<CallResult[]>;
  /**
   * Records the loaded code on one grid, or returns undefined if it cannot be traced. The code must
   * be loaded again before the next `call`.
   */
  trace(request: TraceRequest): Promise<Recording | undefined>;
}
