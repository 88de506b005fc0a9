import { checkSize, MAX_PAGE_CELLS, resizedGrid, type Size, sameCell } from '../../engine/grid.ts';
import type { Query, Rules } from '../../engine/query.ts';
import type { Recipe } from '../../engine/recipe.ts';
import type { Cell, FlatGrid } from '../../engine/types.ts';
import type { Ends } from '../../formats/write.ts';

export type End = 'start' | 'goal';
export const ENDS: readonly End[] = ['start', 'goal'];

/** A grid with its rules, start and goal. */
export interface GridSetup extends Query {
  grid: FlatGrid;
  /** The recipe is kept only while the cells are exactly what it generates. */
  recipe?: Recipe;
}

/** The ends default to the corners, unless the generator, text or picture named any. */
export function setupFrom(
  { rows, cols, cells, start, goal }: FlatGrid & Ends,
  rules: Rules,
): GridSetup {
  const grid = { rows, cols, cells };
  return { grid, rules, start: start ?? [0, 0], goal: goal ?? lastCell(grid) };
}

export function cleared({ grid, recipe: _, ...query }: GridSetup): GridSetup {
  return { ...query, grid: { ...grid, cells: new Uint8Array(grid.cells.length) } };
}

export function inverted({ grid, recipe: _, ...query }: GridSetup): GridSetup {
  const cells = new Uint8Array(grid.cells.length);
  for (let index = 0; index < cells.length; index++) cells[index] = grid.cells[index] ^ 1;
  return { ...query, grid: { ...grid, cells } };
}

/** Resizes around the top left. A goal in the bottom right corner moves with that corner. */
export function resized({ grid, rules, start, goal }: GridSetup, size: Size): GridSetup {
  const { rows, cols } = checkSize(size, MAX_PAGE_CELLS);
  const inside = ([row, col]: Cell): Cell => [Math.min(row, rows - 1), Math.min(col, cols - 1)];
  return {
    grid: resizedGrid(grid, size),
    rules,
    start: inside(start),
    goal: sameCell(goal, lastCell(grid)) ? lastCell(size) : inside(goal),
  };
}

function lastCell({ rows, cols }: Size): Cell {
  return [rows - 1, cols - 1];
}
