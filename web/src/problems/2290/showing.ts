import { allOf, counted, grouped } from '../../common/format.ts';
import { cellText } from '../../engine/grid.ts';
import {
  type Captions,
  cellList,
  MOVE_CAPTIONS,
  newest,
  popped,
  poppedCell,
  ringAt,
} from '../showing/captions.ts';
import { besideWrong } from '../showing/comparison.ts';
import { addedBy } from '../showing/moment.ts';
import { OBSTACLE_LEGEND, obstaclesIn } from '../showing/obstacles.ts';
import { queueAt } from '../showing/queue.ts';
import type { Showing } from '../showing/showing.ts';
import { dequeAt, isFree } from './deque.ts';
import { listings } from './listings.ts';
import { obstacleRemoval } from './problem.ts';
import { searchOf } from './search.ts';

/** `freeEnd` is the end of the frontier at which a free move joins. */
function captionsFor(frontier: string, freeEnd: string): Captions {
  return {
    ...MOVE_CAPTIONS,
    ready: () => 'How few obstacles must be removed to cross the grid?',
    begin: () => `Add the start to the ${frontier} with cost 0, and mark it as visited.`,
    loop: ({ queued, popped }) =>
      `The ${frontier} holds ${counted(queued - popped, 'entry', 'entries')}, so the loop goes on.`,
    pop: (moment) =>
      `Pop ${poppedCell(moment)}, at cost ${grouped(popped(moment).distance)}, from the front of the ${frontier}.`,
    queued: (moment) => {
      const { cell, distance } = newest(moment);
      return isFree(moment, moment.queued - 1)
        ? `${cellText(cell)} is open, so its cost is still ${grouped(distance)}: add it at the ${freeEnd}.`
        : `${cellText(cell)} is an obstacle, so its cost is ${grouped(distance)}: add it at the back.`;
    },
    found: (moment) =>
      `The goal leaves the ${frontier} at cost ${grouped(popped(moment).distance)}, on a path that removes ${counted(popped(moment).distance, 'obstacle')}.`,
    ring: (moment) => {
      const { distance } = ringAt(moment);
      if (distance === 0)
        return 'Ring 0 is all that can be reached for free. It begins with the start.';
      return `Ring ${grouped(distance - 1)} is done. The obstacles around it are waiting, and ring ${grouped(distance)} spreads from them.`;
    },
    cell: (moment) => {
      const { distance } = popped(moment);
      const ends = [freeEnd, 'back'].flatMap((end, cost) => {
        const added = addedBy(moment).filter((entry) => entry.distance === distance + cost);
        return added.length > 0
          ? `${cellList(added)} at the ${end} with cost ${grouped(distance + cost)}`
          : [];
      });
      return ends.length > 0
        ? `Pop ${poppedCell(moment)}. Add ${allOf(ends)}.`
        : MOVE_CAPTIONS.cell(moment);
    },
  };
}

const queueCaptions: Captions = {
  ...captionsFor('queue', 'back'),
  ring: (moment) =>
    `The first entry with cost ${grouped(ringAt(moment).distance)} is at the front of the queue, whatever waits behind it.`,
};

export const showing: Showing = {
  problem: obstacleRemoval,
  heading: 'Obstacle Removal',
  change: 'Free moves go first',
  figureTitles: {
    compare: 'A queue loses the order',
    problem: 'The cheapest stays in front',
  },
  examples: {
    main: '[[0,0,1,0,0,0],[1,0,1,0,1,0],[1,0,0,1,1,0],[0,1,1,0,1,1],[0,0,1,0,1,0]]',
    question: '[[0,1,0,0,0],[0,1,0,1,0],[0,0,0,1,1],[1,1,1,1,0]]',
  },
  opening: ['cell', 4],
  searchOf,
  compare(engine, input) {
    const search = { ...searchOf(input), frontier: 'queue' } as const;
    const plain = { search, captions: queueCaptions, frontierAt: queueAt };
    return besideWrong(engine, showing, input, ['A queue', 'A deque'], plain, 'cell');
  },

  popSteps: ['loop', 'pop', 'test'],
  captions: captionsFor('deque', 'front'),
  frontierAt: dequeAt,
  listings,
  listingStep: (moment) =>
    moment.step === 'queued' && isFree(moment, moment.queued - 1) ? 'queuedFree' : undefined,
  changedSteps: [['begin'], ['wall'], ['queued', 'queuedFree']],

  hasWalls: true,
  letters: ['start', 'goal'],
  contentsOf: obstaclesIn,
  legend: OBSTACLE_LEGEND,
};
