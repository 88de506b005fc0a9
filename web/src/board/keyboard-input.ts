import type { Size } from '../engine/grid.ts';
import type { Cell } from '../engine/types.ts';
import type { RingwalkBoard } from './board.ts';
import { cellsAlong, press } from './controls.ts';

const PAGE_ROWS = 10;

/**
 * Presses cells, draws while Shift is down, and zooms. `visit` moves the board's cursor to a cell,
 * and announces it.
 */
export function listenToKeyboard(
  board: RingwalkBoard,
  target: HTMLElement,
  visit: (cell: Cell) => void,
): void {
  let isStroking = false;
  target.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !handle(event)) return;
    event.preventDefault();
    // Slide decks listen on the document, and ignore preventDefault.
    event.stopPropagation();
  });
  target.addEventListener('keyup', (event) => event.key === 'Shift' && endStroke());
  target.addEventListener('blur', endStroke);

  function handle({ key, shiftKey, repeat }: KeyboardEvent): boolean {
    const size = board.layout()?.size;
    if (!size) return false;
    const { cursor } = board;
    const next = destination(key, cursor, size);
    if (next) {
      if (shiftKey && board.drawable) strokeTo(clampCell(size, next));
      else endStroke();
      visit(clampCell(size, next));
    } else if ((key === 'Enter' || key === ' ') && (board.drawable || board.pickable)) {
      endStroke();
      // A key that is held down would pick, or change, the cell again and again.
      if (!repeat) press(board, cursor);
      if (board.drawable) visit(cursor);
    } else if (board.zoomable && ['+', '=', '-'].includes(key)) {
      board.zoomBy(key === '-' ? 1 / 1.5 : 1.5);
      visit(cursor);
    } else if (board.zoomable && key === '0') {
      board.fit();
    } else {
      return false;
    }
    return true;
  }

  function strokeTo(cell: Cell): void {
    if (!isStroking) board.emit('board-stroke', { phase: 'start', cells: [board.cursor] });
    isStroking = true;
    const cells = cellsAlong(board.cursor, cell);
    if (cells.length > 0) board.emit('board-stroke', { phase: 'move', cells });
  }

  function endStroke(): void {
    if (isStroking) board.emit('board-stroke', { phase: 'end', cells: [] });
    isStroking = false;
  }
}

function destination(key: string, [row, col]: Cell, size: Size): Cell | undefined {
  const cells: Record<string, Cell> = {
    ArrowUp: [row - 1, col],
    ArrowDown: [row + 1, col],
    ArrowLeft: [row, col - 1],
    ArrowRight: [row, col + 1],
    PageUp: [row - PAGE_ROWS, col],
    PageDown: [row + PAGE_ROWS, col],
    Home: [row, 0],
    End: [row, size.cols - 1],
  };
  return cells[key];
}

export function clampCell({ rows, cols }: Size, [row, col]: Cell): Cell {
  return [Math.min(Math.max(row, 0), rows - 1), Math.min(Math.max(col, 0), cols - 1)];
}
