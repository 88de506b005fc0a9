// The JavaScript to beat: typed arrays, a padded border, unrolled moves with a loop for each rule
// set, a stop at the goal, and the same result as Ringwalk's. One byte says whether a cell is open,
// a wall or reached, and by which move. It does not check its input.

/** @import { Cell, FlatGrid, Grid, Options, SearchResult } from './library.mjs' */

const LONG_PATH = 2 ** 18;
export const OPEN = 0;
export const WALL = 1;
const UP = 2;
const DOWN = 3;
const LEFT = 4;
const RIGHT = 5;
const UP_LEFT = 6;
const UP_RIGHT = 7;
const DOWN_LEFT = 8;
const DOWN_RIGHT = 9;
const START = 10;
const ROW_STEP = Int8Array.of(0, 0, -1, 1, 0, 0, -1, -1, 1, 1, 0);
const COL_STEP = Int8Array.of(0, 0, 0, 0, -1, 1, -1, 1, -1, 1, 0);

/**
 * @typedef {{ cells: Uint8Array, queue: Int32Array }} Buffers
 * @param {number} size
 * @returns {Buffers}
 */
const allocate = (size) => ({ cells: new Uint8Array(size), queue: new Int32Array(size) });

let kept = allocate(0);

/** @param {number} size */
export function keptBuffers(size) {
  if (kept.cells.length < size) kept = allocate(size);
  return kept;
}

/**
 * Keeps its buffers from call to call, as a WebAssembly heap does, and so pays for no new pages.
 * @param {Grid} grid
 * @param {Options} [options]
 */
export function baseline(grid, options) {
  return search(grid, options, keptBuffers);
}

/**
 * The same search as it is usually written, with new buffers for each call.
 * @param {Grid} grid
 * @param {Options} [options]
 */
export function allocatingBaseline(grid, options) {
  return search(grid, options, allocate);
}

/**
 * The path of `baseline` from corner to corner, as row-major indices.
 * @param {FlatGrid} grid
 * @param {Options} options
 */
export function indicesBaseline(grid, { moves = 8, cutCorners = true }) {
  const { rows, cols } = grid;
  const stride = cols + 2;
  const { cells, queue } = keptBuffers((rows + 2) * stride);
  pad(grid, rows, cols, cells);
  const goal = rows * stride + cols;
  if (cells[stride + 1] === WALL || cells[goal] === WALL) return new Int32Array(0);
  cells[stride + 1] = START;
  queue[0] = stride + 1;
  const eight = cutCorners ? floodEight : floodEightNoCut;
  const path = new Int32Array(
    Math.max((moves === 4 ? floodFour : eight)(cells, queue, stride, goal), 0),
  );
  const placeSteps = Int32Array.from(ROW_STEP, (down, move) => down * stride + COL_STEP[move]);
  const indexSteps = Int32Array.from(ROW_STEP, (down, move) => down * cols + COL_STEP[move]);
  for (let step = path.length - 1, place = goal, index = rows * cols - 1; step >= 0; step--) {
    path[step] = index;
    const move = cells[place];
    place -= placeSteps[move];
    index -= indexSteps[move];
  }
  return path;
}

/**
 * @param {Grid} grid
 * @param {Options | undefined} options
 * @param {(size: number) => Buffers} buffersFor
 * @returns {SearchResult}
 */
function search(grid, options = {}, buffersFor) {
  const rows = Array.isArray(grid) ? grid.length : grid.rows;
  const cols = Array.isArray(grid) ? grid[0].length : grid.cols;
  const { moves = 8, cutCorners = true, start = [0, 0], goal = [rows - 1, cols - 1] } = options;
  const stride = cols + 2;
  const { cells, queue } = buffersFor((rows + 2) * stride);
  pad(grid, rows, cols, cells);
  const from = (start[0] + 1) * stride + start[1] + 1;
  const to = (goal[0] + 1) * stride + goal[1] + 1;
  if (cells[from] === WALL || cells[to] === WALL) return { length: -1, path: [] };
  cells[from] = START;
  queue[0] = from;
  const eight = cutCorners ? floodEight : floodEightNoCut;
  const length = (moves === 4 ? floodFour : eight)(cells, queue, stride, to);
  if (length < 0) return { length, path: [] };
  /** @type {Cell[]} */
  const path = new Array(length);
  for (let step = length - 1, row = goal[0], col = goal[1]; step >= 0; step--) {
    // Two literals, for the reason given in web/src/engine/result.ts.
    path[step] = length >= LONG_PATH ? [row, col] : [row, col];
    const move = cells[(row + 1) * stride + col + 1];
    row -= ROW_STEP[move];
    col -= COL_STEP[move];
  }
  return { length, path };
}

/**
 * @param {Grid} grid
 * @param {number} rows
 * @param {number} cols
 * @param {Uint8Array} cells
 */
