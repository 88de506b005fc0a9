// The trials of the two problems that ask for a plain path from corner to corner.

import { gridFromRows } from '../engine/examples.ts';
import { distancesFrom, shortestPath } from '../engine/library.ts';
import { makeTrials, type TrialRules } from '../engine/mistakes.ts';
import { RULE_OPTIONS } from '../engine/query.ts';
import { generate, MAX_SEED, type Recipe } from '../engine/recipe.ts';
import type { Cell, FlatGrid } from '../engine/types.ts';
import type { Engine } from '../engine/wasm.ts';
import type { Input } from './input.ts';
import type { Problem } from './problem.ts';
import { simplerInputs } from './shrink.ts';
import { EIGHT_MOVES, FOUR_MOVES, plainMovesLeft, type SearchTask } from './task.ts';
import type { Trial, TrialSet } from './trial-set.ts';

/** Of each side: how many random grids are drawn, and how many of each sort are kept. */
const FRESH = [
  ...[4, 5, 6, 7, 8, 9, 10, 11].map((side) => ({ side, drawn: 500, kept: 40 })),
  ...[13, 15, 18, 24].map((side) => ({ side, drawn: 60, kept: 6 })),
];

export function cornerTrials(engine: Engine, problem: Problem, rules: TrialRules): TrialSet {
  const options = RULE_OPTIONS[rules];
  const moves = rules === 'eight' ? EIGHT_MOVES : FOUR_MOVES;
  const withLength = (grid: FlatGrid, length: number) => ({
    grid,
    expected: length,
    rings: length,
  });
  const trialOf = ({ grid }: Input) => withLength(grid, shortestPath(engine, grid, options).length);
  const { list, completeUpTo } = makeTrials(engine, rules);

  const taskOn = ({ grid }: Input): SearchTask => {
    const start: Cell = [0, 0];
    const goal: Cell = [grid.rows - 1, grid.cols - 1];
    const movesFrom = (cell: Cell) =>
      distancesFrom(engine, grid, { ...options, start: cell }).map((length) =>
        Math.max(length - 1, -1),
      );
    const toGoal = movesFrom(goal);
    const answer = toGoal[0] < 0 ? -1 : toGoal[0] + 1;
    const task = {
      grid,
      open: Array.from(grid.cells, (cell) => cell === 0),
      moves,
      starts: [start],
      goals: [goal],
      fromStart: movesFrom(start),
      toGoal,
      firstLength: 1,
      answer,
      expected: answer,
      words: {},
    };
    return { ...task, movesLeft: plainMovesLeft(task) };
  };

  return {
    problem,
    moves,
    open: 0,
    wall: 1,
    noPath: -1,
    corners: { oneCell: 1 },
    mistakeRules: rules,
    trials: list.map(({ grid, length }) => withLength(grid, length)),
    completeUpTo,
    trialOf,
    freshTrials: () => freshTrials(engine, rules === 'eight', trialOf),
    simplerThan: (input) => simplerInputs(problem, input),
    tasks: {
      on: taskOn,
      sample: { grid: gridFromRows(['00010', '01000', '00110', '10000', '00100']) },
      wasteful: { grid: gridFromRows([...Array(6).fill('00000000'), '00000011', '00000010']) },
    },
  };
}

/** Nearly right code fails on few random grids, and mostly on those with the longest detours. */
function freshTrials(engine: Engine, isEight: boolean, trialOf: (input: Input) => Trial): Trial[] {
  const upTo = (count: number) => Math.floor(Math.random() * count);
  const drawnFrom = (recipe: Omit<Recipe, 'seed'>) => {
    const { rows, cols, cells } = generate(engine, { ...recipe, seed: upTo(MAX_SEED) });
    return trialOf({ grid: { rows, cols, cells } });
  };
  return FRESH.flatMap(({ side, drawn, kept }) => {
    const size = () => ({ rows: side, cols: isEight ? side : 2 + upTo(2 * side - 3) });
    const density = () => (isEight ? 20 + upTo(30) : 15 + upTo(25));
    const scattered = Array.from({ length: drawn }, () =>
      drawnFrom({ pattern: 'random', ...size(), density: density() }),
    );
    const detourOf = ({ grid, rings }: Trial) => rings / (grid.rows + grid.cols);
    const detours = scattered.slice(kept).sort((a, b) => detourOf(b) - detourOf(a));
    const mazes = Array.from({ length: kept / 2 }, () =>
      drawnFrom({ pattern: 'loops', ...size() }),
    );
    return [...scattered.slice(0, kept), ...detours.slice(0, kept), ...mazes];
  });
}
