import { counted } from '../../common/format.ts';
import { gridFromRows } from '../../engine/examples.ts';
import type { Size } from '../../engine/grid.ts';
import type { Engine } from '../../engine/wasm.ts';
import { filled, withMirror } from '../grid-source.ts';
import type { Input } from '../input.ts';
import { multiTrials } from '../multi-trials.ts';
import type { TrialSet } from '../trial-set.ts';
import { LONGEST_SIDE, obstaclesElimination } from './problem.ts';
import { searchOf, solve } from './search.ts';

const LARGEST = { rows: LONGEST_SIDE, cols: LONGEST_SIDE };

/** Each is tried mirrored too, with k = 1. */
const TRAPS = [
  // The first route to a cell has spent k, and a later one that has not is needed.
  ['0000', '1011', '0011', '0110'],
  ['01000', '00011', '11110'],
  ['010011', '000011', '111110'],
  // Walls too thick for k make the path go up, or left in the mirror.
  ['0110000', '0110110', '0110110', '0000110'],
];

export function makeTrialSet(engine: Engine): TrialSet {
  return multiTrials(engine, {
    problem: obstaclesElimination,
    searchOf,
    solve,
    open: 0,
    wall: 1,
    noPath: -1,
    corners: { oneCell: 0, areOpen: true },
    words: {
      wall: 'an obstacle',
      right: (moves) =>
        moves < 0
          ? 'every path has more than k obstacles, so the answer must be -1'
          : `the shortest path with at most k obstacles has ${counted(moves, 'move')}`,
    },
    completeUpTo: 5,
    extrasFor: (grid) => Array.from(grid.cells, (_, index) => index + 1),
    sample: { grid: gridFromRows(['00110', '01100', '01111', '00110']), extra: 1 },
    wasteful: {
      grid: gridFromRows([...Array(4).fill('000000'), '000011', '000111', '000110']),
      extra: 1,
    },
    random: (source, side) => ({
      grid: source.walls(source.size(2, side), source.between(30, 65)),
      extra: source.between(1, Math.ceil(side / 3)),
    }),
    chosen: (source) => [
      ...TRAPS.flatMap((rows) => withMirror(gridFromRows(rows))).map((grid) => ({
        grid,
        extra: 1,
      })),
      ...[
        { rows: 2, cols: 3 },
        { rows: 3, cols: 3 },
        { rows: 5, cols: 4 },
        { rows: 1, cols: LONGEST_SIDE },
        { rows: LONGEST_SIDE, cols: 1 },
        LARGEST,
      ].flatMap(aroundShortcut),
      ...[16, 25, LONGEST_SIDE].flatMap((side) => {
        const size = { rows: side, cols: side };
        return [
          { grid: filled(size, 0), extra: 1 },
          { grid: source.pattern('loops', size), extra: 1 },
          { grid: source.walls(size, 45), extra: 3 },
          { grid: source.walls(size, 60), extra: side >> 1 },
        ];
      }),
      { grid: source.walls(LARGEST, 10), extra: LONGEST_SIDE ** 2 },
    ],
  });
}

/** All obstacles, with k just too small and just large enough to walk straight through. */
function aroundShortcut(size: Size): Input[] {
  const grid = filled(size, 1, [0, 0], [-1, 0]);
  return [4, 3].map((less) => ({ grid, extra: size.rows + size.cols - less }));
}
