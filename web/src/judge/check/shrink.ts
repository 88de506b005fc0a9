import type { ProblemId } from '../../engine/mistakes.ts';
import type { FlatGrid } from '../../engine/types.ts';

/** Up to this side, every row of a square is tried with every column. */
const PAIRED_SIDE = 10;

/**
 * Drops rows and columns and clears walls for as long as the grid still fails. `firstFailing`
 * returns the first of the grids that fails, or nothing if none does or its time is up.
 */
export async function shrink<Failure extends { grid: FlatGrid }>(
  failure: Failure,
  problem: ProblemId,
  firstFailing: (grids: Iterable<FlatGrid>) => Promise<Failure | undefined>,
): Promise<Failure> {
  let smallest = failure;
  for (;;) {
    const smaller = await firstFailing(simplerThan(smallest.grid, problem));
    if (!smaller) return smallest;
    smallest = smaller;
  }
}

/** The boldest changes come first. */
function* simplerThan(grid: FlatGrid, problem: ProblemId): Generator<FlatGrid> {
  const { rows, cols, cells } = grid;
  for (const count of halvings(Math.max(rows, cols) >> 1)) {
    if (problem === 'four') {
      for (const row of starts(rows, count)) yield without(grid, row, count, 0, 0);
      for (const col of starts(cols, count)) yield without(grid, 0, 0, col, count);
      continue;
    }
    for (const row of starts(rows, count)) {
      const partners = rows <= PAIRED_SIDE ? starts(cols, count) : [row];
      for (const col of partners) yield without(grid, row, count, col, count);
    }
  }
  const walls = [...cells.keys()].filter((index) => cells[index] === 1);
  for (const count of halvings(walls.length)) {
    for (let first = 0; first < walls.length; first += count) {
      const cleared = cells.slice();
      for (const index of walls.slice(first, first + count)) cleared[index] = 0;
      yield { rows, cols, cells: cleared };
    }
  }
}

function* halvings(from: number): Generator<number> {
  for (let count = from; count >= 1; count >>= 1) yield count;
}

/** Where a block of `count` lines may begin, if some line is to be left. */
function starts(side: number, count: number): number[] {
  if (count >= side) return [];
  return Array.from({ length: Math.floor(side / count) }, (_, block) => block * count);
}

function without(grid: FlatGrid, row: number, rows: number, col: number, cols: number): FlatGrid {
  const isOutside = (at: number, first: number, count: number) => at < first || at >= first + count;
  const cells = grid.cells.filter(
    (_, index) =>
      isOutside(Math.floor(index / grid.cols), row, rows) &&
      isOutside(index % grid.cols, col, cols),
  );
  return { rows: grid.rows - rows, cols: grid.cols - cols, cells };
}
