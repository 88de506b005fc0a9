// The short way into the engine for a grid of up to 16 × 16. TinyExchange in cpp/bindings/library.cpp
// has the layout.

import { checkedCell, checkedRow, type Size } from './grid.ts';
import type { Request } from './request.ts';
import type { Grid } from './types.ts';

const SIDE = 16;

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
  for (let word = 0; word < SIDE / 2; word++) heap[first + word] = 0;
  for (let row = 0; row < rows; row++) {
    const values = checkedRow(grid, row, cols);
    let open = (1 << cols) - 1;
    for (let col = 0; col < cols; col++) open ^= checkedCell(values, row, col, 1) << col;
    heap[first + (row >> 1)] |= open << (SIDE * (row & 1));
  }
  heap[first + 8] = cols;
  heap[first + 9] = rules;
  heap[first + 10] = starts[0][0];
  heap[first + 11] = starts[0][1];
  heap[first + 12] = goals[0][0];
  heap[first + 13] = goals[0][1];
  return first + 14;
}
