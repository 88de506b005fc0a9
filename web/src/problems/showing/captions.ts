// One sentence for each step of a search that counts moves. A problem replaces those that differ.

import { allOf, counted, grouped } from '../../common/format.ts';
import { cellText } from '../../engine/grid.ts';
import { CAPTIONS } from '../../searches/captions.ts';
import type { Step } from '../../searches/steps.ts';
import { addedBy, type Entry, entryIn, type Moment } from './moment.ts';

export type Caption = (moment: Moment) => string;

/** The caption `ring` is shown before a ring's first pop, and `cell` sums up the last pop. */
export type Captions = Partial<Record<Step | 'ring' | 'cell', Caption>>;

export { neighbourCell } from '../../searches/captions.ts';
export const popped = ({ run, current }: Moment): Entry => entryIn(run, current);
export const poppedCell: Caption = (moment) => cellText(popped(moment).cell);
export const newest = ({ run, queued }: Moment): Entry => entryIn(run, queued - 1);
export const isAtGoal = ({ run, current }: Moment): boolean => current === run.arrival;

/** Before a ring's first pop: the ring's distance, and how many entries wait. */
export function ringAt({ run, queued, popped }: Moment): { distance: number; size: number } {
  return { distance: entryIn(run, run.popOrder[popped]).distance, size: queued - popped };
}

export function cellList(entries: Entry[]): string {
  return allOf(entries.map(({ cell }) => cellText(cell)));
}

export const MOVE_CAPTIONS = {
  loop: CAPTIONS.loop,
  outside: CAPTIONS.outside,
  wall: CAPTIONS.wall,
  visited: CAPTIONS.visited,
  begin: ({ run }) =>
    `Add the start ${cellText(entryIn(run, 0).cell)} to the queue with distance 0, and mark it as visited.`,
  pop: (moment) =>
    `Pop ${poppedCell(moment)}, at distance ${grouped(popped(moment).distance)}, from the front of the queue.`,
  test: (moment) =>
    `${poppedCell(moment)} is ${isAtGoal(moment) ? 'the goal' : 'not the goal, so look at its neighbours'}.`,
  queued: (moment) =>
    `${cellText(newest(moment).cell)} is new: mark it, and add it to the queue with distance ${grouped(newest(moment).distance)}.`,
  found: (moment) =>
    `The goal ${poppedCell(moment)} leaves the queue after ${counted(popped(moment).distance, 'move')}.`,
  exhausted: () => 'The queue is empty and the goal was never reached, so the answer is -1.',
  ring: (moment) => {
    const { distance, size } = ringAt(moment);
    if (distance === 0) return 'Ring 0 is just the start, which takes no moves.';
    return `Ring ${grouped(distance)} is ${counted(size, 'new cell')}, ${counted(distance, 'move')} from the start.`;
  },
  cell: (moment) => {
    const added = addedBy(moment);
    if (added.length === 0) return `Pop ${poppedCell(moment)}. It has no new neighbour to add.`;
    return `Pop ${poppedCell(moment)} and add ${cellList(added)} at distance ${grouped(added[0].distance)}.`;
  },
} satisfies Captions;
