// The short way into the engine for a grid of up to 8 × 8. TinyExchange in cpp/bindings/library.cpp
// has the layout.

import { checkedCell, checkedRow, type Size } from './grid.ts';
import type { Query } from './query.ts';
import type { Grid } from './types.ts';

const SIDE = 8;

/** A flat grid takes the usual way, on which C++ checks its cells. */
export function isTiny(grid: Grid, { rows, cols }: Size): grid is number[][] {
  return rows <= SIDE && cols <= SIDE && Array.isArray(grid);
}

/** Writes the input at word `first` of the heap, and returns the word at which the path will be. */
export function writeTiny(
  grid: number[][],
  { rows, cols }: Size,
  { start, goal }: Query,
  rules: number,
  heap: Int32Array,
  first: number,
): number {
  let low = 0;
  let high = 0;
  for (let row = 0; row < rows; row++) {
    const values = checkedRow(grid, row, cols);
    let open = (1 << cols) - 1;
    for (let col = 0; col < cols; col++) open ^= checkedCell(values, row, col) << col;
    if (row < 4) low |= open << (SIDE * row);
    else high |= open << (SIDE * (row - 4));
  }
  heap[first] = low;
  heap[first + 1] = high;
  heap[first + 2] = cols;
  heap[first + 3] = rules;
  heap[first + 4] = start[0];
  heap[first + 5] = start[1];
  heap[first + 6] = goal[0];
  heap[first + 7] = goal[1];
  return first + 8;
}
