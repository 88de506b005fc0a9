// The grids that a user may watch their code on.

import { RingwalkError } from '../../engine/errors.ts';
import { cellText, MAX_PAGE_CELLS, type Size, sameCell, sizeText } from '../../engine/grid.ts';
import { parseGrid } from '../../engine/parsing.ts';
import type { FlatGrid, ParsedGrid } from '../../engine/types.ts';
import type { Engine } from '../../engine/wasm.ts';
import type { Problem } from '../../problems/problem.ts';

/** A plain search of a grid this large fits in one recording, and its numbers can still be read. */
export const LONGEST_SIDE = 16;

/** Reads a pasted grid. Throws a RingwalkError if it is too large, or the problem would never give it. */
export function readOwnGrid(engine: Engine, problem: Problem, text: string): ParsedGrid {
  const grid = parseGrid(engine, text, undefined, MAX_PAGE_CELLS);
  const { rows, cols, start = [0, 0], goal = [rows - 1, cols - 1] } = grid;
  if (Math.max(rows, cols) > LONGEST_SIDE) {
    throw new RingwalkError(
      'too-large',
      `This grid is ${sizeText(grid)}, which is too large to watch line by line. Use one with at most ${LONGEST_SIDE} cells a side.`,
    );
  }
  const refusal = problem.refusal({ grid });
  if (refusal) throw new RingwalkError('bad-grid', refusal);
  if (!sameCell(start, [0, 0]) || !sameCell(goal, [rows - 1, cols - 1])) {
    throw new RingwalkError(
      'bad-end',
      `This grid goes from ${cellText(start)} to ${cellText(goal)}, but the problem always goes from the top left to the bottom right. Move or remove those marks.`,
    );
  }
  return grid;
}

/** Keeps the walls that still fit. New cells are open. */
export function resized(grid: FlatGrid, { rows, cols }: Size): FlatGrid {
  const cells = new Uint8Array(rows * cols);
  for (let row = 0; row < Math.min(rows, grid.rows); row++) {
    const first = row * grid.cols;
    cells.set(grid.cells.subarray(first, first + Math.min(cols, grid.cols)), row * cols);
  }
  return { rows, cols, cells };
}
