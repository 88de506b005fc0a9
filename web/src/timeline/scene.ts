import { distanceOf, NO_ENTRY, type Run } from '../engine/run.ts';
import type { Cell, FlatGrid } from '../engine/types.ts';
import type { Palette, Rgb } from '../theme/palette.ts';

/** All that a board shows, as plain data. Cells in arrays are row-major indices. */
export interface Scene {
  grid: FlatGrid;
  start?: Cell;
  goal?: Cell;
  /** Draws the start and the goal as large handles to drag, which cover their cells' numbers. */
  handles?: boolean;
  marks?: Marks;
  lines?: Line[];
  flags?: Flag[];
  /** Each arrow joins two neighbouring cells. */
  arrows?: { from: Cell; to: Cell }[];
  /** For each cell, 1 to pick it out with a frame. */
  overlay?: Uint8Array;
  /** For each cell, a number to write in place of its distance; negative for none. */
  digits?: ArrayLike<number>;
  /** Draws things in the cells, such as oranges. A scene that has this cannot go to a worker. */
  contents?: Contents;
}

export interface Contents {
  /** Painted over a cell's ring colour, under its number. `reached` goes to 1 as it is queued. */
  shapesIn(cell: number, reached: number, palette: Palette): Shape[];
  /** What a screen reader calls the cell, in place of "open" or "wall". */
  nameOf(cell: number, isReached: boolean): string;
}

/** A line through `points`, or a square. Lengths are in cells, from the middle of the cell. */
export type Shape = { color: Rgb } & (
  | { points: [x: number, y: number][]; stroke: number }
  | { side: number; radius: number; at?: [x: number, y: number]; stroke?: number }
);

/** The part of a run that a board can paint. */
type Entries = Pick<
  Run,
  'cells' | 'parents' | 'entryOf' | 'ringStarts' | 'distances' | 'popOf' | 'previous' | 'sides'
>;

/** How far a search has come: its first `queued` entries exist, and it has made `popped` pops. */
export interface Marks extends Entries {
  queued: number;
  popped: number;
  /** The entry to outline. */
  current?: number;
  /** The distance at the far end of the colour scale. Default: the number of rings. */
  rings?: number;
  /** Writes 0 on a start, and not 1. */
  countsFromZero?: boolean;
}

export interface Line {
  /** 'path' is an answer, 'trail' an attempt, 'way' a dotted route, 'mistake' a wrong answer. */
  kind: 'path' | 'trail' | 'way' | 'mistake';
  cells: ArrayLike<number>;
  /** Writes 1, 2, 3… along the line, in place of the distances. */
  numbered?: boolean;
}

export interface Flag {
  kind: 'accept' | 'reject' | 'pick' | 'hint';
  /** The cell may lie just outside the grid. */
  cell: Cell;
  /** Draws an arrow from this neighbour. */
  from?: Cell;
}

/** A cell's last entry among the first `queued`, or NO_ENTRY. */
export function latestEntry({ entryOf, previous }: Entries, cell: number, queued: number): number {
  let entry = entryOf[cell];
  while (entry >= queued) entry = previous?.[entry] ?? NO_ENTRY;
  return entry;
}

/** A cell's entry, or NO_ENTRY if it has not been queued yet. */
export function entryShown(marks: Marks | undefined, cell: number): number {
  return marks ? latestEntry(marks, cell, marks.queued) : NO_ENTRY;
}

export function ringsIn(marks: Marks): number {
  return marks.rings ?? marks.ringStarts.length;
}

/** An entry's place on the colour scale. A search from the goal counts down from the far end. */
export function ringOf(marks: Entries, entry: number, rings: number): number {
  const distance = distanceOf(marks, entry);
  return marks.sides?.[entry] ? rings + 1 - distance : distance;
}

/** Whether an entry has left the frontier within the first `popped` pops. */
export function isDone({ popOf }: Entries, entry: number, popped: number): boolean {
  const pop = popOf?.[entry] ?? entry;
  return pop !== NO_ENTRY && pop < popped;
}
