// What a solution is given and what it must return, in a form that suits every language.

import type { Cell, FlatGrid } from '../engine/types.ts';

export interface Input {
  grid: FlatGrid;
  /** The second argument, if the problem has one. */
  extra?: number | Cell;
}

/** The function that a problem asks for. */
export interface Signature {
  /** Its name on LeetCode. */
  name: string;
  /** With `symbols`, a cell of value v is passed as the character `symbols[v]`. */
  grid: { name: string; symbols?: string };
  /** A cell is passed as a list of two integers. */
  extra?: { name: string; type: 'number' | 'cell' };
  returns: 'number' | 'table';
}

/** A number, or any other value as text. A table of numbers is written as JSON. */
export type Answer = number | string;

export function parametersOf({ grid, extra }: Signature): string[] {
  return extra ? [grid.name, extra.name] : [grid.name];
}

/** The arguments of one call. They are new each time, since a solution may change them. */
export function argumentsOf({ grid, extra }: Input, signature: Signature): unknown[] {
  const { symbols } = signature.grid;
  const rows = rowsIn(grid.cells, grid.cols);
  const first = symbols ? rows.map((row) => row.map((value) => symbols[value])) : rows;
  return extra === undefined ? [first] : [first, Array.isArray(extra) ? [...extra] : extra];
}

/** The input as LeetCode's test-case box takes it: one argument on each line. */
export function testCaseOf(input: Input, signature: Signature): string {
  return argumentsOf(input, signature)
    .map((value) => JSON.stringify(value))
    .join('\n');
}

/** Cuts row-major values into rows. */
export function rowsIn(values: Uint8Array | Int32Array, cols: number): number[][] {
  // Each call of a solution needs this, and plain loops are several times faster than Array.from.
  const rows: number[][] = [];
  for (let start = 0; start < values.length; start += cols) {
    const row: number[] = [];
    for (let col = 0; col < cols; col++) row.push(values[start + col]);
    rows.push(row);
  }
  return rows;
}

/** The same text for equal inputs. */
export function keyOf({ grid, extra }: Input): string {
  return `${grid.cols}:${grid.cells.join('')}:${extra ?? ''}`;
}
