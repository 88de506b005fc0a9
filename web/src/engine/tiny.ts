// The short way into the engine for a grid of up to 8 × 8. TinyExchange in cpp/bindings/library.cpp
// has the layout.

import { checkedCell, checkedRow, type Size } from './grid.ts';
import type { Request } from './request.ts';
import type { Grid } from './types.ts';

const SIDE = 8;

/** A flat grid takes the usual way, on which C++ checks its cells. */
export function isTiny(grid: Grid, { rows, cols }: Size, request: Request): grid is number[][] {
  const { starts, goals, maxLength, closest, walkable } = request;
  const hasOnePair = starts.length === 1 && goals.length === 1;
  const isPlain = maxLength >= rows * cols && !closest && walkable === undefined;
  return rows <= SIDE && cols <= SIDE && Array.isArray(grid) && hasOnePair && isPlain;
}

/** Writes the input at word `first` of the heap, and returns the word at which the path will be. */
export function writeTiny(
  grid: number[][],
  { rows, cols }: Size,
  { starts, goals }: Request,
  rules: number,
  heap: Int32Array,
  first: number,
): number {
  let low = 0;
  let high = 0;
  for (let row = 0; row < rows; row++) {
    const values = checkedRow(grid, row, cols);
    let open = (1 << cols) - 1;
    for (let col = 0; col < cols; col++) open ^= checkedCell(values, row, col, 1) << col;
    if (row < 4) low |= open << (SIDE * row);
    else high |= open << (SIDE * (row - 4));
  }
  heap[first] = low;
  heap[first + 1] = high;
  heap[first + 2] = cols;
  heap[first + 3] = rules;
  heap[first + 4] = starts[0][0];
  heap[first + 5] = starts[0][1];
  heap[first + 6] = goals[0][0];
  heap[first + 7] = goals[0][1];
  return first + 8;
}
