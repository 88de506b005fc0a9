import { gridFromRows } from '../../engine/examples.ts';
import {
  type Deviation,
  type Direction,
  type TrialRules,
  textbookMoves,
  type Variation,
} from '../../engine/mistakes.ts';
import type { FlatGrid } from '../../engine/types.ts';
import type { MistakeName } from './catalogue.ts';

/** A mistake on the smallest grid that shows it. The tests try every smaller one. */
export interface MistakeExample {
  rules: TrialRules;
  grid: FlatGrid;
  variation: Variation;
}

const EIGHT = textbookMoves('eight');

function example(
  rules: TrialRules,
  rows: string,
  deviations: Deviation[],
  moves: readonly Direction[] = textbookMoves(rules),
): MistakeExample {
  return { rules, grid: gridFromRows(rows.split(' ')), variation: { deviations, moves } };
}

/** What the gallery's search returns for no path, in place of -1. */
export const OTHER_NO_PATH = 0;

export const MISTAKE_EXAMPLES: Record<MistakeName, MistakeExample> = {
  'four-directions': example('eight', '00 00', [], textbookMoves('four')),
  corners: example('eight', '01 10', ['keepsOffCorners']),
  'direction-missing': example(
    'eight',
    '0000 1100 0011 0000',
    [],
    EIGHT.filter((move) => move !== 'down-left'),
  ),
  'forward-only': example('eight', '0100 0100 0010 0010', [], ['right', 'down', 'down-right']),
  stack: example('eight', '0000 0100 0100 0000', ['stack']),
  manhattan: example('eight', '00000 01000 00010 00000 00000', [
    'manhattan',
    'relaxes',
    'tiesToNearest',
    'tiesByCell',
  ]),
  wraps: example('eight', '010 110 000', ['wraps']),
  'marks-on-pop': example('eight', '00 00', ['marksOnPop']),
  'blocked-start': example('eight', '1', ['ignoresBlockedStart']),
  'blocked-goal': example('eight', '00 01', ['entersBlockedGoal']),
  'counts-moves': example('eight', '0', ['countsMoves']),
  'one-too-many': example('eight', '0', ['countsOneMore']),
  'one-cell': example('eight', '0', ['testsNeighbours']),
  'no-path': example('eight', '1', []),
  diagonals: example('four', '00 00', [], EIGHT),
  swapped: example('four', '00', ['swapsSides']),
  'assumes-square': example('four', '00', ['assumesSquare']),
};
