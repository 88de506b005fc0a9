import { counted, grouped } from '../../common/format.ts';
import { cellText } from '../../engine/grid.ts';
import { rolesIn, START, WALL } from '../../engine/multi-search.ts';
import { entriesBefore } from '../../engine/run.ts';
import { mix, type Rgb, toCss } from '../../theme/palette.ts';
import type { Shape } from '../../timeline/scene.ts';
import {
  type Captions,
  cellList,
  MOVE_CAPTIONS,
  neighbourCell,
  newest,
  popped,
  poppedCell,
  ringAt,
} from '../showing/captions.ts';
import { besideWrong } from '../showing/comparison.ts';
import { addedBy, type Moment } from '../showing/moment.ts';
import type { Showing } from '../showing/showing.ts';
import { listings } from './listings.ts';
import { EMPTY, FRESH, ROTTEN, rottingOranges } from './problem.ts';
import { searchOf } from './search.ts';

const PEEL: Record<'fresh' | 'rotten', Rgb> = { fresh: [250, 140, 22], rotten: [186, 170, 140] };
const LEAF: Rgb = [58, 150, 72];
const SHINE: Rgb = [255, 200, 130];
const ROT: Rgb = [96, 84, 58];
const MOULD: Rgb = [214, 222, 200];

/** `rot` runs from 0 to 1. A rotten orange differs by more than colour: it has a rim and mould. */
function orange(rot: number): Shape[] {
  const peel = mix(PEEL.fresh, PEEL.rotten, rot);
  const disc = (side: number, color: Rgb, x = 0, y = 0): Shape => ({
    side,
    radius: side / 2,
    color,
    at: [x, y],
  });
  const leaf: [number, number][] = [
    [0.02, -0.3],
    [0.12, -0.34],
  ];
  return [
    disc(0.65, mix(peel, ROT, 0.2 + 0.8 * rot)),
    disc(0.6, peel),
    rot > 0 ? disc(0.26 * rot, MOULD, 0.12, 0.12) : disc(0.11, SHINE, -0.13, -0.11),
    { points: leaf, stroke: 0.085, color: mix(LEAF, ROT, rot) },
  ];
}

function freshAt({ input, run, queued }: Moment): number {
  const turned = Math.max(queued - entriesBefore(run, 0), 0);
  return input.grid.cells.filter((value) => value === FRESH).length - turned;
}

function minutesAt(moment: Moment): number {
  return moment.popped === 0 ? 0 : popped(moment).distance;
}

const captions: Captions = {
  ...MOVE_CAPTIONS,
  ready: () => 'How many minutes pass before no orange is fresh?',
  begin: (moment) =>
    `Add ${counted(moment.queued, 'rotten orange')} to the queue with minute 0, and count the fresh ones: ${freshAt(moment)}.`,
  pop: (moment) => `Pop ${poppedCell(moment)}, which was rotten by minute ${minutesAt(moment)}.`,
  wall: (moment) => `${neighbourCell(moment)} holds no fresh orange, so skip it.`,
  visited: (moment) => `${neighbourCell(moment)} is rotten already, so skip it.`,
  queued: (moment) =>
    `${cellText(newest(moment).cell)} is fresh: it rots in minute ${newest(moment).distance}, and joins the queue.`,
  exhausted: (moment) =>
    freshAt(moment) > 0
      ? `The queue is empty, with ${counted(freshAt(moment), 'orange')} still fresh, so the answer is -1.`
      : `The queue is empty and no orange is fresh, so the answer is the last minute: ${minutesAt(moment)}.`,
  ring: (moment) => {
    const { distance, size } = ringAt(moment);
    const rotten =
      distance === 0
        ? `the search starts from ${counted(size, 'rotten orange')}`
        : counted(size, 'more orange rots', 'more oranges rot');
    return `Minute ${grouped(distance)}: ${rotten}. ${counted(freshAt(moment), 'is', 'are')} still fresh.`;
  },
  cell: (moment) => {
    const added = addedBy(moment);
    if (added.length === 0) return `Pop ${poppedCell(moment)}. It touches no fresh orange.`;
    return `Pop ${poppedCell(moment)}. It rots ${cellList(added)} in minute ${added[0].distance}.`;
  },
};

export const showing: Showing = {
  problem: rottingOranges,
  heading: 'Rotting Oranges',
  change: 'Many starts at once',
  figureTitles: { compare: 'One start, and every start', problem: 'One ring for each minute' },
  examples: {
    main: '[[2,1,1,0,1,1],[1,1,0,1,1,1],[0,1,1,1,0,1],[1,1,0,1,1,2]]',
    question: '[[2,1,1,0],[1,1,0,1],[0,1,2,0]]',
  },
  searchOf,
  compare(engine, input) {
    const first = input.grid.cells.indexOf(ROTTEN);
    const roles = rolesIn(input.grid, (value, cell) => {
      if (cell === first) return START;
      return value === FRESH ? 0 : WALL;
    });
    return besideWrong(engine, showing, input, ['One start', 'Every start'], { search: { roles } });
  },
  answerOf: (last) => (freshAt(last) > 0 ? -1 : minutesAt(last)),

  popSteps: ['loop', 'pop'],
  captions,
  variables: (moment) => [['fresh', moment.step === 'ready' ? undefined : freshAt(moment)]],
  listings,
  changedSteps: [['begin'], ['test', 'found', 'last'], ['exhausted']],

  hasWalls: false,
  letters: [],
  contentsOf: ({ grid: { cells } }) => ({
    shapesIn: (cell, reached) =>
      cells[cell] === EMPTY ? [] : orange(cells[cell] === ROTTEN ? 1 : reached),
    nameOf: (cell, isReached) => rottingOranges.cellNames[isReached ? ROTTEN : cells[cell]],
  }),
  legend: [
    ['fresh', 'queued', `background:${toCss(PEEL.fresh)};border:0`],
    ['rotten', 'queued', `background:${toCss(PEEL.rotten)};border-color:${toCss(ROT)}`],
    ['queued', 'queued'],
    ['done', 'done'],
  ],
};
