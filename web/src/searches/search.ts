import type { Rules } from '../engine/query.ts';
import type { Plan } from '../engine/recording.ts';
import type { Listings } from '../listings/listing.ts';
import type { Frontier } from '../timeline/timeline.ts';
import type { Captions } from './captions.ts';
import type { PopStep, SearchState } from './steps.ts';

/** A search algorithm: how the engine records it, and how its run is shown. */
export interface Search {
  /** Its name on a control. */
  label: string;
  plan(rules: Rules): Plan;
  /** The steps of each pop that come before the steps for its neighbours. */
  popSteps: readonly PopStep[];
  captions: Captions;
  listings: Listings;
  frontiers(state: SearchState): Frontier[];
}
