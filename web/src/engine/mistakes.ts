// What the checker asks of the engine. cpp/include/ringwalk/{mistakes,trials}.h have the details.

import type { MainModule } from '#wasm';
import { cellAt } from './grid.ts';
import type { Rules } from './query.ts';
import { detailedRunOf } from './recording.ts';
import type { DetailedRun } from './run.ts';
import type { Cell, FlatGrid, Grid, Options } from './types.ts';
import type { Engine } from './wasm.ts';

/** Eight moves on squares, which is LeetCode 1091, or four moves on rectangles. */
export type TrialRules = Extract<Rules, 'eight' | 'four'>;

export interface Trials {
  /** From the fewest cells to the most, each with the right answer. */
  list: { grid: FlatGrid; length: number }[];
  /** Every grid of the problem with at most this many cells is in the list. */
  completeUpTo: number;
}

/** One way to depart from the textbook search. */
export type Deviation = keyof MainModule['Deviation'];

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

/** The record of a variation. Its cells lie inside the grid, even where an index wrapped. */
export interface VariationRun extends DetailedRun {
  /** For each entry, which indices were negative. `heldCell` reads it. */
  wraps: Uint8Array;
  answer: number;
}

const WRAPPED_COL = 1;
const WRAPPED_ROW = 2;

/** For each list of moves: the answer, and 1 if real code may have raised an index error. */
export interface Answers {
  answers: Int32Array;
  strayed: Uint8Array;
}

/** The grids that the checker tries a solution on. */
export function makeTrials(engine: Engine, rules: TrialRules): Trials {
  return engine.call(() => {
    const { list, completeUpTo } = engine.expect(engine.wasm.makeTrials(engine.wasm.Rules[rules]));
    return {
      list: list.map(({ length, ...grid }) => ({ grid: engine.copy(grid), length })),
      completeUpTo,
    };
  });
}

/** Records a search with a mistake in it. */
export function recordVariation(
  engine: Engine,
  grid: FlatGrid,
  { deviations, moves }: Variation,
  options?: Options,
): VariationRun {
  const bits = packDeviations(engine, deviations);
  return engine.callWithGrid(grid, options, (query) => {
    const data = engine.expect(engine.wasm.recordVariation(query, bits, packMoves(moves)));
    const run = detailedRunOf(engine, grid, options, data);
    return Object.assign(run, { wraps: data.wraps.slice(), answer: data.answer });
  });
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
    engine.copy(engine.wasm.answerVariations(query, packDeviations(engine, deviations), lists)),
  );
}

export function textbookMoves(rules: Rules): readonly Direction[] {
  return rules === 'four' ? ['down', 'up', 'right', 'left'] : DIRECTIONS;
}

function packDeviations({ wasm }: Engine, deviations: readonly Deviation[]): number {
  return deviations.reduce((bits, name) => bits | (1 << wasm.Deviation[name].value), 0);
}

export function packMoves(moves: readonly Direction[]): number {
  return moves.reduceRight((list, move) => list * 16 + DIRECTIONS.indexOf(move) + 1, 0);
}

export function unpackMoves(list: number): Direction[] {
  const moves: Direction[] = [];
  for (let rest = list; rest !== 0; rest >>>= 4) moves.push(DIRECTIONS[(rest & 15) - 1]);
  return moves;
}

/** An entry's cell as the mistaken code holds it, which is negative after a wrap. */
export function heldCell({ grid, cells, wraps }: VariationRun, entry: number): Cell {
  const [row, col] = cellAt(grid, cells[entry]);
  return [
    wraps[entry] & WRAPPED_ROW ? row - grid.rows : row,
    wraps[entry] & WRAPPED_COL ? col - grid.cols : col,
  ];
}
