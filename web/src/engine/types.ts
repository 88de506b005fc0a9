/** Both count from 0. */
export type Cell = [row: number, col: number];

/** Row-major cells: 0 is open, 1 is a wall. */
export interface FlatGrid {
  rows: number;
  cols: number;
  cells: Uint8Array;
}

/** Up to 65,536 cells a side and 2^28 cells in all. A search never changes it. */
export type Grid = number[][] | FlatGrid;

export interface Options {
  /** Default 8. */
  moves?: 8 | 4;
  /** Whether a diagonal move may pass a wall's corner. Default true; no effect on four moves. */
  cutCorners?: boolean;
  /** Default top left. */
  start?: Cell;
  /** Default bottom right. */
  goal?: Cell;
}

export interface SearchResult {
  /** In cells, both ends included. -1 if there is no path, or an end is a wall. */
  length: number;
  /** From start to goal. Empty if the length is -1. */
  path: Cell[];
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

/** A snapshot of a grid: later changes to the original do not reach it. */
export interface PreparedGrid {
  /** Some shortest path, the same for the same options. */
  shortestPath(options?: Options): SearchResult;
  /** Frees the memory. A search afterwards throws `disposed`; a second `dispose` does nothing. */
  dispose(): void;
}

/** Each function throws a `RingwalkError` for bad input, and keeps working afterwards. */
export interface Ringwalk {
  /** Some shortest path, the same for the same input. */
  shortestPath(grid: Grid, options?: Options): SearchResult;
  /** The length to every cell, row-major: 1 at the start, -1 where there is no path. */
  distances(grid: Grid, options?: Options): Int32Array;
  /** Reads the one grid in a text, whose form it detects. */
  parse(text: string, options?: ParseOptions): ParsedGrid;
  /** For many queries on one grid. */
  prepare(grid: Grid): PreparedGrid;
}
