import { grouped } from '../common/format.ts';
import { RingwalkError, shown } from './errors.ts';
import { checkSize, MAX_PAGE_CELLS } from './grid.ts';
import type { Cell, FlatGrid } from './types.ts';
import type { Engine } from './wasm.ts';

/** Links store a pattern's place in this list, so add new ones at the end. */
export const PATTERNS = ['random', 'maze', 'loops', 'rooms', 'caves', 'spiral'] as const;
export type Pattern = (typeof PATTERNS)[number];

export const MAX_SEED = 2 ** 32 - 1;

export interface Recipe {
  pattern: Pattern;
  rows: number;
  cols: number;
  /** From 0 to MAX_SEED. */
  seed: number;
  /** The chance of a wall in percent; default 30. Only 'random' uses it. */
  density?: number;
  /** Opens the fewest walls that give a path with four moves, and so under every rule set. */
  ensurePath?: boolean;
}

/** Both ends are open. They are the corners, but in caves, spirals and mazes two cells wide. */
export interface Generated extends FlatGrid {
  start: Cell;
  goal: Cell;
}

/** The same recipe gives the same grid everywhere, and in every release. */
export function generate(engine: Engine, recipe: Recipe): Generated {
  const { pattern, rows, cols, seed, density, ensurePath } = resolveRecipe(recipe);
  const { wasm } = engine;
  return engine.call(() => {
    const made = wasm.generate(wasm.Pattern[pattern], rows, cols, seed, density, ensurePath);
    return { rows, cols, ...engine.copy(made) };
  });
}

/** Fills in the defaults, and refuses what Embind would convert without complaint. */
export function resolveRecipe(recipe: Recipe): Required<Recipe> {
  const { pattern, rows, cols, seed, density = 30, ensurePath = false } = recipe;
  if (!PATTERNS.includes(pattern)) {
    throw new RingwalkError(
      'bad-option',
      `The pattern is ${shown(pattern)}. It must be one of ${PATTERNS.join(', ')}.`,
    );
  }
  checkWhole('number of rows', rows, MAX_PAGE_CELLS);
  checkWhole('number of columns', cols, MAX_PAGE_CELLS);
  checkSize({ rows, cols }, MAX_PAGE_CELLS);
  checkWhole('seed', seed, MAX_SEED);
  checkWhole('density', density, 100);
  return { pattern, rows, cols, seed, density, ensurePath };
}

function checkWhole(name: string, value: number, most: number): void {
  if (Number.isInteger(value) && value >= 0 && value <= most) return;
  throw new RingwalkError(
    'bad-option',
    `The ${name} is ${shown(value)}. It must be a whole number up to ${grouped(most)}.`,
  );
}
