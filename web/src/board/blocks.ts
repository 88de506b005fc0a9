import type { FlatGrid } from '../engine/types.ts';
import type { CellRange } from './view.ts';

/** A rectangle of cells, cut into one block for each dot of an image. */
export interface Blocks {
  width: number;
  height: number;
  rowEdges: Int32Array;
  colEdges: Int32Array;
  /** For each block, how many walls it has. */
  walls: Int32Array;
}

/** Reads every cell in the rectangle, so the result is worth caching. */
export function blocksOf(grid: FlatGrid, range: CellRange, width: number, height: number): Blocks {
  const rowEdges = edges(range.firstRow, range.endRow, height);
  const colEdges = edges(range.firstCol, range.endCol, width);
  const walls = sumBlocks(grid.cells, grid.cols, rowEdges, colEdges);
  return { width, height, rowEdges, colEdges, walls };
}

/** The sum of the 0s and 1s in each block between the edges. It adds four columns at a time. */
export function sumBlocks(
  cells: Uint8Array,
  cols: number,
  rowEdges: Int32Array,
  colEdges: Int32Array,
) {
  const [width, height] = [colEdges.length - 1, rowEdges.length - 1];
  const [left, span] = [colEdges[0], colEdges[width] - colEdges[0]];
  const words = new DataView(cells.buffer, cells.byteOffset, cells.length);
  const columns = new Uint8Array(span);
  const columnWords = new Int32Array(columns.buffer, 0, span >> 2);
  const sums = new Int32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let row = rowEdges[y]; row < rowEdges[y + 1]; ) {
      columns.fill(0);
      // The column sums are bytes, so at most 255 rows are added at a time.
      for (const end = Math.min(row + 255, rowEdges[y + 1]); row < end; row++) {
        const first = row * cols + left;
        for (let at = 0; at < columnWords.length; at++) {
          columnWords[at] += words.getInt32(first + at * 4, true);
        }
        for (let at = span & ~3; at < span; at++) columns[at] += cells[first + at];
      }
      for (let x = 0, at = 0; x < width; x++) {
        let sum = 0;
        for (const end = colEdges[x + 1] - left; at < end; at++) sum += columns[at];
        sums[y * width + x] += sum;
      }
    }
  }
  return sums;
}

/** Where each of `count` nearly equal parts of a range begins, and where the last one ends. */
function edges(first: number, end: number, count: number): Int32Array {
  return Int32Array.from({ length: count + 1 }, (_, at) => first + (at * (end - first)) / count);
}
