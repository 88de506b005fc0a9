// All that the pages need in order to show a problem: `showing.ts` in its folder, which loads on
// first use.

import { badOption } from '../../engine/errors.ts';
import type { MultiSearch } from '../../engine/multi-search.ts';
import type { Engine } from '../../engine/wasm.ts';
import type { Listings } from '../../listings/listing.ts';
import type { PopStep } from '../../searches/steps.ts';
import type { Grain } from '../../timeline/grains.ts';
import type { Contents } from '../../timeline/scene.ts';
import type { Frame, Frontier, LegendKey, Timeline } from '../../timeline/timeline.ts';
import { PROBLEMS } from '../index.ts';
import type { Input } from '../input.ts';
import type { Problem } from '../problem.ts';
import type { Captions } from './captions.ts';
import type { Moment } from './moment.ts';

export interface Showing {
  problem: Problem;
  /** A short title, and the one change that the problem teaches. */
  heading: string;
  change: string;
  figureTitles: { compare: string; problem: string };
  /** Inputs as LeetCode writes them: the figures open on `main`, and the section ends on `question`. */
  examples: { main: string; question: string };
  /** The stop at which the problem's own figure opens. Default: the third ring. */
  opening?: [Grain, number];
  searchOf(input: Input): MultiSearch;
  /** The plain search, beside this problem's. */
  compare(engine: Engine, input: Input): Comparison;
  /** The number that a finished search comes to, if it is not the distance of the goal. */
  answerOf?(last: Moment): number;

  /** The steps of each pop that come before the steps for its neighbours. */
  popSteps: readonly PopStep[];
  captions: Captions;
  /** The listing's variables besides the cell and its distance. */
  variables?(moment: Moment): Frame['variables'];
  /** Default: a queue. */
  frontierAt?(moment: Moment): Frontier;
  listings: Listings;
  /** The step that the listing's lines are tagged with, where that is not the search's own. */
  listingStep?(moment: Moment): string | undefined;
  /** Each list of steps marks one place where the listing differs from 1091's. */
  changedSteps: string[][];

  /** Whether a 1 is painted as a wall. */
  hasWalls: boolean;
  /** The ends that get a letter. Other starts and goals are things in the picture. */
  letters: ('start' | 'goal')[];
  contentsOf(input: Input): Contents;
  legend: LegendKey[];
}

export interface Comparison extends Timeline {
  /** What the plain search comes to: its answer if that can be wrong, or else its pops. */
  plain: number;
}

const LOADERS = import.meta.glob<Showing>('../*/showing.ts', { import: 'showing' });
const loaderOf = ({ id }: Problem) => LOADERS[`../${id}/showing.ts`];

/** The problems that have a section of their own, in rising difficulty. */
export const SHOWN_PROBLEMS = PROBLEMS.filter(loaderOf);

export async function loadShowing(id: string): Promise<Showing> {
  const problem = SHOWN_PROBLEMS.find((each) => each.id === id);
  if (problem) return loaderOf(problem)();
  const ids = SHOWN_PROBLEMS.map((each) => each.id);
  throw badOption('problem', id, `It must be one of: ${ids.join(', ')}.`);
}
