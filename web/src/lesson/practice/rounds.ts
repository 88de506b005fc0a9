import { generate, MAX_SEED } from '../../engine/recipe.ts';
import { record } from '../../engine/recording.ts';
import type { Run } from '../../engine/run.ts';
import type { Engine } from '../../engine/wasm.ts';
import type { PracticeTask } from '../../practice/exercise.ts';

export interface Round {
  /** The id is stored with the reader's progress, so it must never change. */
  id: string;
  task: PracticeTask;
  level: number;
  side: number;
  moves: 8 | 4;
  /** The fewest and the most cells that the search may queue. */
  entries: [number, number];
  mayHaveNoPath: boolean;
}

export const TASK_TITLES: Record<PracticeTask, string> = {
  ring: 'Next ring',
  pop: 'Next pop',
  answer: 'The answer',
};

function round(
  task: PracticeTask,
  level: number,
  side: number,
  moves: 8 | 4,
  entries: [number, number],
) {
  const mayHaveNoPath = task === 'answer' && level > 1;
  return { id: `${task}-${level}`, task, level, side, moves, entries, mayHaveNoPath };
}

export const ROUNDS: Round[] = [
  round('ring', 1, 4, 8, [8, 11]),
  round('ring', 2, 5, 8, [13, 16]),
  round('ring', 3, 6, 4, [17, 22]),
  round('pop', 1, 4, 8, [7, 9]),
  round('pop', 2, 5, 8, [11, 13]),
  round('pop', 3, 5, 4, [14, 17]),
  round('answer', 1, 5, 8, [12, 18]),
  round('answer', 2, 6, 8, [15, 26]),
  round('answer', 3, 7, 4, [24, 36]),
];

/** How many seeds are tried for one grid. A test checks that this is enough. */
const TRIES = 1024;

/** Generates grids until one suits the round. The same `number` always gives the same grid. */
export function runFor(engine: Engine, round: Round, number: number): Run {
  const { side, moves, task } = round;
  const density = task === 'answer' && moves === 8 ? 42 : 33;
  const hasPath = !round.mayHaveNoPath || number % 4 !== 3;
  for (let attempt = 0; ; attempt++) {
    const seed = (number * TRIES + attempt) % MAX_SEED;
    const grid = generate(engine, { pattern: 'random', rows: side, cols: side, seed, density });
    const run = record(engine, grid, { moves });
    const isWanted = (run.outcome === 'found') === hasPath && suits(run, round);
    if (isWanted || attempt === TRIES - 1) return run;
  }
}

/** Whether the search is the right size for the round, and the walls force a detour. */
export function suits(run: Run, { side, moves, task, entries }: Round): boolean {
  if (run.cells.length < entries[0] || run.cells.length > entries[1]) return false;
  if (run.outcome !== 'found') return run.ringStarts.length >= side;
  const straight = moves === 8 ? side : 2 * side - 1;
  const detour = task === 'answer' ? 2 : Number(moves === 8);
  return run.path.length >= straight + detour;
}
