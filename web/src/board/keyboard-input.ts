import type { Size } from '../engine/grid.ts';
import type { Cell } from '../engine/types.ts';
import { type BoardControls, cellsAlong, press } from './controls.ts';

const PAGE_ROWS = 10;

/** Moves a cursor over the cells, presses them, draws while Shift is down, and zooms. */
export class KeyboardInput {
  readonly #board: BoardControls;
  readonly #moved: (cell: Cell) => void;
  #isStroking = false;
  cursor: Cell = [0, 0];

  constructor(board: BoardControls, target: HTMLElement, moved: (cell: Cell) => void) {
    this.#board = board;
    this.#moved = moved;
    target.addEventListener('keydown', (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !this.#handle(event)) return;
      event.preventDefault();
      // Slide decks listen on the document, and ignore preventDefault.
      event.stopPropagation();
    });
    target.addEventListener('keyup', (event) => event.key === 'Shift' && this.#endStroke());
    target.addEventListener('blur', () => this.#endStroke());
  }

  #handle({ key, shiftKey, repeat }: KeyboardEvent): boolean {
    const board = this.#board;
    const size = board.layout()?.size;
    if (!size) return false;
    this.cursor = clampCell(size, this.cursor);
    const next = destination(key, this.cursor, size);
    if (next) {
      if (shiftKey && board.drawable) this.#strokeTo(clampCell(size, next));
      else this.#endStroke();
      this.cursor = clampCell(size, next);
      this.#moved(this.cursor);
    } else if ((key === 'Enter' || key === ' ') && (board.drawable || board.pickable)) {
      this.#endStroke();
      // A key that is held down would pick, or change, the cell again and again.
      if (!repeat) press(board, this.cursor);
      if (board.drawable) this.#moved(this.cursor);
    } else if (board.zoomable && ['+', '=', '-'].includes(key)) {
      board.zoomBy(key === '-' ? 1 / 1.5 : 1.5);
      this.#moved(this.cursor);
    } else if (board.zoomable && key === '0') {
      board.fit();
    } else {
      return false;
    }
    return true;
  }

  #strokeTo(cell: Cell): void {
    if (!this.#isStroking) {
      this.#board.emit('board-stroke', { phase: 'start', cells: [this.cursor] });
    }
    this.#isStroking = true;
    const cells = cellsAlong(this.cursor, cell);
    if (cells.length > 0) this.#board.emit('board-stroke', { phase: 'move', cells });
  }

  #endStroke(): void {
    if (this.#isStroking) this.#board.emit('board-stroke', { phase: 'end', cells: [] });
    this.#isStroking = false;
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
