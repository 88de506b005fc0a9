// Smaller and plainer inputs, for shrinking one that a solution fails on.

import type { Cell } from '../engine/types.ts';
import type { Input } from './input.ts';
import type { Problem } from './problem.ts';

/** Up to this side, every row of a square is tried with every column. */
const PAIRED_SIDE = 10;

/** Some rows or columns that lie together. */
type Block = [first: number, count: number];
const NONE: Block = [0, 0];

/**
 * Drops rows and columns, lowers a number that is given with the grid, and sets cells to `plain`.
 * The boldest changes come first, and only inputs that the problem allows come at all.
 */
export function* simplerInputs(problem: Problem, input: Input, plain = 0): Generator<Input> {
  for (const changes of [cropped(input, problem.isSquare), lowered(input), cleared(input, plain)]) {
    for (const simpler of changes) if (!problem.refusal(simpler)) yield simpler;
  }
}

function* cropped(input: Input, isSquare = false): Generator<Input> {
  const { rows, cols } = input.grid;
  for (const count of halvings(Math.max(rows, cols) >> 1)) {
    if (!isSquare) {
      for (const block of blocks(rows, count)) yield without(input, block, NONE);
      for (const block of blocks(cols, count)) yield without(input, NONE, block);
      continue;
    }
    for (const block of blocks(rows, count)) {
      const partners = rows <= PAIRED_SIDE ? blocks(cols, count) : [block];
      for (const partner of partners) yield without(input, block, partner);
    }
  }
}

function* lowered({ grid, extra }: Input): Generator<Input> {
  if (typeof extra !== 'number') return;
  for (const by of halvings(extra - 1)) yield { grid, extra: extra - by };
}

function* cleared({ grid, extra }: Input, plain: number): Generator<Input> {
  const others = [...grid.cells.keys()].filter((index) => grid.cells[index] !== plain);
  for (const count of halvings(others.length)) {
    for (let first = 0; first < others.length; first += count) {
      const cells = grid.cells.slice();
      for (const index of others.slice(first, first + count)) cells[index] = plain;
      yield { grid: { ...grid, cells }, extra };
    }
  }
}

function* halvings(from: number): Generator<number> {
  for (let count = from; count >= 1; count >>= 1) yield count;
}

/** The blocks of `count` lines that may be dropped, if some line is to be left. */
function blocks(side: number, count: number): Block[] {
  if (count >= side) return [];
  return Array.from({ length: Math.floor(side / count) }, (_, index) => [index * count, count]);
}

/** A cell that is given with the grid moves with it, and a number never exceeds its cells. */
function without({ grid, extra }: Input, rows: Block, cols: Block): Input {
  const isOutside = (at: number, [first, count]: Block) => at < first || at >= first + count;
  const cells = grid.cells.filter(
    (_, index) =>
      isOutside(Math.floor(index / grid.cols), rows) && isOutside(index % grid.cols, cols),
  );
  const smaller = { rows: grid.rows - rows[1], cols: grid.cols - cols[1], cells };
  if (!Array.isArray(extra))
    return { grid: smaller, extra: extra && Math.min(extra, cells.length) };
  const moved = (at: number, [first, count]: Block) =>
    at < first ? at : Math.max(first, at - count);
  const cell: Cell = [moved(extra[0], rows), moved(extra[1], cols)];
  return { grid: smaller, extra: cell };
}
