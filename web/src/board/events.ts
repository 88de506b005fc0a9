import type { Cell } from '../engine/types.ts';

export interface StrokeDetail {
  /** 'cancel' asks to undo the stroke, because the touch turned out to be the start of a pinch. */
  phase: 'start' | 'move' | 'end' | 'cancel';
  /** The cells newly crossed, each beside the last with no diagonal gap. Empty at the end. */
  cells: Cell[];
}

/** A board's events. They do not bubble. */
export interface BoardEvents {
  /** The pointer or the keyboard's cursor is on another cell, or on none. */
  'board-point': { cell: Cell | undefined };
  /** A click, a tap, Enter or Space, on a board that is not drawable. */
  'board-pick': { cell: Cell };
  /** Drawing began, went on or ended. Only a drawable board fires it. */
  'board-stroke': StrokeDetail;
  /** The board was panned or zoomed. */
  'board-view': undefined;
}

type BoardEventMap = { [Name in keyof BoardEvents]: CustomEvent<BoardEvents[Name]> };

declare global {
  interface HTMLElementEventMap extends BoardEventMap {}
}
