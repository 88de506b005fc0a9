import { cellAt, indexOf, type Size } from '../../engine/grid.ts';
import {
  GOAL,
  goalDistance,
  type MultiSearch,
  rolesIn,
  START,
  WALL,
} from '../../engine/multi-search.ts';
import type { Cell } from '../../engine/types.ts';
import type { Engine } from '../../engine/wasm.ts';
import type { Input } from '../input.ts';

export function isOnBorder(size: Size, index: number): boolean {
  const [row, col] = cellAt(size, index);
  return row === 0 || col === 0 || row === size.rows - 1 || col === size.cols - 1;
}

/** Every open cell of the border is a goal, except the entrance. */
export function searchOf({ grid, extra }: Input): MultiSearch {
  const entrance = indexOf(grid, extra as Cell);
  const roles = rolesIn(grid, (value, index) => {
    if (index === entrance) return START;
    if (value === 1) return WALL;
    return isOnBorder(grid, index) ? GOAL : 0;
  });
  return { roles };
}

export function solve(engine: Engine, input: Input): number {
  return goalDistance(engine, searchOf(input));
}
