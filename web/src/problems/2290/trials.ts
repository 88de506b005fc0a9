import { counted } from '../../common/format.ts';
import { gridFromRows } from '../../engine/examples.ts';
import type { Engine } from '../../engine/wasm.ts';
import { filled, withMirror } from '../grid-source.ts';
import { multiTrials } from '../multi-trials.ts';
import type { TrialSet } from '../trial-set.ts';
import { MOST_CELLS, obstacleRemoval } from './problem.ts';
import { searchOf, solve } from './search.ts';

/** Each is tried mirrored too. */
const TRAPS = [
  // The only free path goes up, or left in the mirror.
  ['01000', '01010', '00010'],
  // A plain queue gets to the goal first by the short way, through an obstacle.
  ['010', '010', '000', '111', '000'],
  ['0100', '0001', '1100'],
];

export function makeTrialSet(engine: Engine): TrialSet {
  return multiTrials(engine, {
    problem: obstacleRemoval,
    searchOf,
    solve,
    open: 0,
    wall: 1,
    noPath: -1,
    corners: { oneCell: 0, areOpen: true },
    words: {
      wall: 'an obstacle',
      path: 'a path with the fewest obstacles',
      right: (count) => `the best path has ${counted(count, 'obstacle')}`,
    },
    completeUpTo: 7,
    sample: { grid: gridFromRows(['00110', '10111', '11100', '01110']) },
    wasteful: {
      grid: gridFromRows(['0010100', '1001011', '0110001', '0011100', '1100111', '0101010']),
    },
    random: (source, side) => ({
      grid: source.walls(source.size(2, side), source.between(30, 65)),
    }),
    chosen: (source) =>
      [
        ...TRAPS.flatMap((rows) => withMirror(gridFromRows(rows))),
        ...[16, 30, 100].flatMap((side) => {
          const size = { rows: side, cols: side };
          return [filled(size, 0), source.pattern('maze', size), source.walls(size, 55)];
        }),
        // The largest answers, which a small "infinity" cannot hold.
        ...[30, 2000].map((rows) => filled({ rows, cols: 1 }, 1, [0, 0], [-1, 0])),
        filled({ rows: 1, cols: MOST_CELLS }, 1, [0, 0], [-1, 0]),
        filled({ rows: MOST_CELLS / 2, cols: 2 }, 1, [0, 0], [-1, 0]),
        // With fewer obstacles, a plain queue that corrects its costs would be too slow,
        // though its answers are right.
        source.walls({ rows: 250, cols: MOST_CELLS / 250 }, 90),
      ].map((grid) => ({ grid })),
  });
}
