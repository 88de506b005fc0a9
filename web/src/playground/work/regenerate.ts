import { indexOf } from '../../engine/grid.ts';
import { distancesFrom, pathIndices } from '../../engine/library.ts';
import { optionsOf, type Query } from '../../engine/query.ts';
import { generate, type Recipe } from '../../engine/recipe.ts';
import type { Cell, FlatGrid } from '../../engine/types.ts';
import type { Engine } from '../../engine/wasm.ts';
import type { GridSetup } from '../model/setup.ts';
import { nearest } from './open-ends.ts';

/**
 * Generates a grid but keeps the user's ends. A recipe guarantees a path only between its own ends,
 * so walls may have to be opened, and then the result has no recipe.
 */
export function regenerate(engine: Engine, recipe: Recipe, query: Query): GridSetup {
  const { start, goal: _, ...grid } = generate(engine, recipe);
  const isCutOff = () => pathIndices(engine, grid, optionsOf(query)).length === 0;
  if (!recipe.ensurePath || !isCutOff()) return { ...query, grid, recipe };
  connect(engine, grid, query.start, start);
  connect(engine, grid, query.goal, start);
  return { ...query, grid };
}

/** Opens a corridor from `end` to the nearest cell that four moves can reach from `target`. */
function connect(engine: Engine, grid: FlatGrid, end: Cell, target: Cell): void {
  const region = distancesFrom(engine, grid, { moves: 4, start: target });
  const [toRow, toCol] = nearest(grid, region, end);
  let [row, col] = end;
  while (row !== toRow || col !== toCol) {
    grid.cells[indexOf(grid, [row, col])] = 0;
    if (Math.abs(toRow - row) > Math.abs(toCol - col)) row += Math.sign(toRow - row);
    else col += Math.sign(toCol - col);
  }
}
