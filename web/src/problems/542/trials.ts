import { gridFromRows } from '../../engine/examples.ts';
import type { Engine } from '../../engine/wasm.ts';
import { filled, withMirror } from '../grid-source.ts';
import { multiTrials } from '../multi-trials.ts';
import type { TrialSet } from '../trial-set.ts';
import { MOST_CELLS, zeroOneMatrix } from './problem.ts';
import { searchOf, solve } from './search.ts';

const SIDE = Math.sqrt(MOST_CELLS);

export function makeTrialSet(engine: Engine): TrialSet {
  return multiTrials(engine, {
    problem: zeroOneMatrix,
    searchOf,
    solve,
    open: 1,
    noPath: -1,
    fillsGrid: true,
    words: {
      start: 'a 0',
      open: 'inside the matrix',
      path: 'a shortest path from a 0',
      right: () => 'the answer must be the table of distances',
    },
    completeUpTo: 6,
    sample: { grid: gridFromRows(['10111', '11111', '11111', '11110']) },
    wasteful: { grid: filled({ rows: 7, cols: 7 }, 1, [-1, 0]) },
    random: (source, side) => ({
      grid: source.scattered(source.size(2, side), source.between(60, 95)),
    }),
    chosen: (source) =>
      [
        // One 0 in a corner makes the largest distances, which a small "infinity" cannot hold.
        ...[12, 30, SIDE].flatMap((side) =>
          [0, side - 1, -side, -1].map((corner) =>
            filled({ rows: side, cols: side }, 1, [corner, 0]),
          ),
        ),
        ...[20, 200, MOST_CELLS].flatMap((cols) => [
          ...withMirror(filled({ rows: 1, cols }, 1, [-1, 0])),
          filled({ rows: 2, cols: cols / 2 }, 1, [0, 0]),
        ]),
        // With many 0s, a search from one of them at a time is too slow.
        ...[0, 50, 99].map((percent) => source.scattered({ rows: SIDE, cols: SIDE }, percent)),
        source.scattered({ rows: MOST_CELLS / 10, cols: 10 }, 90),
      ].map((grid) => ({ grid })),
  });
}
