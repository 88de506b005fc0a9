// The benchmark's grids. They are made here, so that they do not depend on the code being measured.

import { baseline } from './baseline.mjs';

/** @import { FlatGrid } from './library.mjs' */

/** BENCH_SEED=2 npm run bench measures other grids of the same kinds. */
const SEED = Number(process.env.BENCH_SEED ?? 1);

/**
 * Numbers from 0 up to 1, by Marsaglia's xorshift.
 * @param {number} [stream]
 */
export function seededRandom(stream = 0) {
  let state = Math.imul(SEED, 0x9e3779b1) ^ Math.imul(stream + 1, 0x85ebca6b) || 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/**
 * @param {number} side
 * @param {number} [value]
 * @returns {FlatGrid}
 */
export function filled(side, value = 0) {
  return { rows: side, cols: side, cells: new Uint8Array(side * side).fill(value) };
}

/**
 * Random walls, drawn again until four moves join the corners.
 * @param {number} side
 * @param {number} share
 * @param {number} [stream]
 */
export function noise(side, share, stream = 0) {
  const grid = filled(side);
  const random = seededRandom(stream);
  for (;;) {
    for (let i = 0; i < grid.cells.length; i++) grid.cells[i] = Number(random() < share);
    grid.cells[0] = grid.cells[side * side - 1] = 0;
    if (baseline(grid, { moves: 4 }).length > 0) return grid;
  }
}

/**
 * A perfect maze with an odd side. Digging goes on from the newest junction, which makes one very
 * long path, or by the chance `branching` from any.
 * @param {number} side
 * @param {number} [branching]
 */
export function maze(side, branching = 0) {
  const grid = filled(side, 1);
  const { cells } = grid;
  const random = seededRandom();
  const growing = [0];
  cells[0] = 0;
  while (growing.length > 0) {
    const last = growing.length - 1;
    const chosen = random() < branching ? Math.floor(random() * growing.length) : last;
    [growing[chosen], growing[last]] = [growing[last], growing[chosen]];
    const from = growing[last];
    const col = from % side;
    const steps = [side, -side, col < side - 1 ? 1 : 0, col > 0 ? -1 : 0].filter(
      (step) => cells[from + 2 * step] === 1,
    );
    if (steps.length === 0) {
      growing.pop();
    } else {
      const step = steps[Math.floor(random() * steps.length)];
      cells[from + step] = cells[from + 2 * step] = 0;
      growing.push(from + 2 * step);
    }
  }
  return grid;
}

/**
 * A maze whose corridors and walls are `width` cells wide.
 * @param {number} side
 * @param {number} width
 */
export function wideMaze(side, width) {
  const small = maze(Math.floor(side / width) | 1, 0.1);
  const grid = filled(side);
  /** @param {number} place */
  const shrunk = (place) => Math.min(Math.floor(place / width), small.cols - 1);
  for (let i = 0; i < grid.cells.length; i++) {
    grid.cells[i] = small.cells[shrunk(i / side) * small.cols + shrunk(i % side)];
  }
  return grid;
}

/**
 * One corridor, from the top left to `goal` in the middle.
 * @param {number} side
 */
export function spiral(side) {
  const grid = filled(side, 1);
  const headings = [1, side, -1, -side];
  let cell = 0;
  grid.cells[0] = 0;
  for (let leg = 0, steps = side - 1; steps > 0; leg++) {
    for (let i = 0; i < steps; i++) {
      cell += headings[leg % 4];
      grid.cells[cell] = 0;
    }
    if (leg > 0 && leg % 2 === 0) steps -= 2;
  }
  /** @type {import('./library.mjs').Cell} */
  const goal = [Math.floor(cell / side), cell % side];
  return { grid, goal };
}

/**
 * A copy that one row of walls cuts in two.
 * @param {FlatGrid} grid
 * @param {number} row
 */
export function withWallRow(grid, row) {
  return { ...grid, cells: grid.cells.slice().fill(1, row * grid.cols, (row + 1) * grid.cols) };
}

/** @param {FlatGrid} grid */
export function toRows({ rows, cols, cells }) {
  return Array.from({ length: rows }, (_, row) => [
    ...cells.subarray(row * cols, (row + 1) * cols),
  ]);
}

/**
 * The grids of the speed targets.
 * @param {number} side
 */
export function targetGrids(side) {
  return Object.entries({
    Empty: filled(side),
    '10% walls': noise(side, 0.1),
    '30% walls': noise(side, 0.3),
    'Perfect maze': maze(side),
  });
}

/**
 * Random walls, whatever they cut off.
 * @param {number} rows
 * @param {number} cols
 * @param {number} share
 * @param {number} [stream]
 * @returns {FlatGrid}
 */
export function scattered(rows, cols, share, stream = 0) {
  const random = seededRandom(stream);
  return { rows, cols, cells: new Uint8Array(rows * cols).map(() => Number(random() < share)) };
}

/**
 * @param {FlatGrid} grid
 * @param {() => number} random
 * @returns {import('./library.mjs').Cell}
 */
export function randomOpenCell({ cols, cells }, random) {
  for (;;) {
    const index = Math.floor(random() * cells.length);
    if (cells[index] === 0) return [Math.floor(index / cols), index % cols];
  }
}

/**
 * An empty room with slanting walls, each cell of which is a corner that sees the opposite wall.
 * @param {number} side
 */
export function diamond(side) {
  const grid = filled(side, 1);
  for (let row = 0; row < side; row++) {
    const margin = Math.abs(row - (side >> 1));
    grid.cells.fill(0, row * side + margin, (row + 1) * side - margin);
  }
  return grid;
}

/**
 * Open, but for a wall at every fourth cell of its top row.
 * @param {number} rows
 * @param {number} cols
 * @returns {FlatGrid}
 */
export function notched(rows, cols) {
  const cells = new Uint8Array(rows * cols);
  for (let col = 1; col < cols; col += 4) cells[col] = 1;
  return { rows, cols, cells };
}
