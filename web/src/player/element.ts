// The public interface of <ringwalk-player>, from which the package's types are made. It imports no
// library, so those types need none. docs/widget.md is the reference.

import type { RingwalkError } from '../engine/errors.ts';
import type { ExampleName } from '../engine/examples.ts';
import type { Cell, FlatGrid, Grid, SearchResult } from '../engine/types.ts';

/** Each is an attribute too, with `cutCorners` spelled `cut-corners`. */
export interface PlayerOptions {
  /** The grid as data, or as text in any form that `parse` reads. It overrides `example`. */
  grid?: Grid | string;
  /** A built-in grid. It overrides the element's own text. */
  example?: ExampleName;
  /** Default: the example's, or else 8. */
  moves?: 8 | 4;
  cutCorners: boolean;
  /** Default: as marked in the grid's text, or else top left. */
  start?: Cell | string;
  /** Default: as marked in the grid's text, or else bottom right. */
  goal?: Cell | string;
  /** `bfs`, `both-ends` or `a-star`. */
  search: string;
  /** Any of `queue`, `code` and `caption`, or `none`. The board always shows. */
  views: string;
  controls: 'full' | 'basic' | 'none';
  /** Row and column numbers. */
  labels: boolean;
  language: 'python' | 'javascript' | 'cpp' | 'java';
  grain: 'ring' | 'cell' | 'line';
  /** 1 is about one step a second on a small grid. */
  speed: number;
  /** Repeats the run, or a range such as `ring:2..ring:4`. */
  loop?: string | boolean;
  /** Plays when it comes into view, unless the reader prefers reduced motion. */
  autoplay: boolean;
  theme: 'auto' | 'light' | 'dark';
  /** Lets readers add and remove walls. */
  editable: boolean;
  /** Sets readers a task on the grid, in place of the playback. */
  practice?: 'ring' | 'pop' | 'answer' | boolean;
}

export interface StepDetail {
  position: number;
  caption: string;
  /** The cell that left the queue last, and its distance. Null before the first pop. */
  cell: Cell | null;
  distance: number | null;
  queueLength: number;
}

export interface EditDetail {
  grid: FlatGrid;
  result: SearchResult;
}

/** All these events bubble, and cross shadow roots. */
export interface PlayerEventMap {
  'ringwalk-step': CustomEvent<StepDetail>;
  'ringwalk-finish': CustomEvent<SearchResult>;
  'ringwalk-edit': CustomEvent<EditDetail>;
  'ringwalk-error': CustomEvent<RingwalkError>;
}

export interface PlayerElement extends HTMLElement, PlayerOptions {
  /** Resolves once `result` fits the present options; rejects if they are bad. */
  readonly ready: Promise<void>;
  /** The search's length and path. */
  readonly result: SearchResult | undefined;
  readonly playing: boolean;
  readonly lastPosition: number;
  /** Where the timeline stands. Setting it also sets where it starts for each later grid. */
  get position(): number;
  set position(place: number | string);
  play(): void;
  pause(): void;
  /** Pauses, and moves by stops of the present grain. */
  step(count?: number): void;
  /** Moves to a number, `start`, `end`, `ring:3` or `cell:5`. */
  seek(place: number | string): void;
  restart(): void;
  /** Takes back the reader's edits, and starts a practice round again. */
  reset(): void;
}

declare global {
  interface GlobalEventHandlersEventMap extends PlayerEventMap {}
}
