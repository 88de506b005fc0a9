import type { Run } from '../../engine/run.ts';
import { CAPTIONS, neighbourCell } from '../captions.ts';
import { listEntries } from '../frontier.ts';
import type { Search } from '../search.ts';
import { cachedTimeline, type SearchTimeline } from '../search-timeline.ts';
import { listings } from './listings.ts';

/** The textbook search. With four moves it checks only the start, and marks the grid itself. */
export const bfs: Search = {
  label: 'BFS',
  plan: () => ({ frontier: 'queue' }),
  popSteps: ['loop', 'pop', 'test'],
  listings,
  captions: {
    ...CAPTIONS,
    check: (state) => {
      if (state.run.rules !== 'four') return CAPTIONS.check(state);
      return state.run.outcome === 'startBlocked'
        ? 'Check the start: it is a wall.'
        : 'Check the start: it is open, so the search can begin.';
    },
    visited: (state) =>
      state.run.rules === 'four'
        ? `${neighbourCell(state)} was already visited and marked with a 1, so skip it.`
        : CAPTIONS.visited(state),
  },
  frontiers: (state) => [
    {
      name: 'Queue',
      order: 'front first',
      ...listEntries(state, state.queued - state.popped, (place) => state.popped + place),
    },
  ],
};

/** The timeline of a textbook run. */
export function bfsTimeline(run: Run): SearchTimeline {
  return cachedTimeline(bfs, run);
}
