import type { Size } from '../engine/grid.ts';
import type { Cell } from '../engine/types.ts';

/** Where a grid lies on a surface, in CSS pixels. */
export interface View {
  width: number;
  height: number;
  /** The side of a cell, which may be far below 1. */
  cell: number;
  /** The grid's top left corner. */
  left: number;
  top: number;
  /** The room for row and column labels; both 0 without labels. */
  gutter: { x: number; y: number };
}

export type Point = readonly [x: number, y: number];

/** A rectangle of cells. `endRow` and `endCol` are exclusive. */
export interface CellRange {
  firstRow: number;
  endRow: number;
  firstCol: number;
  endCol: number;
}

const LARGEST_CELL = 84;
/** Room for outlines and for the markers of the ends. */
const MARGIN = 6;

export function gutterFor(size: Size, labels: boolean): View['gutter'] {
  return labels ? { x: 9 + 7 * String(size.rows - 1).length, y: 14 } : { x: 0, y: 0 };
}

/** The whole grid, centred. */
export function fitView(size: Size, width: number, height: number, labels = false): View {
  const gutter = gutterFor(size, labels);
  const exact = Math.min(
    Math.max(width - gutter.x - 2 * MARGIN, 1) / size.cols,
    Math.max(height - gutter.y - 2 * MARGIN, 1) / size.rows,
    LARGEST_CELL,
  );
  const cell = exact >= 12 ? Math.floor(exact) : exact;
  return clampView({ width, height, cell, left: 0, top: 0, gutter }, size);
}

/** What CSS needs to give a board the height of its grid, before anything is measured. */
export function sizerOf(size: Size, labels: boolean): { aspect: number; largestHeight: number } {
  const largestHeight = size.rows * LARGEST_CELL + gutterFor(size, labels).y + 2 * MARGIN;
  return { aspect: size.cols / size.rows, largestHeight };
}

/** Zooms about a point, which stays over the same place of the grid. */
export function zoomView(view: View, size: Size, factor: number, [x, y]: Point): View {
  const fitted = fitView(size, view.width, view.height, view.gutter.y > 0).cell;
  const cell = Math.min(Math.max(view.cell * factor, fitted), LARGEST_CELL);
  const scale = cell / view.cell;
  const [left, top] = [x - (x - view.left) * scale, y - (y - view.top) * scale];
  return clampView({ ...view, cell, left, top }, size);
}

export function panView(view: View, size: Size, [x, y]: Point): View {
  return clampView({ ...view, left: view.left + x, top: view.top + y }, size);
}

/** Pans just far enough to bring a cell into view. */
export function panToCell(view: View, size: Size, cell: Cell): View {
  const [x, y] = centreOf(view, cell);
  const reach = view.cell / 2 + MARGIN;
  const shift = (at: number, low: number, high: number) =>
    Math.max(low + reach - at, 0) + Math.min(high - reach - at, 0);
  return panView(view, size, [
    shift(x, view.gutter.x, view.width),
    shift(y, view.gutter.y, view.height),
  ]);
}

/** Centres a grid that is smaller than the view, and keeps a larger one covering all of it. */
export function clampView(view: View, size: Size): View {
  const along = (offset: number, cells: number, gutter: number, length: number) => {
    const spare = length - gutter - 2 * MARGIN - cells * view.cell;
    const low = gutter + MARGIN;
    return spare >= 0 ? Math.round(low + spare / 2) : Math.min(Math.max(offset, low + spare), low);
  };
  return {
    ...view,
    left: along(view.left, size.cols, view.gutter.x, view.width),
    top: along(view.top, size.rows, view.gutter.y, view.height),
  };
}

/** The cell under a point. It may be outside the grid. */
export function cellUnder(view: View, [x, y]: Point): Cell {
  return [Math.floor((y - view.top) / view.cell), Math.floor((x - view.left) / view.cell)];
}

export function centreOf(view: View, [row, col]: Cell): Point {
  return [view.left + (col + 0.5) * view.cell, view.top + (row + 0.5) * view.cell];
}

export function visibleRange(view: View, size: Size): CellRange {
  const [firstRow, firstCol] = cellUnder(view, [0, 0]);
  const [lastRow, lastCol] = cellUnder(view, [view.width, view.height]);
  return {
    firstRow: Math.max(firstRow, 0),
    endRow: Math.min(lastRow + 1, size.rows),
    firstCol: Math.max(firstCol, 0),
    endCol: Math.min(lastCol + 1, size.cols),
  };
}
