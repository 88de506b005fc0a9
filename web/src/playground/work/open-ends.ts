import { cellAt, indexOf, isWall } from '../../engine/grid.ts';
import { distancesFrom } from '../../engine/library.ts';
import { optionsOf } from '../../engine/query.ts';
import type { Cell, FlatGrid } from '../../engine/types.ts';
import type { Engine } from '../../engine/wasm.ts';
import { ENDS, type End, type GridSetup } from '../model/setup.ts';

/** Each region that is tried costs one search of it. */
const MAX_REGIONS_TRIED = 12;

/**
 * Open cells to offer for ends that lie on walls, with a path between them. An end that is open
 * stays. Undefined if the grid has no open cell.
 */
export function openEnds(engine: Engine, setup: GridSetup): Record<End, Cell> | undefined {
  const { grid, start, goal } = setup;
  const regionOf = (cell: Cell) =>
    distancesFrom(engine, grid, optionsOf({ ...setup, start: cell }));

  const openEnd = ENDS.map((end) => setup[end]).find((cell) => !isWall(grid, cell));
  if (!openEnd) {
    const gaps = entranceAndExit(grid);
    if (gaps && regionOf(gaps.start)[indexOf(grid, gaps.goal)] > 0) return gaps;
  }
  const region = openEnd ? regionOf(openEnd) : largeRegion(grid, regionOf);
  return region && { start: nearest(grid, region, start), goal: nearest(grid, region, goal) };
}

/** The entrance and exit of a maze, if exactly two cells of the grid's border are open. */
function entranceAndExit({ rows, cols, cells }: FlatGrid): Record<End, Cell> | undefined {
  const gaps: Cell[] = [];
  for (let row = 0; row < rows && gaps.length <= 2; row++) {
    const stride = row === 0 || row === rows - 1 ? 1 : Math.max(1, cols - 1);
    for (let col = 0; col < cols; col += stride) {
      if (cells[row * cols + col] === 0) gaps.push([row, col]);
    }
  }
  return gaps.length === 2 ? { start: gaps[0], goal: gaps[1] } : undefined;
}

/** The open cell nearest a map's corner is often in a sealed pocket, so several are tried. */
function largeRegion(grid: FlatGrid, regionOf: (cell: Cell) => Int32Array): Int32Array | undefined {
  const taken = grid.cells.slice();
  let left = taken.reduce((count, wall) => count + 1 - wall, 0);
  let best: Int32Array | undefined;
  let bestSize = 0;
  for (let tried = 0; tried < MAX_REGIONS_TRIED && left > bestSize; tried++) {
    // Steps of the golden ratio spread the tries over the grid.
    const from = Math.floor(((0.5 + tried * 0.618) % 1) * taken.length);
    const seed = Math.max(taken.indexOf(0, from), taken.lastIndexOf(0, from));
    const region = regionOf(cellAt(grid, seed));
    let size = 0;
    for (let index = 0; index < region.length; index++) {
      if (region[index] < 0) continue;
      taken[index] = 1;
      size++;
    }
    left -= size;
    if (size > bestSize) [best, bestSize] = [region, size];
  }
  return best;
}

/** The cell of `region`, a map of distances, that lies closest to `to` in a straight line. */
export function nearest({ rows, cols }: FlatGrid, region: Int32Array, to: Cell): Cell {
  let best = to;
  let least = Number.POSITIVE_INFINITY;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      if (region[row * cols + col] < 0) continue;
      const squared = (row - to[0]) ** 2 + (col - to[1]) ** 2;
      if (squared < least) [best, least] = [[row, col], squared];
    }
  }
  return best;
}
