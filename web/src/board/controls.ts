import type { Size } from '../engine/grid.ts';
import type { Cell } from '../engine/types.ts';
import type { Scene } from '../timeline/scene.ts';
import type { BoardEvents } from './events.ts';
import type { Point, View } from './view.ts';

/** What the pointer and the keyboard may ask of a board. */
export interface BoardControls {
  readonly scene?: Scene;
  readonly cursor: Cell;
  readonly drawable: boolean;
  readonly pickable: boolean;
  readonly zoomable: boolean;
  /** Undefined until there is something on screen. */
  layout(): { view: View; size: Size } | undefined;
  point(cell: Cell | undefined): void;
  emit<Name extends keyof BoardEvents>(name: Name, detail: BoardEvents[Name]): void;
  /** Returns whether the view moved. */
  panBy(shift: Point): boolean;
  zoomBy(factor: number, about?: Point): void;
  fit(): void;
}

/** Reports a press on one cell: as a pick, or on a drawable board as a one-cell stroke. */
export function press(board: BoardControls, cell: Cell): void {
  if (!board.drawable) {
    board.emit('board-pick', { cell });
    return;
  }
  board.emit('board-stroke', { phase: 'start', cells: [cell] });
  board.emit('board-stroke', { phase: 'end', cells: [] });
}

/**
 * The cells after `from`, up to and including `to`. No step is diagonal, because a search with
 * eight moves would slip through a wall drawn that way.
 */
export function cellsAlong(from: Cell, to: Cell): Cell[] {
  const [rows, cols] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  const [down, right] = [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];
  const cells: Cell[] = [];
  for (let row = 0, col = 0; row < rows || col < cols; ) {
    if ((2 * row + 1) * cols < (2 * col + 1) * rows) row++;
    else col++;
    cells.push([from[0] + row * down, from[1] + col * right]);
  }
  return cells;
}
