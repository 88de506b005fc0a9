import { counted, grouped } from '../../common/format.ts';
import { cellText } from '../../engine/grid.ts';
import type { Cell } from '../../engine/types.ts';
import {
  type Captions,
  MOVE_CAPTIONS,
  neighbourCell,
  newest,
  popped,
  poppedCell,
  ringAt,
} from '../showing/captions.ts';
import { besideWrong } from '../showing/comparison.ts';
import { type Entry, isWallAt, type Moment } from '../showing/moment.ts';
import { OBSTACLE_LEGEND, obstaclesIn } from '../showing/obstacles.ts';
import type { Showing } from '../showing/showing.ts';
import { listings } from './listings.ts';
import { obstaclesElimination } from './problem.ts';
import { searchOf } from './search.ts';

const kOf = ({ input }: Moment) => input.extra as number;
const leftAt = (moment: Moment, { removed }: Entry) => kOf(moment) - removed;
const withLeft = (left: number) => `with ${counted(left, 'removal')} left`;
const isAtObstacle = ({ search, neighbour }: Moment) => isWallAt(search, neighbour as Cell);

const captions: Captions = {
  ...MOVE_CAPTIONS,
  ready: (moment) =>
    `How many moves does it take to cross the grid, if you may remove ${counted(kOf(moment), 'obstacle')}?`,
  begin: (moment) =>
    `Add the start to the queue with distance 0 and ${counted(kOf(moment), 'removal')} left.`,
  pop: (moment) =>
    `Pop ${poppedCell(moment)}, at distance ${grouped(popped(moment).distance)} ${withLeft(leftAt(moment, popped(moment)))}.`,
  wall: (moment) => `${neighbourCell(moment)} is an obstacle, and no removal is left, so skip it.`,
  visited: (moment) =>
    `${neighbourCell(moment)} was already visited ${withLeft(leftAt(moment, popped(moment)) - Number(isAtObstacle(moment)))}, so skip it.`,
  queued: (moment) => {
    const entry = newest(moment);
    const how = isAtObstacle(moment) ? 'is an obstacle: remove it, and add it' : 'is open: add it';
    return `${cellText(entry.cell)} ${how} to the queue at distance ${grouped(entry.distance)}, ${withLeft(leftAt(moment, entry))}.`;
  },
  found: (moment) =>
    `The goal leaves the queue after ${counted(popped(moment).distance, 'move')}, on a path that removes ${counted(popped(moment).removed, 'obstacle')}.`,
  ring: (moment) => {
    const { distance, size } = ringAt(moment);
    if (distance === 0) return `Ring 0 is just the start, ${withLeft(kOf(moment))}.`;
    return `Ring ${grouped(distance)} is ${counted(size, 'new state')}, ${counted(distance, 'move')} from the start.`;
  },
};

const GRID = '[[0,0,0,0],[1,1,1,0],[0,0,0,0],[0,1,1,1],[0,1,1,1],[0,0,1,0]]';

export const showing: Showing = {
  problem: obstaclesElimination,
  heading: 'Obstacles Elimination',
  change: 'A node is more than a cell',
  figureTitles: { compare: 'A mark that forgets k', problem: 'A board for each value of k' },
  examples: { main: `${GRID}, k = 1`, question: `${GRID}, k = 2` },
  searchOf,
  compare: (engine, input) =>
    besideWrong(engine, showing, input, ['Mark cells', 'Mark cell and k'], {
      search: { ...searchOf(input), marksCells: true },
      captions: { ...captions, visited: MOVE_CAPTIONS.visited },
    }),

  popSteps: ['loop', 'pop', 'test'],
  captions,
  variables: (moment) => [['left', moment.popped > 0 ? leftAt(moment, popped(moment)) : undefined]],
  listings,
  changedSteps: [['begin'], ['pop'], ['wall'], ['visited'], ['queued']],

  hasWalls: true,
  letters: ['start', 'goal'],
  contentsOf: obstaclesIn,
  legend: OBSTACLE_LEGEND,
};
