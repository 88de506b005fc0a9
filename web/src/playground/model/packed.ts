import type { Size } from '../../engine/grid.ts';
import { packCells, unpackCells } from '../../share/bits.ts';
import type { GridSetup } from './setup.ts';

/** A copy of a setup at one bit per cell, for undo, storage and workers. */
export interface PackedSetup extends Omit<GridSetup, 'grid'>, Size {
  walls: Uint8Array;
}

/** The solver, the draft and undo all pack the same setup, so its bits are cached. */
const wallsOf = new WeakMap<GridSetup, Uint8Array>();

export function pack(setup: GridSetup): PackedSetup {
  const { grid, ...settings } = setup;
  const walls = wallsOf.get(setup) ?? packCells(grid.cells);
  wallsOf.set(setup, walls);
  return { ...settings, rows: grid.rows, cols: grid.cols, walls };
}

export function unpack({ rows, cols, walls, rules, start, goal, recipe }: PackedSetup): GridSetup {
  const grid = { rows, cols, cells: unpackCells(walls, rows * cols) };
  return { grid, rules, start, goal, recipe };
}
