// The grids that a user may watch their code on.

import { sizeText } from '../../engine/grid.ts';
import type { Input } from '../../problems/input.ts';
import type { Problem } from '../../problems/problem.ts';

/** A plain search of a grid this large fits in one recording, and its numbers can still be read. */
export const LONGEST_SIDE = 16;

/** Says why code cannot be watched on this input: it is too large, or the problem would never give it. */
export function ownGridRefusal(problem: Problem, input: Input): string | undefined {
  const { grid } = input;
  if (Math.max(grid.rows, grid.cols) <= LONGEST_SIDE) return problem.refusal(input);
  return `This grid is ${sizeText(grid)}, which is too large to watch line by line. Use one with at most ${LONGEST_SIDE} cells a side.`;
}
