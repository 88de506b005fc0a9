import { cellAt, cellText } from '../../engine/grid.ts';
import type { Run } from '../../engine/run.ts';
import { CAPTIONS, currentCell, neighbourCell, popSummary } from '../../searches/captions.ts';
import { SEARCHES } from '../../searches/index.ts';
import type { Search } from '../../searches/search.ts';
import { SearchTimeline } from '../../searches/search-timeline.ts';
import { cellOfEntry } from '../../searches/steps.ts';
import { everyPosition, type Grain, type Stops } from '../../timeline/grains.ts';
import type { Scene } from '../../timeline/scene.ts';
import type { Frame, Timeline } from '../../timeline/timeline.ts';
import { pathListings } from './listings.ts';

const withParents: Search = {
  ...SEARCHES.bfs,
  listings: pathListings,
  captions: {
    ...CAPTIONS,
    begin: ({ run }) => `Add the start ${cellText(run.start)} to the queue, with no parent.`,
    cell: (state) => popSummary(state, 'already visited', 'with it as the parent'),
    pop: (state) => `Pop ${currentCell(state)} from the front of the queue.`,
    queued: (state) =>
      `${neighbourCell(state)} is new: note that its parent is ${currentCell(state)}, and add it to the queue.`,
    found: () => 'The goal leaves the queue, so now we follow the parents back.',
  },
};

/** The search, with an arrow from each cell to its parent, and then the walk back along them. */
export function pathTimeline(run: Run): Timeline {
  const search = new SearchTimeline(withParents, run);
  const found = search.lastPosition;
  const { grid, path } = run;
  const lastPosition = path.length > 0 ? found + path.length + 1 : found;
  const name = (place: number) => cellText(cellAt(grid, path[place]));

  const searchFrame = (position: number, grain: Grain): Frame => {
    const frame = search.frameAt(position, grain);
    const [{ scene }] = frame.boards;
    const arrows = Array.from({ length: Math.max((scene.marks?.queued ?? 0) - 1, 0) }, (_, at) => ({
      from: cellOfEntry(run, at + 1),
      to: cellOfEntry(run, run.parents[at + 1]),
    }));
    const variables = frame.variables?.filter(([variable]) => variable !== 'dist');
    return { ...frame, variables, boards: [{ scene: { ...scene, arrows, lines: [] } }] };
  };

  /** The frame once `taken` cells have been put in the path. */
  const walkFrame = (taken: number): Frame => {
    const frame = searchFrame(found, 'line');
    const place = Math.max(path.length - taken, 0);
    const isDone = taken > path.length;
    const lines: Scene['lines'] = [
      { kind: isDone ? 'path' : 'trail', cells: path.subarray(place) },
    ];
    const next = place > 0 ? `its parent is ${name(place - 1)}` : 'it has no parent, so stop';
    return {
      ...frame,
      boards: [{ scene: { ...frame.boards[0].scene, lines } }],
      step: isDone ? 'reverse' : 'back',
      variables: [['cell', isDone ? undefined : name(place)]],
      caption: isDone
        ? `Reverse the list, and the path runs from ${name(0)} to ${name(path.length - 1)}.`
        : `Add ${name(place)} to the path: ${next}.`,
    };
  };

  // Every grain stops at each step of the walk back.
  const withWalk = ({ label, count, positionOf }: Stops): Stops => ({
    label,
    count: count + lastPosition - found,
    positionOf: (index) => (index < count ? positionOf(index) : found + index - count),
  });
  return {
    lastPosition,
    grains: {
      ring: withWalk(search.grains.ring),
      cell: withWalk(search.grains.cell),
      line: everyPosition('Line', lastPosition),
    },
    result: search.result,
    listing: (language) => search.listing(language),
    frameAt: (position, grain) =>
      position <= found ? searchFrame(position, grain) : walkFrame(position - found),
  };
}
