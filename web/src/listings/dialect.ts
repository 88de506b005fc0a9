import type { Rules } from '../engine/query.ts';

/**
 * Source text. A nested list is indented, and `false` is left out. A line that ends in ` @NAME` is
 * highlighted while the search is at the step NAME.
 */
export type Lines = (string | false | Lines)[];

/** What differs between the listings of one search. An end is source text, such as `rows - 1`. */
export interface Variant {
  rules: Rules;
  /** The function's name. */
  name: string;
  start: [row: string, col: string];
  goal: [row: string, col: string];
}

interface SolutionOptions {
  imports?: Lines;
  returns?: string;
  /** As the language declares them. The first must be called `grid`. */
  parameters?: string;
}

/** The parts that all listings in one language share. */
export interface Dialect {
  indent: string;
  /** The table of moves and the function, whose `body` can use `grid`, `rows` and `cols`. */
  solution(variant: Variant, body: Lines, options?: SolutionOptions): Lines;
  /** The lines that return `none` if one of these cells is a wall. */
  checkEnds(ends: Variant['start'][], none?: string): Lines;
  /** The loop that runs `body` for each neighbour (r, c) of (row, col) inside the grid. */
  eachMove(body: Lines): Lines;
  /** The loop that runs `body` for each cell (r, c) that a legal move reaches from (row, col). */
  eachNeighbour(variant: Variant, body: Lines, wallNote?: string): Lines;
}

/** The moves in the textbook's order, as lines of pairs between the given brackets. */
export function moveLines(rules: Rules, [open, close]: string): string[] {
  const lines =
    rules === 'four'
      ? ['(1, 0), (-1, 0), (0, 1), (0, -1)']
      : ['(-1, -1), (-1, 0), (-1, 1), (0, -1),', '(0, 1), (1, -1), (1, 0), (1, 1)'];
  return lines.map((line) => line.replaceAll('(', open).replaceAll(')', close));
}

export function cellOf(table: string, [row, col]: Variant['start']): string {
  return `${table}[${row}][${col}]`;
}
