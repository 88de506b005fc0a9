// What the player, the exports and the figures know of a search: what to show at each position.

import type { Cell, SearchResult } from '../engine/types.ts';
import type { ListingLanguage, ListingLine } from '../listings/listing.ts';
import type { Grain, Track } from './grains.ts';
import type { Scene } from './scene.ts';

export interface Timeline extends Track {
  /** A pure function of its arguments, so any position can be shown without replaying the rest. */
  frameAt(position: number, grain: Grain): Frame;
  readonly result?: SearchResult;
  /** The code that the frames' steps point into. */
  listing?(language: ListingLanguage): ListingLine[];
  /** What the board's shapes mean, if they are not the usual ones. */
  readonly legend?: LegendKey[];
}

/** A name, the usual shape that its sample is based on, and any CSS that changes that shape. */
export type LegendKey = [name: string, shape: 'wall' | 'queued' | 'done' | 'path', style?: string];

/** All that is on show at one position. */
export interface Frame {
  /** If there are several boards, they are shown side by side. */
  boards: [Panel, ...Panel[]];
  /** One sentence. At a coarse grain it sums up what has happened since the stop before. */
  caption: string;
  /** The listing's lines that are tagged with this step are highlighted. */
  step?: string;
  variables?: [name: string, value: string | number | undefined][];
  /** The cell that left the frontier last. */
  current?: { cell: Cell; distance: number };
  /** How many entries wait in the frontier. */
  waiting?: number;
  /** A function, since listing a heap takes time and most frames are shown without it. */
  frontiers?(): Frontier[];
  /** Describes a cell of the first board, when the reader points at it. */
  describe?(cell: Cell): CellInfo;
}

export interface Panel {
  scene: Scene;
  title?: string;
  /** A short value beside the title, such as the answer. */
  note?: string;
  /** Colours the note. */
  tone?: 'right' | 'wrong';
}

/** A queue, a heap or a stack. */
export interface Frontier {
  name: string;
  /** The order of its entries, such as "front first". */
  order: string;
  /** What to write under its two ends, if entries join at both. */
  ends?: [front: string, back: string];
  size: number;
  /** The entries that will leave first, up to MOST_ENTRIES_SHOWN. */
  entries: FrontierEntry[];
}

export const MOST_ENTRIES_SHOWN = 32;

export interface FrontierEntry {
  /** The key is the same in every frame, so that the entry can be animated. */
  key: number;
  cell: Cell;
  label: string;
  /** Its place on the colour scale, and the length of the scale. */
  ring: number;
  rings: number;
}

export interface CellInfo {
  text: string;
  /** The key of the cell's entry in the frontier. */
  key?: number;
  /** The cells by which the search reached it. */
  way?: Int32Array;
}

/** The first board of a frame. */
export function sceneAt(timeline: Timeline, position: number, grain: Grain = 'line'): Scene {
  return timeline.frameAt(position, grain).boards[0].scene;
}

/** A timeline with nothing to play. */
export function stillTimeline(scene: Scene, caption: string): Timeline {
  return { lastPosition: 0, grains: {}, frameAt: () => ({ boards: [{ scene }], caption }) };
}
