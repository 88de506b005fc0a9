import type { Cell } from '../../engine/types.ts';

export type FindingKind =
  // The search went where no path may go.
  | 'blocked-start'
  | 'blocked-goal'
  | 'enters-wall'
  | 'leaves-grid'
  | 'illegal-move'
  | 'returns-early'
  // The search missed the shortest path.
  | 'shared-rows'
  | 'turned-away'
  | 'never-tried'
  | 'never-queued'
  | 'skipped'
  | 'left-waiting'
  | 'wrong-order'
  | 'goal-missed'
  | 'table-too-large'
  // The search was right, and the number is not.
  | 'wrong-distance'
  | 'wrong-count'
  | 'first-distance'
  | 'wrong-return'
  | 'error'
  | 'unset-value'
  | 'kept-state'
  // The search takes too long.
  | 'endless-loop'
  | 'queued-often'
  | 'every-path'
  | 'scans-list'
  | 'copies-table'
  | 'busy-line';

/** The first thing that was seen to go wrong in a run. */
export interface Finding {
  kind: FindingKind;
  /** The step at which the replay opens. */
  step: number;
  line: number;
  /** Made only of what was recorded. The user's own code stands in it between backticks. */
  sentence: string;
  /** The cell that the sentence is about, if there is one. It may lie outside the grid. */
  cell?: Cell;
  /** Other lines that gave this one its values, where a fix may lie. */
  relatedLines: number[];
}

/** A finding as a check makes it. The line is that of its step, unless it is given. */
export type Observation = Pick<Finding, 'kind' | 'step' | 'sentence'> & Partial<Finding>;
