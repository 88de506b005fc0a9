import { zeroOneMatrix } from './542/problem.ts';
import { rottingOranges } from './994/problem.ts';
import { binaryMatrix } from './1091/problem.ts';
import { obstaclesElimination } from './1293/problem.ts';
import { nearestExit } from './1926/problem.ts';
import { obstacleRemoval } from './2290/problem.ts';
import { fourMoves } from './four/problem.ts';
import type { Problem } from './problem.ts';

/** In rising difficulty. The first is the default. */
export const PROBLEMS: Problem[] = [
  binaryMatrix,
  fourMoves,
  rottingOranges,
  zeroOneMatrix,
  nearestExit,
  obstaclesElimination,
  obstacleRemoval,
];

export function findProblem(id: string | null | undefined): Problem | undefined {
  return PROBLEMS.find((problem) => problem.id === id);
}

/** The problem with this id, or else the default. */
export function problemWithId(id: string | undefined): Problem {
  return findProblem(id) ?? PROBLEMS[0];
}
