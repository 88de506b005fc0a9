import { counted } from '../../common/format.ts';
import { gridFromRows } from '../../engine/examples.ts';
import { cellAt, indexOf } from '../../engine/grid.ts';
import { rolesIn } from '../../engine/multi-search.ts';
import type { Cell, FlatGrid } from '../../engine/types.ts';
import type { Engine } from '../../engine/wasm.ts';
import { filled } from '../grid-source.ts';
import type { Input } from '../input.ts';
import { multiTrials } from '../multi-trials.ts';
import type { TrialSet } from '../trial-set.ts';
import { LONGEST_SIDE, nearestExit } from './problem.ts';
import { isOnBorder, searchOf, solve } from './search.ts';

export function makeTrialSet(engine: Engine): TrialSet {
  return multiTrials(engine, {
    problem: nearestExit,
    searchOf,
    solve,
    open: 0,
    wall: 1,
    noPath: -1,
    words: {
      start: 'the entrance',
      goal: 'an exit',
      right: (moves) =>
        moves < 0
          ? 'no exit can be reached, so the answer must be -1'
          : `the nearest exit is ${counted(moves, 'move')} away`,
    },
    completeUpTo: 4,
    extrasFor: (grid) => Array.from(grid.cells, (_, index) => cellAt(grid, index)),
    sample: {
      grid: gridFromRows(['111111', '100001', '101001', '100101', '111101']),
      extra: [2, 1],
    },
    wasteful: enteredAt(walledIn(filled({ rows: 9, cols: 9 }, 0)), [1, 2]),
    random(source, side) {
      const grid = source.scattered(source.size(2, side), source.between(10, 45));
      const anyCell = () => source.between(0, grid.cells.length - 1);
      // With an open border, an exit is nearly always a move or two away.
      const doors = Array.from({ length: grid.rows }, anyCell);
      const maze = source.between(0, 2) > 0 ? walledIn(grid, doors) : grid;
      return enteredAt(maze, cellAt(grid, anyCell()));
    },
    chosen: (source) => [
      // The entrance is on the border and is no exit, even when the search comes back to it.
      { grid: gridFromRows(['101', '101', '111']), extra: [0, 1] },
      { grid: gridFromRows(['1111', '0001', '1001', '1111']), extra: [1, 0] },
      enteredAt(filled({ rows: 1, cols: LONGEST_SIDE }, 0), [0, LONGEST_SIDE - 1]),
      enteredAt(filled({ rows: LONGEST_SIDE, cols: 1 }, 0), [LONGEST_SIDE - 1, 0]),
      ...[15, 40, LONGEST_SIDE].flatMap((side) => {
        const size = { rows: side, cols: side };
        const middle: Cell = [side >> 1, (side >> 1) - 1];
        const corridor = walledIn(filled({ rows: 3, cols: side }, 0), [2 * side - 1]);
        return [
          enteredAt(filled(size, 0), middle),
          enteredAt(walledIn(filled(size, 0)), middle),
          enteredAt(walledIn(filled(size, 0), [side * side - 2]), [0, 1]),
          enteredAt(source.pattern('spiral', size), middle),
          enteredAt(source.pattern('loops', size), middle),
          enteredAt(source.scattered(size, 30), middle),
          enteredAt(corridor, [1, 0]),
        ];
      }),
    ],
  });
}

/** Walls up the border, but for the cells with these indices. */
function walledIn(grid: FlatGrid, doors: number[] = []): FlatGrid {
  return rolesIn(grid, (value, index) =>
    isOnBorder(grid, index) ? Number(!doors.includes(index)) : value,
  );
}

function enteredAt(grid: FlatGrid, entrance: Cell): Input {
  grid.cells[indexOf(grid, entrance)] = 0;
  return { grid, extra: entrance };
}
