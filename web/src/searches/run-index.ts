import { countBelow, isDetailed, NO_ENTRY, type Run } from '../engine/run.ts';

/** What a timeline must know of a whole run before it can find any position. */
export interface RunIndex {
  /** The length of the colour scale. */
  rings: number;
  /** The first pop at each new distance. Each side of a search from both ends counts apart. */
  ringPops: Int32Array;
  /** In rising order, the pops that take an entry which has been bettered. */
  stalePops: Int32Array;
}

/** Plain loops, because a run may have millions of entries and this runs on the main thread. */
export function indexRun(run: Run): RunIndex {
  const { ringStarts, pops } = run;
  if (!isDetailed(run)) {
    const ringPops = ringStarts.subarray(0, countBelow(ringStarts, pops));
    return { rings: ringStarts.length, ringPops, stalePops: new Int32Array() };
  }
  const { distances, sides, previous, popOf, popOrder, entriesAtPop } = run;
  const farthestQueued = [0, 0];
  const stalePops: number[] = [];
  for (let entry = 0; entry < distances.length; entry++) {
    const side = sides ? sides[entry] : 0;
    farthestQueued[side] = Math.max(farthestQueued[side], distances[entry]);
    const pop = previous[entry] === NO_ENTRY ? NO_ENTRY : popOf[previous[entry]];
    if (pop !== NO_ENTRY && entry < entriesAtPop[pop]) stalePops.push(pop);
  }
  const farthestPopped = [0, 0];
  const ringPops: number[] = [];
  for (let pop = 0; pop < pops; pop++) {
    const entry = popOrder[pop];
    const side = sides ? sides[entry] : 0;
    if (distances[entry] <= farthestPopped[side]) continue;
    farthestPopped[side] = distances[entry];
    ringPops.push(pop);
  }
  return {
    rings: farthestQueued[0] + farthestQueued[1],
    ringPops: new Int32Array(ringPops),
    stalePops: new Int32Array(stalePops).sort(),
  };
}
