import { counted, grouped } from '../../common/format.ts';
import { cellText } from '../../engine/grid.ts';
import { distanceOf, entriesBefore, lengthOf, NO_ENTRY, type Run } from '../../engine/run.ts';
import { isDone } from '../../timeline/scene.ts';
import { CAPTIONS, currentCell, neighbourCell, nextDistance, popSummary } from '../captions.ts';
import { listEntries } from '../frontier.ts';
import type { Search } from '../search.ts';
import { cellOfEntry, entryOfPop, isStale, type SearchState } from '../steps.ts';
import { listings } from './listings.ts';

/** A*: a heap ordered by g + h, the cells so far plus the fewest moves that could be left. */
export const aStar: Search = {
  label: 'A*',
  plan: (rules) => ({
    frontier: 'heap',
    marking: 'onImprovement',
    heuristic: rules === 'four' ? 'manhattan' : 'chebyshev',
  }),
  popSteps: ['loop', 'pop', 'test'],
  listings,
  captions: {
    ...CAPTIONS,
    begin: ({ run }) =>
      `Put the start ${cellText(run.start)} on the heap with g + h = ${sumText(run, 0)}: its distance, plus an estimate of the moves left.`,
    loop: ({ queued, popped }) =>
      queued === popped
        ? 'The heap is empty, so the loop ends.'
        : `The heap holds ${counted(queued - popped, 'entry', 'entries')}, so the loop goes on.`,
    pop: (state) =>
      `Pop ${currentCell(state)}, since no entry has a smaller g + h than its ${sumText(state.run, state.current)}.`,
    stale: staleCaption,
    visited: (state) =>
      `${neighbourCell(state)} was already reached by a way at least as short, so skip it.`,
    queued: (state) => {
      const { run, queued } = state;
      const isFirst = run.previous?.[queued - 1] === NO_ENTRY;
      const news = isFirst ? 'is open and new' : `now has a shorter way, of ${nextDistance(state)}`;
      return `${neighbourCell(state)} ${news}: put it on the heap with g + h = ${sumText(run, queued - 1)}.`;
    },
    found: ({ run }) =>
      `The goal ${cellText(run.goal)} leaves the heap after ${counted(run.pops, 'pop')}: the shortest path has length ${grouped(lengthOf(run))}.`,
    exhausted: ({ run }) =>
      `The heap is empty and the goal ${cellText(run.goal)} was never reached, so the answer is -1.`,
    ring: (state) => {
      const { run, popped } = state;
      if (popped === 0) return aStar.captions.begin?.(state) ?? '';
      const entry = entryOfPop(run, popped);
      return `After ${counted(popped, 'pop')}, A* gets to ring ${grouped(distanceOf(run, entry))}: ${cellText(cellOfEntry(run, entry))} is next, with g + h = ${sumText(run, entry)}.`;
    },
    cell: (state) => {
      const { run, queued, popped } = state;
      if (isStale(run, popped - 1)) return staleCaption(state);
      const added = run.previous?.subarray(entriesBefore(run, popped - 1), queued) ?? [];
      const again = added.filter((earlier) => earlier !== NO_ENTRY).length;
      const shorter = again > 0 ? ` (a shorter way for ${again})` : '';
      const how = `at distance ${nextDistance(state)}${shorter}`;
      return popSummary(state, 'that it cannot improve', how);
    },
  },
  frontiers: (state) => {
    const heap = waitingEntries(state);
    const labelOf = (entry: number) => sumText(state.run, entry).replaceAll(' ', '');
    return [
      {
        name: 'Heap',
        order: 'smallest g + h first',
        ...listEntries(state, heap.length, (place) => heap[place], labelOf),
      },
    ];
  },
};

function staleCaption(state: SearchState): string {
  return `This entry for ${currentCell(state)} is out of date, as a shorter way to it was found, so skip it.`;
}

function estimateOf(run: Run, entry: number): number {
  return run.estimates?.[entry] ?? 0;
}

function sumText(run: Run, entry: number): string {
  return `${distanceOf(run, entry)} + ${estimateOf(run, entry)}`;
}

/** In the heap's order: by g + h, then by h, and then by row and column. */
function waitingEntries({ run, queued, popped }: SearchState): number[] {
  const waiting: number[] = [];
  for (let entry = 0; entry < queued; entry++) {
    if (!isDone(run, entry, popped)) waiting.push(entry);
  }
  const total = (entry: number) => distanceOf(run, entry) + estimateOf(run, entry);
  return waiting.sort(
    (a, b) =>
      total(a) - total(b) || estimateOf(run, a) - estimateOf(run, b) || run.cells[a] - run.cells[b],
  );
}
