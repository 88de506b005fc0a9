import { counted, grouped } from '../common/format.ts';
import { RingwalkError, shown } from './errors.ts';
import type { Cell, FlatGrid, Grid } from './types.ts';

export interface Size {
  rows: number;
  cols: number;
}

const MAX_SIDE = 65_536;
export const MAX_CELLS = 2 ** 28;
/** What a page will record and draw. */
export const MAX_PAGE_CELLS = 2 ** 24;

/** The size of a grid, checked without reading its cells or taking memory. */
export function sizeOf(grid: Grid, maxCells = MAX_CELLS): Size {
  if (Array.isArray(grid)) {
    const cols = grid.length === 0 ? 0 : rowAt(grid, 0).length;
    return checkSize({ rows: grid.length, cols }, maxCells);
  }
  if (typeof grid !== 'object' || grid === null || !('cells' in grid)) {
    throw new RingwalkError(
      'bad-grid',
      `The grid is ${shown(grid)}. Pass an array of rows, or { rows, cols, cells }.`,
      { cause: grid },
    );
  }
  const { rows, cols, cells } = grid;
  const size = checkSize(
    { rows: checkSide('rows', rows), cols: checkSide('cols', cols) },
    maxCells,
  );
  // Not instanceof: an array from another frame or realm is just as good.
  const kind: string = cells?.[Symbol.toStringTag];
  if (kind !== 'Uint8Array' && kind !== 'Uint8ClampedArray') {
    throw new RingwalkError('bad-grid', `\`cells\` is ${shown(cells)}, not a Uint8Array.`);
  }
  if (cells.length !== rows * cols) {
    throw new RingwalkError(
      'size-mismatch',
      `A ${sizeText(size)} grid has ${grouped(rows * cols)} cells, ` +
        `but \`cells\` holds ${grouped(cells.length)}.`,
    );
  }
  return size;
}

export function checkSize(size: Size, maxCells = MAX_CELLS): Size {
  const { rows, cols } = size;
  if (rows === 0 || cols === 0) {
    throw new RingwalkError(
      'empty-grid',
      `The grid is empty (${sizeText(size)}). It needs at least one row and one column.`,
    );
  }
  if (rows > MAX_SIDE || cols > MAX_SIDE || rows * cols > maxCells) {
    throw new RingwalkError(
      'too-large',
      `The grid is ${sizeText(size)}. The limit is ${grouped(MAX_SIDE)} cells a side ` +
        `and ${grouped(maxCells)} cells in all.`,
    );
  }
  return size;
}

/**
 * Copies a grid that passed `sizeOf`, whose cells may be 0 to `most`. The bytes of a flat grid are
 * left for C++ to check.
 */
export function writeCells(
  grid: Grid,
  { cols }: Size,
  target: Uint8Array,
  offset = 0,
  most: 1 | 255 = 1,
): void {
  if (!Array.isArray(grid)) {
    target.set(grid.cells, offset);
    return;
  }
  for (let row = 0; row < grid.length; row++) {
    const values = checkedRow(grid, row, cols);
    const first = offset + row * cols;
    for (let col = 0; col < cols; col++) target[first + col] = checkedCell(values, row, col, most);
  }
}

export function checkedRow(grid: number[][], row: number, cols: number): ArrayLike<number> {
  const values = rowAt(grid, row);
  if (values.length === cols) return values;
  throw raggedRow(row, values.length, cols);
}

export function checkedCell(
  values: ArrayLike<number>,
  row: number,
  col: number,
  most: 1 | 255,
): number {
  const value = values[col];
  // One test for both values: a test for each is a branch that noisy grids mispredict.
  if (typeof value === 'number' && (value & most) === value) return value;
  throw badCell(row, col, value, most);
}

// The messages are apart, so that the checks are small enough to be inlined.

function raggedRow(row: number, length: number, cols: number): RingwalkError {
  return new RingwalkError(
    'ragged-grid',
    `Row ${row} has ${counted(length, 'cell')}, ` +
      `but row 0 has ${grouped(cols)}. All rows must be equally long.`,
  );
}

function badCell(row: number, col: number, value: unknown, most: number): RingwalkError {
  const allowed = most === 1 ? '0 (open) or 1 (wall)' : `an integer from 0 to ${most}`;
  return new RingwalkError(
    'bad-cell',
    `The cell [${row}, ${col}] is ${shown(value)}. A cell must be ${allowed}.`,
    { cause: value },
  );
}

/** A copy of any grid in flat form. */
export function flatten(grid: Grid, maxCells = MAX_CELLS): FlatGrid {
  const size = sizeOf(grid, maxCells);
  const cells = new Uint8Array(size.rows * size.cols);
  writeCells(grid, size, cells);
  return { ...size, cells };
}

/** Keeps the cells that still fit. New cells are 0. */
export function resizedGrid(grid: FlatGrid, { rows, cols }: Size): FlatGrid {
  const cells = new Uint8Array(rows * cols);
  for (let row = 0; row < Math.min(rows, grid.rows); row++) {
    const first = row * grid.cols;
    cells.set(grid.cells.subarray(first, first + Math.min(cols, grid.cols)), row * cols);
  }
  return { rows, cols, cells };
}

export function indexOf({ cols }: Size, [row, col]: Cell): number {
  return row * cols + col;
}

export function cellAt({ cols }: Size, index: number): Cell {
  const row = Math.floor(index / cols);
  return [row, index - row * cols];
}

export function contains({ rows, cols }: Size, [row, col]: Cell): boolean {
  return row >= 0 && row < rows && col >= 0 && col < cols;
}

export function isWall(grid: FlatGrid, cell: Cell): boolean {
  return grid.cells[indexOf(grid, cell)] === 1;
}

export function sameCell(a: Cell | undefined, b: Cell | undefined): boolean {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}

/** Whether the cells are at most one of the eight moves apart. */
export function areAdjacent(a: Cell, b: Cell): boolean {
  return Math.abs(a[0] - b[0]) <= 1 && Math.abs(a[1] - b[1]) <= 1;
}

export function sizeText({ rows, cols }: Size): string {
  return `${grouped(rows)} × ${grouped(cols)}`;
}

/** A cell as readers see it: (2, 3). */
export function cellText([row, col]: Cell): string {
  return `(${row}, ${col})`;
}

function rowAt(grid: number[][], row: number): ArrayLike<number> {
  const values: unknown = grid[row];
  if (Array.isArray(values) || (ArrayBuffer.isView(values) && 'length' in values)) {
    return values as ArrayLike<number>;
  }
  throw new RingwalkError('bad-grid', `Row ${row} is ${shown(values)}, not an array of cells.`, {
    cause: values,
  });
}

function checkSide(name: string, side: number): number {
  if (Number.isInteger(side) && side >= 0) return side;
  throw new RingwalkError('bad-grid', `\`${name}\` is ${shown(side)}, not a positive integer.`);
}
