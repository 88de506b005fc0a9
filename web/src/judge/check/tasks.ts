import { gridFromRows } from '../../engine/examples.ts';
import { distancesFrom } from '../../engine/library.ts';
import type { ProblemId } from '../../engine/mistakes.ts';
import { RULE_OPTIONS } from '../../engine/query.ts';
import type { Cell } from '../../engine/types.ts';
import type { Engine } from '../../engine/wasm.ts';
import type { SearchTasks } from '../replay/task.ts';

const STEPS = [-1, 0, 1];
const EIGHT_MOVES = STEPS.flatMap((down) => STEPS.map((right): Cell => [down, right])).filter(
  ([down, right]) => down !== 0 || right !== 0,
);

/** What the two problems of a path from corner to corner ask of a search. */
export function searchTasks(engine: Engine, problem: ProblemId): SearchTasks {
  const options = RULE_OPTIONS[problem];
  const moves = EIGHT_MOVES.filter((move) => options.moves === 8 || move.includes(0));
  return {
    sample: gridFromRows(['00010', '01000', '00110', '10000', '00100']),
    wasteful: gridFromRows([...Array(6).fill('00000000'), '00000011', '00000010']),
    on(grid) {
      const start: Cell = [0, 0];
      const goal: Cell = [grid.rows - 1, grid.cols - 1];
      const movesFrom = (cell: Cell) =>
        distancesFrom(engine, grid, { ...options, start: cell }).map((length) =>
          Math.max(length - 1, -1),
        );
      const toGoal = movesFrom(goal);
      return {
        grid,
        open: Array.from(grid.cells, (cell) => cell === 0),
        moves,
        starts: [start],
        goals: [goal],
        fromStart: movesFrom(start),
        toGoal,
        firstLength: 1,
        answer: toGoal[0] < 0 ? -1 : toGoal[0] + 1,
      };
    },
  };
}
