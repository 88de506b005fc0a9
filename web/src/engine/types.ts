/** Both count from 0. */
export type Cell = [row: number, col: number];

/** Row-major cells: 0 is open, 1 is a wall. */
export interface FlatGrid {
  rows: number;
  cols: number;
  cells: Uint8Array;
}

/** Up to 65,536 cells a side and 2^28 cells in all. A search never changes it. */
export type Grid = number[][] | FlatGrid | { rows: number; cols: number; cells: Uint8ClampedArray };

export interface Options {
  /** Default 8. */
  moves?: 8 | 4;
  /** Whether a diagonal move may pass a wall's corner. Default true; no effect on four moves. */
  cutCorners?: boolean;
  /** Default top left. */
  start?: Cell;
  /** Default bottom right. */
  goal?: Cell;
  /** In place of `start`: the path may begin at any of these. Those on walls are left out. */
  starts?: Cell[];
  /** In place of `goal`: the path may end at any of these. Those on walls are left out. */
  goals?: Cell[];
  /** A cell whose path would have more cells than this counts as unreachable. Default no limit. */
  maxLength?: number;
  /** If no goal can be reached, the path ends as near one as it can. Default false. */
  closest?: boolean;
  /** With this, cells may be 0 to 255, and these values are open. */
  walkable?: number[];
}

export interface FieldOptions extends Options {
  /** An array of rows × cols numbers to fill and return, in place of a new one. */
  out?: Int32Array;
}

export interface SearchResult {
  /** In cells, both ends included. -1 if there is no path, or an end is a wall. */
  length: number;
  /** From start to goal. Empty if the length is -1. */
  path: Cell[];
  /** Whether the path ends on a goal. Present only with `closest`. */
  reached?: boolean;
}

/** The kinds of text that `parse` tells apart. */
export type TextFormat = 'array' | 'table' | 'ascii' | 'moving-ai' | 'pbm';

export interface ParseOptions {
  /** Swaps open cells and walls. Marked ends stay open. Default false. */
  invert?: boolean;
}

export interface ParsedGrid extends FlatGrid {
  format: TextFormat;
  /** Present if the text marks it. */
  start?: Cell;
  /** Present if the text marks it. */
  goal?: Cell;
  /** What stands for a wall in the text, such as "1", "#" or "blank". Empty if there is no wall. */
  wall: string;
  /** A sentence for each thing that was skipped or settled, such as a title. */
  notes: string[];
}

/**
 * A snapshot of a grid: later changes to the original do not reach it. It has the searches of
 * `RingwalkSearch`, and the options given to `prepare` are their defaults.
 */
export interface PreparedGrid {
  shortestPath(options?: Options): SearchResult;
  pathIndices(options?: Options): Int32Array;
  distances(options?: FieldOptions): Int32Array;
  flowField(options?: FieldOptions): Int32Array;
  /** Frees the memory. A search afterwards throws `disposed`; a second `dispose` does nothing. */
  dispose(): void;
}

/** Each function throws a `RingwalkError` for bad input, and keeps working afterwards. */
export interface RingwalkSearch {
  /** Some shortest path, the same for the same input. */
  shortestPath(grid: Grid, options?: Options): SearchResult;
  /** The same path as row-major indices. Empty if there is none. */
  pathIndices(grid: Grid, options?: Options): Int32Array;
  /** The length to every cell, row-major: 1 at a start, -1 where there is no path. */
  distances(grid: Grid, options?: FieldOptions): Int32Array;
  /** Each cell's next cell toward the nearest goal, row-major: itself on a goal, -1 with no path. */
  flowField(grid: Grid, options?: FieldOptions): Int32Array;
  /** For many queries on one grid. */
  prepare(grid: Grid, options?: FieldOptions): PreparedGrid;
}

export interface Ringwalk extends RingwalkSearch {
  /** Reads the one grid in a text, whose form it detects. */
  parse(text: string, options?: ParseOptions): ParsedGrid;
}
