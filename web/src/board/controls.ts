import type { Cell } from '../engine/types.ts';
import type { RingwalkBoard } from './board.ts';

/** Reports a press on one cell: as a pick, or on a drawable board as a one-cell stroke. */
export function press(board: RingwalkBoard, cell: Cell): void {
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
