import { gridFromRows } from '../../engine/examples.ts';
import type { Size } from '../../engine/grid.ts';
import { rolesIn } from '../../engine/multi-search.ts';
import type { FlatGrid } from '../../engine/types.ts';
import type { Engine } from '../../engine/wasm.ts';
import { filled, type GridSource, withMirror } from '../grid-source.ts';
import { multiTrials } from '../multi-trials.ts';
import type { TrialSet } from '../trial-set.ts';
import { EMPTY, FRESH, LONGEST_SIDE, ROTTEN, rottingOranges } from './problem.ts';
import { searchOf, solve } from './search.ts';

const LARGEST = { rows: LONGEST_SIDE, cols: LONGEST_SIDE };
const THIN = { rows: 1, cols: LONGEST_SIDE };

export function makeTrialSet(engine: Engine): TrialSet {
  return multiTrials(engine, {
    problem: rottingOranges,
    searchOf,
    solve,
    open: FRESH,
    wall: EMPTY,
    noPath: -1,
    fillsGrid: true,
    words: {
      start: 'a rotten orange',
      wall: 'empty',
      open: 'a fresh orange',
      path: 'a shortest path from a rotten orange',
      right: (minutes) =>
        minutes < 0
          ? 'a fresh orange never rots, so the answer must be -1'
          : `the right answer is ${minutes}${minutes === 0 ? ', since no orange is fresh' : ''}`,
    },
    completeUpTo: 4,
    sample: { grid: gridFromRows(['21101', '10111', '11100', '01121']) },
    wasteful: { grid: filled({ rows: 7, cols: 7 }, FRESH, [0, ROTTEN]) },
    random: (source, side) => ({ grid: oranges(source, source.size(2, side)) }),
    chosen: (source) =>
      [
        // No fresh orange, no rotten one, and none at all.
        ...[ROTTEN, FRESH, EMPTY].map((value) => filled(LARGEST, value)),
        // A group of fresh ones is cut off.
        ...withMirror(gridFromRows(['21011', '11011'])),
        // Rot from one source at a time takes longer than from all at once.
        ...withMirror(filled(THIN, FRESH, [0, ROTTEN], [-1, ROTTEN])),
        ...[0, -1].map((corner) => filled(LARGEST, FRESH, [corner, ROTTEN])),
        // The rot takes far more minutes than the grid has rows and columns.
        ...(['spiral', 'maze'] as const).map((pattern) =>
          rolesIn(source.pattern(pattern, LARGEST), (wall, index) =>
            index === 0 ? ROTTEN : [FRESH, EMPTY][wall],
          ),
        ),
      ].map((grid) => ({ grid })),
  });
}

/** With few empty cells, since any more would cut some orange off in nearly every grid. */
function oranges(source: GridSource, size: Size): FlatGrid {
  const grid = rolesIn(source.scattered(size, source.between(0, 30)), (one) => [FRESH, EMPTY][one]);
  for (let count = source.between(1, 3); count > 0; count--) {
    grid.cells[source.between(0, grid.cells.length - 1)] = ROTTEN;
  }
  return grid;
}
