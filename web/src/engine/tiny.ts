// The short way into the engine for a grid of up to 16 × 16. TinyExchange in cpp/bindings/library.cpp
// has the layout.

import { checkedCell, checkedRow, type Size } from './grid.ts';
import type { Query } from './query.ts';
import type { FieldOptions, Grid } from './types.ts';

const SIDE = 16;

/** A flat grid takes the usual way, on which C++ checks its cells. So do the further options. */
export function isTiny(
  grid: Grid,
  { rows, cols }: Size,
  options?: FieldOptions,
): grid is number[][] {
  return (
    rows <= SIDE &&
    cols <= SIDE &&
    Array.isArray(grid) &&
    options?.starts === undefined &&
    options?.goals === undefined &&
    options?.maxLength === undefined &&
    options?.closest === undefined &&
    options?.walkable === undefined &&
    options?.out === undefined
  );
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
  for (let row = 0, pair = 0; row < rows; row++) {
    const values = checkedRow(grid, row, cols);
    let open = (1 << cols) - 1;
    for (let col = 0; col < cols; col++) open ^= checkedCell(values, row, col, 1) << col;
    pair = row & 1 ? pair | (open << SIDE) : open;
    heap[first + (row >> 1)] = pair;
  }
  heap[first + 8] = rows;
  heap[first + 9] = cols;
  heap[first + 10] = rules;
  heap[first + 11] = start[0];
  heap[first + 12] = start[1];
  heap[first + 13] = goal[0];
  heap[first + 14] = goal[1];
  return first + 15;
}