export function pad(grid, rows, cols, cells) {
  const stride = cols + 2;
  for (let col = 0; col < stride; col++) cells[col] = cells[(rows + 1) * stride + col] = WALL;
  for (let row = 0; row < rows; row++) {
    const first = (row + 1) * stride + 1;
    cells[first - 1] = cells[first + cols] = WALL;
    if (Array.isArray(grid)) {
      const values = grid[row];
      for (let col = 0; col < cols; col++) cells[first + col] = values[col];
    } else {
      cells.set(grid.cells.subarray(row * cols, (row + 1) * cols), first);
    }
  }
}

/** @typedef {(cells: Uint8Array, queue: Int32Array, stride: number, goal: number) => number} Flood */

/** @type {Flood} */
function floodFour(cells, queue, stride, goal) {
  for (let head = 0, tail = 1, length = 1; head < tail; length++) {
    if (cells[goal] !== OPEN) return length;
    for (const ringEnd = tail; head < ringEnd; head++) {
      const cell = queue[head];
      if (cells[cell - stride] === OPEN) {
        cells[cell - stride] = UP;
        queue[tail++] = cell - stride;
      }
      if (cells[cell + stride] === OPEN) {
        cells[cell + stride] = DOWN;
        queue[tail++] = cell + stride;
      }
      if (cells[cell - 1] === OPEN) {
        cells[cell - 1] = LEFT;
        queue[tail++] = cell - 1;
      }
      if (cells[cell + 1] === OPEN) {
        cells[cell + 1] = RIGHT;
        queue[tail++] = cell + 1;
      }
    }
  }
  return -1;
}

/** @type {Flood} */
function floodEight(cells, queue, stride, goal) {
  for (let head = 0, tail = 1, length = 1; head < tail; length++) {
    if (cells[goal] !== OPEN) return length;
    for (const ringEnd = tail; head < ringEnd; head++) {
      const cell = queue[head];
      if (cells[cell - stride] === OPEN) {
        cells[cell - stride] = UP;
        queue[tail++] = cell - stride;
      }
      if (cells[cell + stride] === OPEN) {
        cells[cell + stride] = DOWN;
        queue[tail++] = cell + stride;
      }
      if (cells[cell - 1] === OPEN) {
        cells[cell - 1] = LEFT;
        queue[tail++] = cell - 1;
      }
      if (cells[cell + 1] === OPEN) {
        cells[cell + 1] = RIGHT;
        queue[tail++] = cell + 1;
      }
      if (cells[cell - stride - 1] === OPEN) {
        cells[cell - stride - 1] = UP_LEFT;
        queue[tail++] = cell - stride - 1;
      }
      if (cells[cell - stride + 1] === OPEN) {
        cells[cell - stride + 1] = UP_RIGHT;
        queue[tail++] = cell - stride + 1;
      }
      if (cells[cell + stride - 1] === OPEN) {
        cells[cell + stride - 1] = DOWN_LEFT;
        queue[tail++] = cell + stride - 1;
      }
      if (cells[cell + stride + 1] === OPEN) {
        cells[cell + stride + 1] = DOWN_RIGHT;
        queue[tail++] = cell + stride + 1;
      }
    }
  }
  return -1;
}

/** @type {Flood} */
function floodEightNoCut(cells, queue, stride, goal) {
  for (let head = 0, tail = 1, length = 1; head < tail; length++) {
    if (cells[goal] !== OPEN) return length;
    for (const ringEnd = tail; head < ringEnd; head++) {
      const cell = queue[head];
      if (cells[cell - stride] === OPEN) {
        cells[cell - stride] = UP;
        queue[tail++] = cell - stride;
      }
      if (cells[cell + stride] === OPEN) {
        cells[cell + stride] = DOWN;
        queue[tail++] = cell + stride;
      }
      if (cells[cell - 1] === OPEN) {
        cells[cell - 1] = LEFT;
        queue[tail++] = cell - 1;
      }
      if (cells[cell + 1] === OPEN) {
        cells[cell + 1] = RIGHT;
        queue[tail++] = cell + 1;
      }
      if (
        cells[cell - stride - 1] === OPEN &&
        cells[cell - stride] !== WALL &&
        cells[cell - 1] !== WALL
      ) {
        cells[cell - stride - 1] = UP_LEFT;
        queue[tail++] = cell - stride - 1;
      }
      if (
        cells[cell - stride + 1] === OPEN &&
        cells[cell - stride] !== WALL &&
        cells[cell + 1] !== WALL
      ) {
        cells[cell - stride + 1] = UP_RIGHT;
        queue[tail++] = cell - stride + 1;
      }
      if (
        cells[cell + stride - 1] === OPEN &&
        cells[cell + stride] !== WALL &&
        cells[cell - 1] !== WALL
      ) {
        cells[cell + stride - 1] = DOWN_LEFT;
        queue[tail++] = cell + stride - 1;
      }
      if (
        cells[cell + stride + 1] === OPEN &&
        cells[cell + stride] !== WALL &&
        cells[cell + 1] !== WALL
      ) {
        cells[cell + stride + 1] = DOWN_RIGHT;
        queue[tail++] = cell + stride + 1;
      }
    }
  }
  return -1;
}
