import type { Size } from '../../engine/grid.ts';
import type { Input } from '../../problems/input.ts';
import type { LoadedSolution, LoadResult } from '../run/results.ts';
import type { MistakeMatch } from './match-mistakes.ts';
import type { TrialResult } from './trial-result.ts';

export type FailureCause =
  | ({ kind: 'named' } & MistakeMatch)
  /** The grid passes alone, and fails the same way whenever it follows the same grids. */
  | { kind: 'state'; earlier: Input[] }
  /** The grid sometimes passes and sometimes does not. */
  | { kind: 'unsteady' }
  /** A usual mistake gives the same answers, but the trace shows that the code does not make it. */
  | { kind: 'contradicted' }
  /** Time ran out before enough grids were tried to compare it with the usual mistakes. */
  | { kind: 'outOfTime' }
  | { kind: 'unknown' };

interface Tried {
  loaded: LoadedSolution;
  /** How many grids the solution was given. */
  tried: number;
}

export interface Passed extends Tried {
  kind: 'passed';
  largest: Size;
  /** Grids with a path so long that the solution's recursion outgrew the browser's stack. */
  tooDeep: number;
  /** For code that ran elsewhere: the grids that its file or its output had no room for. */
  notRun?: number;
  /** It returns each path, and not its length. The paths were checked. */
  returnsPaths: boolean;
  /** A grid on which it printed something. */
  printing?: TrialResult;
}

/** A wrong answer, or an error on some grid. */
export interface Failed extends Tried {
  kind: 'failed';
  failure: TrialResult;
  /** Every grid with fewer cells was tried, and passed. */
  isSmallest: boolean;
  shrunkFrom?: Size;
  cause: FailureCause;
}

export interface Slow extends Tried {
  kind: 'slow';
  /** The grid that took too long, or the last before the time for all of them ran out. */
  last: TrialResult;
}

export type Verdict =
  | Passed
  | Failed
  | Slow
  /** The code did not get as far as the first grid. */
  | { kind: 'unloaded'; loaded: Exclude<LoadResult, LoadedSolution> };
