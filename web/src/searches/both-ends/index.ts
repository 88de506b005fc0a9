import { counted, grouped } from '../../common/format.ts';
import { cellText } from '../../engine/grid.ts';
import { countBelow, distanceOf, lengthOf, NO_ENTRY, type Run } from '../../engine/run.ts';
import { countWhile } from '../../timeline/grains.ts';
import { isDone } from '../../timeline/scene.ts';
import { CAPTIONS, currentCell, neighbourCell, nextDistance } from '../captions.ts';
import { listEntries } from '../frontier.ts';
import type { Search } from '../search.ts';
import { cellOfEntry, entryOfPop, type SearchState, sideOf } from '../steps.ts';
import { listings } from './listings.ts';

const ENDS = ['start', 'goal'] as const;

/** Bidirectional BFS: a search from each end, of which the one with the shorter queue goes next. */
export const bothEnds: Search = {
  label: 'Both ends',
  plan: () => ({ frontier: 'twoQueues' }),
  popSteps: ['next', 'pop'],
  listings,
  captions: {
    ...CAPTIONS,
    same: () => 'The start is the goal, so the path is one cell long.',
    begin: () => 'The start and the goal each begin their own queue, with distance 1.',
    loop: (state) =>
      state.popped < state.run.pops
        ? ringCaption(state)
        : `The ${emptyEnd(state)}'s queue is empty, so the loop ends.`,
    ring: ringCaption,
    next: ({ run, current }) =>
      `Ring ${grouped(distanceOf(run, current))} of the ${ENDS[sideOf(run, current)]} is not finished, so carry on with it.`,
    pop: (state) =>
      `Pop ${currentCell(state)} from the ${ENDS[sideOf(state.run, state.current)]}'s queue, at distance ${grouped(distanceOf(state.run, state.current))} from that end.`,
    visited: (state) => `${neighbourCell(state)} was already visited from this end, so skip it.`,
    queued: (state) =>
      `Neither search has visited ${neighbourCell(state)}: mark it, and add it to this queue with distance ${nextDistance(state)}.`,
    met: (state) =>
      `The search from the other end has already visited ${neighbourCell(state)}, so the two have met.`,
    found: ({ run, current }) => {
      const { meeting = NO_ENTRY } = run;
      const entries = sideOf(run, current) === 0 ? [current, meeting] : [meeting, current];
      const [first, second] = entries.map((entry) => grouped(distanceOf(run, entry)));
      return `The searches meet at ${cellText(cellOfEntry(run, meeting))}: the shortest path has length ${first} + ${second} = ${grouped(lengthOf(run))}.`;
    },
    exhausted: (state) =>
      `The search from the ${emptyEnd(state)} has run out of cells without meeting the other, so the answer is -1.`,
  },
  frontiers: (state) =>
    ENDS.map((end, side) => {
      const queue = queueOf(state, side);
      return {
        name: `The ${end}'s queue`,
        order: 'front first',
        ...listEntries(state, queue.length, (place) => queue[place]),
      };
    }),
};

function ringCaption(state: SearchState): string {
  const { run, popped } = state;
  const entry = entryOfPop(run, popped);
  const side = sideOf(run, entry);
  const [own, other] = [side, 1 - side].map((each) => queueOf(state, each).length);
  const reason =
    own < other
      ? `The ${ENDS[side]}'s queue is shorter, so it goes next`
      : 'The queues are equally long, so the start goes next';
  return `${reason}, with all of its ring ${grouped(distanceOf(run, entry))} (${counted(own, 'cell')}).`;
}

function emptyEnd(state: SearchState): string {
  return ENDS[queueOf(state, 0).length === 0 ? 0 : 1];
}

/** For each run, each side's entries in the order in which they were made. */
const entriesBySide = new WeakMap<Run, Int32Array[]>();

/** The entries that wait on one side, front first. */
function queueOf({ run, queued, popped }: SearchState, side: number): Int32Array {
  const sides = entriesBySide.get(run) ?? splitBySide(run);
  entriesBySide.set(run, sides);
  const made = sides[side].subarray(0, countBelow(sides[side], queued));
  const front = countWhile(made.length, (place) => isDone(run, made[place], popped));
  return made.subarray(front);
}

function splitBySide({ sides = new Uint8Array() }: Run): Int32Array[] {
  const fromGoal = sides.reduce((count, side) => count + side, 0);
  const lists = [new Int32Array(sides.length - fromGoal), new Int32Array(fromGoal)];
  const filled = [0, 0];
  sides.forEach((side, entry) => {
    lists[side][filled[side]++] = entry;
  });
  return lists;
}
