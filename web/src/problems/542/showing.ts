import { counted, grouped } from '../../common/format.ts';
import { cellText } from '../../engine/grid.ts';
import { GOAL, type MultiSearch, rolesIn, START } from '../../engine/multi-search.ts';
import type { Input } from '../input.ts';
import {
  type Captions,
  MOVE_CAPTIONS,
  neighbourCell,
  newest,
  popped,
  ringAt,
} from '../showing/captions.ts';
import { besideRepeated } from '../showing/comparison.ts';
import type { Showing } from '../showing/showing.ts';
import { listings } from './listings.ts';
import { zeroOneMatrix } from './problem.ts';
import { searchOf } from './search.ts';

const captions: Captions = {
  ...MOVE_CAPTIONS,
  ready: () => 'How far is each cell from the nearest 0?',
  begin: ({ queued }) =>
    `Add every 0 to the queue with distance 0. That is ${counted(queued, 'cell')}.`,
  visited: (moment) => `${neighbourCell(moment)} has its answer already, so skip it.`,
  queued: (moment) =>
    `${cellText(newest(moment).cell)} has no answer yet: write ${grouped(newest(moment).distance)} there, and add it to the queue.`,
  exhausted: (moment) =>
    `The queue is empty, and the numbers on the board are the answer. The largest is ${grouped(popped(moment).distance)}.`,
  ring: (moment) => {
    const { distance, size } = ringAt(moment);
    if (distance === 0) return `Ring 0 is every 0 at once: ${counted(size, 'cell')}.`;
    return `Ring ${grouped(distance)} is ${counted(size, 'cell')}, ${counted(distance, 'move')} from the nearest 0.`;
  },
};

/** A search from each 1, which stops at the first 0. */
function searchesFromOnes({ grid }: Input): MultiSearch[] {
  const ones = [...grid.cells.keys()].filter((cell) => grid.cells[cell] === 1);
  return ones.map((start) => ({
    roles: rolesIn(grid, (value, cell) => (cell === start ? START : 0) + (value === 0 ? GOAL : 0)),
  }));
}

export const showing: Showing = {
  problem: zeroOneMatrix,
  heading: '01 Matrix',
  change: 'Search from the targets',
  figureTitles: {
    compare: 'The same cells, again and again',
    problem: 'One search answers every cell',
  },
  examples: {
    main: '[[1,1,1,1,1,1],[1,0,1,1,1,1],[1,1,1,1,1,1],[1,1,1,1,1,0],[1,1,1,1,1,0]]',
    question: '[[0,1,1,1,1],[1,1,1,1,1],[1,1,1,1,1],[1,1,1,1,0]]',
  },
  searchOf,
  compare: (engine, input) =>
    besideRepeated(engine, showing, input, ['From each 1', 'From the 0s'], searchesFromOnes),
  // A table is no one number, so the text quotes its largest.
  answerOf: (last) => popped(last).distance,

  popSteps: ['loop', 'pop'],
  captions,
  listings,
  changedSteps: [['begin'], ['test', 'found'], ['queued'], ['exhausted']],

  hasWalls: false,
  letters: [],
  contentsOf: ({ grid: { cells } }) => ({
    shapesIn: (cell, reached, palette) => {
      const color = reached > 0 ? palette['ring-ink'] : palette.ink;
      return cells[cell] === 0 ? [{ color, side: 0.62, radius: 0.31, stroke: 0.07 }] : [];
    },
    nameOf: (cell) => `a ${cells[cell]}`,
  }),
  legend: [
    ['a 0', 'queued', 'background:none;border:2px solid var(--ringwalk-ink)'],
    ['a 1', 'done', 'background:var(--ringwalk-open);border:1px solid var(--ringwalk-line)'],
    ['queued', 'queued'],
    ['done', 'done'],
  ],
};
