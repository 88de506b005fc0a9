// What the checker asks of the engine. cpp/include/ringwalk/{mistakes,trials}.h have the details.

import type { Rules } from './query.ts';
import type { Cell, FlatGrid, Grid, Options } from './types.ts';
import type { Engine } from './wasm.ts';

/** In the order of the C++ enum. */
export const PROBLEMS = ['eight', 'four'] as const satisfies Rules[];
/** Eight moves on squares, which is LeetCode 1091, or four moves on rectangles. */
export type ProblemId = (typeof PROBLEMS)[number];

export interface Trial {
  grid: FlatGrid;
  /** The right answer. */
  length: number;
}

export interface Trials {
  /** From the fewest cells to the most. */
  list: Trial[];
  /** Every grid of the problem with at most this many cells is in the list. */
  completeUpTo: number;
}

/** In the order of the C++ enum. */
const DEVIATIONS = [
  'countsMoves',
  'countsOneMore',
  'ignoresBlockedStart',
  'entersBlockedGoal',
  'testsNeighbours',
  'keepsOffCorners',
  'neverSqueezes',
  'stack',
  'marksOnPop',
  'relaxes',
  'wraps',
  'sharesMarks',
  'wrapsOntoGoal',
  'swapsSides',
  'assumesSquare',
  'manhattan',
  'tiesToNearest',
  'tiesToFarthest',
  'tiesByCell',
  'tiesByAge',
] as const;
export type Deviation = (typeof DEVIATIONS)[number];

/** In row-major order. */
export const DIRECTIONS = [
  'up-left',
  'up',
  'up-right',
  'left',
  'right',
  'down-left',
  'down',
  'down-right',
] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** With no deviations and the textbook's moves, this is the textbook search. */
export interface Variation {
  deviations: readonly Deviation[];
  moves: readonly Direction[];
}

/** The record of a variation. Unlike in a Run, entries may leave in any order and share a cell. */
export interface Trace {
  /** Four numbers for each entry: read them with `visitsOf`. */
  visits: Int32Array;
  pops: Int32Array;
  /** The entry that was taken for the goal, or NO_ENTRY. */
  arrival: number;
  answer: number;
}

export interface Visit {
  /** As the search holds it: negative after a wrap. */
  cell: Cell;
  distance: number;
  parent: number;
}

/** For each list of moves: the answer, and 1 if real code may have raised an index error. */
export interface Answers {
  answers: Int32Array;
  strayed: Uint8Array;
}

/** The grids that the checker tries a solution on. */
export function makeTrials(engine: Engine, problem: ProblemId): Trials {
  return engine.call(() => {
    const { list, completeUpTo } = engine.expect(engine.wasm.trials(PROBLEMS.indexOf(problem)));
    return {
      list: list.map(({ length, ...grid }) => ({ grid: engine.copy(grid), length })),
      completeUpTo,
    };
  });
}

/** Records a search with a mistake in it. */
export function recordVariation(
  engine: Engine,
  grid: Grid,
  { deviations, moves }: Variation,
  options?: Options,
): Trace {
  return engine.callWithGrid(grid, options, (query) =>
    engine.copy(engine.wasm.trace(query, packDeviations(deviations), packMoves(moves))),
  );
}

/** What a mistaken search answers with each of many lists from `packMoves`. */
export function answerVariations(
  engine: Engine,
  grid: Grid,
  deviations: readonly Deviation[],
  lists: Uint32Array,
  options?: Options,
): Answers {
  return engine.callWithGrid(grid, options, (query) =>
    engine.copy(engine.wasm.answers(query, packDeviations(deviations), lists)),
  );
}

export function textbookMoves(rules: Rules): readonly Direction[] {
  return rules === 'four' ? ['down', 'up', 'right', 'left'] : DIRECTIONS;
}

export function packDeviations(deviations: readonly Deviation[]): number {
  return deviations.reduce((bits, deviation) => bits | (1 << DEVIATIONS.indexOf(deviation)), 0);
}

export function packMoves(moves: readonly Direction[]): number {
  return moves.reduceRight((list, move) => list * 16 + DIRECTIONS.indexOf(move) + 1, 0);
}

export function unpackMoves(list: number): Direction[] {
  const moves: Direction[] = [];
  for (let rest = list; rest !== 0; rest >>>= 4) moves.push(DIRECTIONS[(rest & 15) - 1]);
  return moves;
}

export function visitsOf({ visits }: Trace): Visit[] {
  return Array.from({ length: visits.length / 4 }, (_, entry) => {
    const [row, col, distance, parent] = visits.subarray(entry * 4);
    return { cell: [row, col], distance, parent };
  });
}
