// Grids for trials, drawn from the engine's generators.

import type { Size } from '../engine/grid.ts';
import { generate, MAX_SEED, type Pattern } from '../engine/recipe.ts';
import type { FlatGrid } from '../engine/types.ts';
import type { Engine } from '../engine/wasm.ts';

/** A series of grids and numbers, which is the same for the same seed. */
export class GridSource {
  readonly #engine: Engine;
  #seed: number;

  constructor(engine: Engine, seed: number) {
    this.#engine = engine;
    this.#seed = seed;
  }

  /** A whole number from `least` to `most`. */
  between(least: number, most: number): number {
    return least + Math.floor((this.#nextSeed() / (MAX_SEED + 1)) * (most - least + 1));
  }

  /** Any shape with sides from `least` to `most`. */
  size(least: number, most: number): Size {
    return { rows: this.between(least, most), cols: this.between(least, most) };
  }

  /** Each cell is 1 by a chance of `percent`, but the first and the last are 0. */
  walls(size: Size, percent: number): FlatGrid {
    return this.pattern('random', size, percent);
  }

  /** Each cell is 1 by a chance of `percent`, the corners too. */
  scattered({ rows, cols }: Size, percent: number): FlatGrid {
    const { cells } = this.walls({ rows: rows + 2, cols }, percent);
    return { rows, cols, cells: cells.slice(cols, -cols) };
  }

  pattern(pattern: Pattern, { rows, cols }: Size, density?: number): FlatGrid {
    const seed = this.#nextSeed();
    return {
      rows,
      cols,
      cells: generate(this.#engine, { pattern, rows, cols, seed, density }).cells,
    };
  }

  /** The constants are those of Numerical Recipes' linear congruential generator. */
  #nextSeed(): number {
    this.#seed = (Math.imul(this.#seed, 1_664_525) + 1_013_904_223) >>> 0;
    return this.#seed;
  }
}

/** Every grid of up to `most` cells with values below `values`. */
export function* everyGrid(most: number, values: number): Generator<FlatGrid> {
  for (let rows = 1; rows <= most; rows++) {
    for (let cols = 1; rows * cols <= most; cols++) {
      const count = rows * cols;
      for (let number = 0; number < values ** count; number++) {
        const digits = number.toString(values).padStart(count, '0');
        yield { rows, cols, cells: Uint8Array.from(digits, Number) };
      }
    }
  }
}

/** A grid with one value everywhere, but for `others` by row-major index; -1 is the last. */
export function filled(
  { rows, cols }: Size,
  value: number,
  ...others: [index: number, value: number][]
): FlatGrid {
  const cells = new Uint8Array(rows * cols).fill(value);
  for (const [index, other] of others) cells[index < 0 ? cells.length + index : index] = other;
  return { rows, cols, cells };
}

/** The grid and its mirror image in the diagonal, which needs the twin of each direction. */
export function withMirror(grid: FlatGrid): FlatGrid[] {
  const { rows, cols, cells } = grid;
  const mirrored = cells.map((_, index) => cells[(index % rows) * cols + Math.floor(index / rows)]);
  return [grid, { rows: cols, cols: rows, cells: mirrored }];
}
