import { gridFromRows } from '../../engine/examples.ts';
import {
  type Deviation,
  type Direction,
  type Problem,
  textbookMoves,
  type Variation,
} from '../../engine/mistakes.ts';
import type { FlatGrid } from '../../engine/types.ts';
import type { MistakeName } from './catalogue.ts';

/** A mistake on the smallest grid that shows it. The tests try every smaller one. */
export interface Exhibit {
  problem: Problem;
  grid: FlatGrid;
  variation: Variation;
}

const EIGHT = textbookMoves('eight');

function exhibit(
  problem: Problem,
  rows: string,
  deviations: Deviation[],
  moves: readonly Direction[] = textbookMoves(problem),
): Exhibit {
  return { problem, grid: gridFromRows(rows.split(' ')), variation: { deviations, moves } };
}

/** What the gallery's search returns for no path, in place of -1. */
export const OTHER_NO_PATH = 0;

export const EXHIBITS: Record<MistakeName, Exhibit> = {
  'four-directions': exhibit('eight', '00 00', [], textbookMoves('four')),
  corners: exhibit('eight', '01 10', ['keepsOffCorners']),
  'direction-missing': exhibit(
    'eight',
    '0000 1100 0011 0000',
    [],
    EIGHT.filter((move) => move !== 'down-left'),
  ),
  'forward-only': exhibit('eight', '0100 0100 0010 0010', [], ['right', 'down', 'down-right']),
  stack: exhibit('eight', '0000 0100 0100 0000', ['stack']),
  manhattan: exhibit('eight', '00000 01000 00010 00000 00000', [
    'manhattan',
    'relaxes',
    'tiesToNearest',
    'tiesByCell',
  ]),
  wraps: exhibit('eight', '010 110 000', ['wraps']),
  'marks-on-pop': exhibit('eight', '00 00', ['marksOnPop']),
  'blocked-start': exhibit('eight', '1', ['ignoresBlockedStart']),
  'blocked-goal': exhibit('eight', '00 01', ['entersBlockedGoal']),
  'counts-moves': exhibit('eight', '0', ['countsMoves']),
  'one-too-many': exhibit('eight', '0', ['countsOneMore']),
  'one-cell': exhibit('eight', '0', ['testsNeighbours']),
  'no-path': exhibit('eight', '1', []),
  diagonals: exhibit('four', '00 00', [], EIGHT),
  swapped: exhibit('four', '00', ['swapsSides']),
  'assumes-square': exhibit('four', '00', ['assumesSquare']),
};
