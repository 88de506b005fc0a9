// A plain search beside the one that a problem needs. The controls step through the plain one.

import { counted, grouped } from '../../common/format.ts';
import { RingwalkError } from '../../engine/errors.ts';
import { sizeText } from '../../engine/grid.ts';
import type { MultiSearch } from '../../engine/multi-search.ts';
import { NO_ENTRY } from '../../engine/run.ts';
import type { Engine } from '../../engine/wasm.ts';
import {
  countWhile,
  everyPosition,
  type Grain,
  lastStop,
  positionOfStop,
  stopAt,
  stopsAt,
} from '../../timeline/grains.ts';
import type { Scene } from '../../timeline/scene.ts';
import { type Frame, type Panel, sceneAt } from '../../timeline/timeline.ts';
import type { Input } from '../input.ts';
import { MOVE_CAPTIONS } from './captions.ts';
import type { Comparison, Showing } from './showing.ts';
import { type Departure, ProblemTimeline } from './timeline.ts';

type Titles = [plain: string, right: string];

/** A search that can give a wrong answer. The right one keeps pace with it, ring by ring. */
export function besideWrong(
  engine: Engine,
  showing: Showing,
  input: Input,
  titles: Titles,
  departure: Departure,
  pace: Grain = 'ring',
): Comparison {
  const plain = new ProblemTimeline(engine, showing, input, { ...departure, isMerged: true });
  const right = new ProblemTimeline(engine, showing, input, { isMerged: true });
  const { lastPosition, grains, legend, answer } = plain;
  const isWrong = answer !== right.answer;
  const verdict = isWrong
    ? `The search on the left answers ${grouped(answer)}, but the right answer is ${grouped(right.answer)}.`
    : `On this input both answer ${grouped(answer)}, so the mistake would go unnoticed.`;
  return {
    lastPosition,
    grains,
    legend,
    plain: answer,
    frameAt(position, grain) {
      const frame = plain.frameAt(position, grain);
      const isLast = position === lastPosition;
      const stop = isLast ? Infinity : stopAt(plain, pace, position);
      const boards: [Panel, Panel] = [
        { ...frame.boards[0], title: titles[0] },
        { scene: sceneAt(right, positionOfStop(right, pace, stop), pace), title: titles[1] },
      ];
      if (!isLast) return { ...frame, boards };
      Object.assign(boards[0], { note: grouped(answer), tone: isWrong ? 'wrong' : 'right' });
      Object.assign(boards[1], { note: grouped(right.answer), tone: 'right' });
      return { ...frame, boards, caption: verdict };
    },
  };
}

/** Every search is recorded whole, so the memory grows with the square of this. */
const MOST_CELLS_REPEATED = 400;

/** Plain searches one after another. The right one keeps pace with them, pop for pop. */
export function besideRepeated(
  engine: Engine,
  showing: Showing,
  input: Input,
  titles: Titles,
  searchesOf: (input: Input) => MultiSearch[],
): Comparison {
  if (input.grid.cells.length > MOST_CELLS_REPEATED) {
    throw new RingwalkError(
      'too-large',
      `This grid is ${sizeText(input.grid)}, but this comparison takes at most ${MOST_CELLS_REPEATED} cells. The figure with one search takes larger grids.`,
    );
  }
  const plain: Departure = {
    popSteps: ['loop', 'pop', 'test'],
    captions: MOVE_CAPTIONS,
    letters: ['start', 'goal'],
  };
  const parts = searchesOf(input).map(
    (search) => new ProblemTimeline(engine, showing, input, { ...plain, search }),
  );
  const right = new ProblemTimeline(engine, showing, input);
  const offsets = runningSums(parts.map((part) => part.lastPosition));
  const popsBefore = runningSums(parts.map((part) => part.run.pops));
  const lastPosition = offsets[parts.length] + 1;
  const pops = popsBefore[parts.length];

  const stopsOf = (grain: Grain) =>
    parts.flatMap((part, place) =>
      Array.from(
        { length: lastStop(part, grain) },
        (_, stop) => offsets[place] + positionOfStop(part, grain, stop + 1),
      ),
    );
  const boardsOf = (scenes: [Scene, Scene], made: number): Frame['boards'] => [
    { scene: scenes[0], title: titles[0], note: counted(made, 'pop') },
    { scene: scenes[1], title: titles[1], note: counted(Math.min(made, right.run.pops), 'pop') },
  ];
  const ready = right.frameAt(0, 'line');
  const blank = ready.boards[0].scene;
  const last: Frame = {
    boards: boardsOf([popCounts(blank, parts), popCounts(blank, [right])], pops),
    caption: `Each number is how often that cell was popped: ${counted(pops, 'pop')} in ${counted(parts.length, 'search', 'searches')} on the left, against ${grouped(right.run.pops)} on the right.`,
    frontiers: ready.frontiers,
  };
  last.boards[1].note = counted(right.run.pops, 'pop');

  return {
    lastPosition,
    grains: {
      ring: stopsAt('Ring', stopsOf('ring')),
      cell: stopsAt('Cell', stopsOf('cell')),
      line: everyPosition('Line', lastPosition),
    },
    legend: showing.legend,
    plain: pops,
    frameAt(position, grain) {
      if (position === 0) return { ...ready, boards: boardsOf([blank, blank], 0) };
      if (position === lastPosition) return last;
      const place = countWhile(parts.length, (each) => offsets[each] < position) - 1;
      const within = position - offsets[place];
      const frame = parts[place].frameAt(within, grain);
      const made = popsBefore[place] + parts[place].momentAt(within).popped;
      const beside = sceneAt(right, positionOfStop(right, 'cell', made + 1));
      return {
        ...frame,
        boards: boardsOf([frame.boards[0].scene, beside], made),
        caption: `Search ${place + 1} of ${parts.length}. ${frame.caption}`,
      };
    },
  };
}

/** The sum before each number, and then the sum of them all. */
function runningSums(numbers: number[]): number[] {
  let sum = 0;
  return [0, ...numbers.map((number) => (sum += number))];
}

/** A board on which each cell is numbered and coloured by how often these searches popped it. */
function popCounts(blank: Scene, timelines: ProblemTimeline[]): Scene {
  const counts = new Int32Array(blank.grid.cells.length);
  for (const { run } of timelines) for (const entry of run.popOrder) counts[run.cells[entry]]++;
  const cells = counts.map((_, cell) => cell);
  const marks = {
    cells,
    entryOf: cells.map((cell) => (counts[cell] > 0 ? cell : NO_ENTRY)),
    parents: cells.map(() => NO_ENTRY),
    ringStarts: new Int32Array(),
    distances: counts,
    rings: Math.max(...counts),
    queued: cells.length,
    popped: cells.length,
  };
  return { ...blank, marks };
}
