// The JavaScript to beat at a game's work, tuned as baseline.mjs is: typed arrays that it keeps, a
// padded border and unrolled moves. They take four moves, or eight that cut corners.

import { keptBuffers, OPEN, pad, WALL } from './baseline.mjs';

/** @import { Cell, FlatGrid, SearchResult } from './library.mjs' */

let parents = new Int32Array(0);
let goalMarks = new Uint8Array(0);

/**
 * Fills `out` with the distances from an open cell, or with the flow field toward it. The queue
 * holds each cell's place among the padded cells and its index, which saves a division.
 * @param {FlatGrid} grid
 * @param {{ moves: number, origin: Cell, isFlow: boolean }} options
 * @param {Int32Array} out
 */
export function fieldBaseline(grid, { moves, origin, isFlow }, out) {
  const { rows, cols } = grid;
  const stride = cols + 2;
  const { cells, queue } = keptBuffers(2 * (rows + 2) * stride);
  pad(grid, rows, cols, cells);
  out.fill(-1);
  queue[0] = (origin[0] + 1) * stride + origin[1] + 1;
  queue[1] = origin[0] * cols + origin[1];
  cells[queue[0]] = WALL;
  out[queue[1]] = isFlow ? queue[1] : 1;
  for (let head = 0, tail = 2, length = 2; head < tail; length++) {
    for (const ringEnd = tail; head < ringEnd; head += 2) {
      const place = queue[head];
      const index = queue[head + 1];
      const value = isFlow ? index : length;
      if (cells[place - stride] === OPEN) {
        cells[place - stride] = WALL;
        out[index - cols] = value;
        queue[tail++] = place - stride;
        queue[tail++] = index - cols;
      }
      if (cells[place + stride] === OPEN) {
        cells[place + stride] = WALL;
        out[index + cols] = value;
        queue[tail++] = place + stride;
        queue[tail++] = index + cols;
      }
      if (cells[place - 1] === OPEN) {
        cells[place - 1] = WALL;
        out[index - 1] = value;
        queue[tail++] = place - 1;
        queue[tail++] = index - 1;
      }
      if (cells[place + 1] === OPEN) {
        cells[place + 1] = WALL;
        out[index + 1] = value;
        queue[tail++] = place + 1;
        queue[tail++] = index + 1;
      }
      if (moves === 4) continue;
      if (cells[place - stride - 1] === OPEN) {
        cells[place - stride - 1] = WALL;
        out[index - cols - 1] = value;
        queue[tail++] = place - stride - 1;
        queue[tail++] = index - cols - 1;
      }
      if (cells[place - stride + 1] === OPEN) {
        cells[place - stride + 1] = WALL;
        out[index - cols + 1] = value;
        queue[tail++] = place - stride + 1;
        queue[tail++] = index - cols + 1;
      }
      if (cells[place + stride - 1] === OPEN) {
        cells[place + stride - 1] = WALL;
        out[index + cols - 1] = value;
        queue[tail++] = place + stride - 1;
        queue[tail++] = index + cols - 1;
      }
      if (cells[place + stride + 1] === OPEN) {
        cells[place + stride + 1] = WALL;
        out[index + cols + 1] = value;
        queue[tail++] = place + stride + 1;
        queue[tail++] = index + cols + 1;
      }
    }
  }
  return out;
}

/**
 * The path from an open cell to the nearest of the goals. It stops at the first that it meets.
 * @param {FlatGrid} grid
 * @param {{ moves: number, start: Cell, goals: Cell[] }} options
 * @returns {SearchResult}
 */
export function nearestBaseline(grid, { moves, start, goals }) {
  const stride = grid.cols + 2;
  const size = (grid.rows + 2) * stride;
  const { cells, queue } = keptBuffers(size);
  if (parents.length < size) [parents, goalMarks] = [new Int32Array(size), new Uint8Array(size)];
  pad(grid, grid.rows, grid.cols, cells);
  for (const goal of goals) goalMarks[(goal[0] + 1) * stride + goal[1] + 1] = 1;
  queue[0] = (start[0] + 1) * stride + start[1] + 1;
  cells[queue[0]] = WALL;
  const result = floodToMark(cells, queue, stride, moves, goalMarks, parents);
  for (const goal of goals) goalMarks[(goal[0] + 1) * stride + goal[1] + 1] = 0;
  return result;
}

/**
 * @param {Uint8Array} cells
 * @param {Int32Array} queue
 * @param {number} stride
 * @param {number} moves
 * @param {Uint8Array} marks
 * @param {Int32Array} parents
 */
function floodToMark(cells, queue, stride, moves, marks, parents) {
  for (let head = 0, tail = 1, length = 1; head < tail; length++) {
    for (const ringEnd = tail; head < ringEnd; head++) {
      const place = queue[head];
      if (marks[place] === 1) return resultAt(place, length, stride);
      if (cells[place - stride] === OPEN) {
        cells[place - stride] = WALL;
        parents[place - stride] = place;
        queue[tail++] = place - stride;
      }
      if (cells[place + stride] === OPEN) {
        cells[place + stride] = WALL;
        parents[place + stride] = place;
        queue[tail++] = place + stride;
      }
      if (cells[place - 1] === OPEN) {
        cells[place - 1] = WALL;
        parents[place - 1] = place;
        queue[tail++] = place - 1;
      }
      if (cells[place + 1] === OPEN) {
        cells[place + 1] = WALL;
        parents[place + 1] = place;
        queue[tail++] = place + 1;
      }
      if (moves === 4) continue;
      if (cells[place - stride - 1] === OPEN) {
        cells[place - stride - 1] = WALL;
        parents[place - stride - 1] = place;
        queue[tail++] = place - stride - 1;
      }
      if (cells[place - stride + 1] === OPEN) {
        cells[place - stride + 1] = WALL;
        parents[place - stride + 1] = place;
        queue[tail++] = place - stride + 1;
      }
      if (cells[place + stride - 1] === OPEN) {
        cells[place + stride - 1] = WALL;
        parents[place + stride - 1] = place;
        queue[tail++] = place + stride - 1;
      }
      if (cells[place + stride + 1] === OPEN) {
        cells[place + stride + 1] = WALL;
        parents[place + stride + 1] = place;
        queue[tail++] = place + stride + 1;
      }
    }
  }
  return { length: -1, path: [] };
}

/**
 * @param {number} goal
 * @param {number} length
 * @param {number} stride
 */
function resultAt(goal, length, stride) {
  /** @type {Cell[]} */
  const path = new Array(length);
  for (let step = length - 1, place = goal; step >= 0; step--, place = parents[place]) {
    const row = (place / stride) | 0;
    path[step] = [row - 1, place - row * stride - 1];
  }
  return { length, path };
}
