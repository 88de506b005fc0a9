import type { Size } from './grid.ts';
import type { Cell, SearchResult } from './types.ts';

/** A path of this many cells outgrows the young generation of V8's heap. */
const LONG_PATH = 2 ** 18;

/** The public form of a path of row-major indices: `count` of them, from `first` on. */
export function resultOf(
  { cols }: Size,
  indices: Int32Array,
  first = 0,
  count = indices.length,
): SearchResult {
  const path = new Array<Cell>(count);
  const isLong = count >= LONG_PATH;
  for (let step = 0; step < count; step++) {
    const index = indices[first + step];
    const row = (index / cols) | 0;
    const col = index - row * cols;
    path[step] = isLong ? longLivedCell(row, col) : shortLivedCell(row, col);
  }
  return { length: count || -1, path };
}

// V8 learns for each literal whether its arrays live long, and then allocates those where they need
// no moving. With one literal for both, short paths would make long ones several times as slow. Each
// has a function of its own, since a minifier merges equal branches.

function shortLivedCell(row: number, col: number): Cell {
  return [row, col];
}

function longLivedCell(row: number, col: number): Cell {
  return [row, col];
}
