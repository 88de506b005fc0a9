// All that the judge needs of a problem: `trials.ts` in its folder, which loads on first use.

import type { TrialRules } from '../engine/mistakes.ts';
import type { Cell } from '../engine/types.ts';
import type { Engine } from '../engine/wasm.ts';
import type { Answer, Input } from './input.ts';
import type { Problem } from './problem.ts';
import type { SearchTasks } from './task.ts';

export interface Trial extends Input {
  expected: Answer;
  /** About how many rings a search goes through, which bounds a fair solution's work and depth. */
  rings: number;
}

/** What edits need to know of a problem in order to write the code that a solution lacks. */
export interface ProblemFacts {
  problem: Problem;
  moves: readonly Cell[];
  /** The values of a cell that a search may enter, and of one that it may not, if there is one. */
  open: number;
  wall?: number;
  /** The answer where there is no path. */
  noPath: number;
  /** Set if the path runs from the top left to the bottom right, with the answer for one cell. */
  corners?: { oneCell: number; areOpen?: boolean };
  /** Set if the search must reach every open cell, and not one goal. */
  fillsGrid?: boolean;
  /** Set if a move to an open cell costs nothing. */
  hasFreeMoves?: boolean;
}

export interface TrialSet extends ProblemFacts {
  /** The same each time, from the fewest cells to the most. */
  trials: Trial[];
  /** Every input with at most this many cells is among the trials. */
  completeUpTo: number;
  /** Random inputs, which differ on each call. */
  freshTrials(): Trial[];
  /** Adds the right answer to any legal input. */
  trialOf(input: Input): Trial;
  /** Legal inputs that are smaller or plainer than this one, the boldest changes first. */
  simplerThan(input: Input): Iterable<Input>;
  tasks: SearchTasks;
  /** Set if the common mistakes are variations of this problem's search, and so can be named. */
  mistakeRules?: TrialRules;
}

const MAKERS = import.meta.glob<(engine: Engine) => TrialSet>('./*/trials.ts', {
  import: 'makeTrialSet',
});
const made = new Map<Problem, Promise<TrialSet>>();

export function loadTrialSet(engine: Engine, problem: Problem): Promise<TrialSet> {
  const set =
    made.get(problem) ?? MAKERS[`./${problem.id}/trials.ts`]().then((make) => make(engine));
  made.set(problem, set);
  // A download that failed may work the next time.
  set.catch(() => made.delete(problem));
  return set;
}
