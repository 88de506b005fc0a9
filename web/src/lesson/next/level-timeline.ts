import { counted } from '../../common/format.ts';
import { cellText } from '../../engine/grid.ts';
import { distanceOf, type Run } from '../../engine/run.ts';
import { CAPTIONS, currentCell, neighbourCell, popSummary } from '../../searches/captions.ts';
import { SEARCHES } from '../../searches/index.ts';
import type { Search } from '../../searches/search.ts';
import { SearchTimeline } from '../../searches/search-timeline.ts';
import type { SearchState } from '../../searches/steps.ts';
import type { Grain } from '../../timeline/grains.ts';
import type { Frame } from '../../timeline/timeline.ts';
import { levelListings } from './listings.ts';

/** The same pops as the textbook search, told as a loop over each level. */
const levelByLevel: Search = {
  ...SEARCHES.bfs,
  popSteps: ['next', 'pop', 'test'],
  listings: levelListings,
  captions: {
    ...CAPTIONS,
    begin: ({ run }) =>
      `Add the start ${cellText(run.start)} to the queue, and mark it as visited.`,
    loop: (state) => (state.queued === state.popped ? CAPTIONS.loop(state) : levelCaption(state)),
    ring: levelCaption,
    next: (state) => {
      const { first, size } = levelOf(state);
      return `The queue now holds ${state.queued - state.popped}, but size is still ${size}, so this level has ${counted(first + size - state.popped, 'pop')} to go.`;
    },
    cell: (state) => popSummary(state, 'already visited', 'to the next level'),
    pop: (state) => `Pop ${currentCell(state)} from the front of the queue.`,
    queued: (state) =>
      `${neighbourCell(state)} is open and not visited: mark it, and add it to the queue for the next level.`,
  },
};

export class LevelTimeline extends SearchTimeline {
  constructor(run: Run) {
    super(levelByLevel, run);
  }

  override frameAt(position: number, grain: Grain): Frame {
    const frame = super.frameAt(position, grain);
    const state = this.steps.stateAt(position);
    const level = state.popped > 0 || state.step === 'loop' ? levelOf(state) : undefined;
    const others = frame.variables?.filter(([name]) => name !== 'dist') ?? [];
    return { ...frame, variables: [['dist', level?.distance], ['size', level?.size], ...others] };
  }
}

/** The level that the inner loop is on, or is about to begin. */
function levelOf({ run, step, popped, current }: SearchState) {
  const distance = distanceOf(run, step === 'loop' ? popped : current);
  const first = run.ringStarts[distance - 1];
  return { distance, first, size: (run.ringStarts[distance] ?? run.cells.length) - first };
}

function levelCaption(state: SearchState): string {
  const { distance, size } = levelOf(state);
  return `The queue holds level ${distance} and nothing else, so dist becomes ${distance} and size is ${size}.`;
}
