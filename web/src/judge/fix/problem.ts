import { shortestPath } from '../../engine/library.ts';
import { makeTrials, type ProblemId, type Trial } from '../../engine/mistakes.ts';
import { RULE_OPTIONS } from '../../engine/query.ts';
import { generate, MAX_SEED, type Recipe } from '../../engine/recipe.ts';
import type { Engine } from '../../engine/wasm.ts';
import { searchTasks } from '../check/tasks.ts';
import type { FixProblem } from './types.ts';

/** Of each side: how many random grids are drawn, and how many of each sort are kept. */
const FRESH = [
  ...[4, 5, 6, 7, 8, 9, 10, 11].map((side) => ({ side, drawn: 500, kept: 40 })),
  ...[13, 15, 18, 24].map((side) => ({ side, drawn: 60, kept: 6 })),
];

/** What the search for a fix needs of a path from corner to corner. */
export function cornerProblem(engine: Engine, id: ProblemId): FixProblem {
  const tasks = searchTasks(engine, id);
  const isEight = id === 'eight';
  const upTo = (count: number) => Math.floor(Math.random() * count);
  const trialOf = (recipe: Omit<Recipe, 'seed'>): Trial => {
    const { rows, cols, cells } = generate(engine, { ...recipe, seed: upTo(MAX_SEED) });
    const grid = { rows, cols, cells };
    return { grid, length: shortestPath(engine, grid, RULE_OPTIONS[id]).length };
  };
  return {
    tasks,
    moves: tasks.on(tasks.sample).moves,
    open: 0,
    wall: 1,
    noPath: -1,
    isSquare: isEight,
    corners: { oneCell: 1 },
    trials: makeTrials(engine, id).list,
    // Nearly right code fails on few random grids, and mostly on those with the longest detours.
    freshTrials: () =>
      FRESH.flatMap(({ side, drawn, kept }) => {
        const size = () => ({ rows: side, cols: isEight ? side : 2 + upTo(2 * side - 3) });
        const density = () => (isEight ? 20 + upTo(30) : 15 + upTo(25));
        const scattered = Array.from({ length: drawn }, () =>
          trialOf({ pattern: 'random', ...size(), density: density() }),
        );
        const detourOf = ({ grid, length }: Trial) => length / (grid.rows + grid.cols);
        const detours = scattered.slice(kept).sort((a, b) => detourOf(b) - detourOf(a));
        const mazes = Array.from({ length: kept / 2 }, () =>
          trialOf({ pattern: 'loops', ...size() }),
        );
        return [...scattered.slice(0, kept), ...detours.slice(0, kept), ...mazes];
      }),
  };
}
