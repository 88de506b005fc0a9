// Makes the TrialSet of a problem that the search with many starts and goals solves.

import type { MultiSearch } from '../engine/multi-search.ts';
import { MAX_SEED } from '../engine/recipe.ts';
import type { Engine } from '../engine/wasm.ts';
import { everyGrid, GridSource } from './grid-source.ts';
import { type Input, keyOf, rowsIn } from './input.ts';
import { multiTask } from './multi-task.ts';
import { simplerInputs } from './shrink.ts';
import { FOUR_MOVES, type SearchTasks, type TaskWords } from './task.ts';
import type { ProblemFacts, Trial, TrialSet } from './trial-set.ts';

/** Small inputs cost next to nothing, and a failure on one is the easiest to understand. */
const RANDOM_TRIALS = [
  { longestSide: 4, count: 150 },
  { longestSide: 7, count: 150 },
  { longestSide: 10, count: 60 },
];
const FRESH_TRIALS = [
  { longestSide: 6, count: 400 },
  { longestSide: 10, count: 400 },
];

export interface MultiTrials extends Omit<ProblemFacts, 'moves'>, Omit<SearchTasks, 'on'> {
  searchOf(input: Input): MultiSearch;
  solve(engine: Engine, input: Input): number | Int32Array;
  words: TaskWords;
  /** Every input with up to this many cells is tried. */
  completeUpTo: number;
  /** The second arguments that may go with a grid, if the problem has one. */
  extrasFor?(grid: Input['grid']): Input['extra'][];
  /** One input with sides up to `longestSide`. Illegal inputs are left out, here and in `chosen`. */
  random(source: GridSource, longestSide: number): Input;
  /** Traps for the problem's usual mistakes, and inputs at its limits. */
  chosen(source: GridSource): Input[];
}

export function multiTrials(engine: Engine, parts: MultiTrials): TrialSet {
  const { problem, completeUpTo, extrasFor = () => [undefined], open, sample, wasteful } = parts;
  const trialOf = ({ grid, extra }: Input): Trial => {
    const answer = parts.solve(engine, { grid, extra });
    const isTable = typeof answer !== 'number';
    const expected = isTable ? JSON.stringify(rowsIn(answer, grid.cols)) : answer;
    return { grid, extra, expected, rings: Math.max(grid.rows + grid.cols, isTable ? 0 : answer) };
  };
  const trialsOf = (inputs: Input[]) => {
    const legal = inputs.filter((input) => !problem.refusal(input));
    return [...new Map(legal.map((input) => [keyOf(input), input])).values()]
      .sort((a, b) => a.grid.cells.length - b.grid.cells.length)
      .map(trialOf);
  };
  const drawn = (source: GridSource, groups: typeof RANDOM_TRIALS) =>
    groups.flatMap(({ longestSide, count }) =>
      Array.from({ length: count }, () => parts.random(source, longestSide)),
    );

  const source = new GridSource(engine, Number(problem.id));
  const tiny = [...everyGrid(completeUpTo, problem.cellNames.length)].flatMap((grid) =>
    extrasFor(grid).map((extra) => ({ grid, extra })),
  );
  const { wall, noPath, corners, fillsGrid } = parts;
  return {
    problem,
    moves: FOUR_MOVES,
    open,
    wall,
    noPath,
    corners,
    fillsGrid,
    hasFreeMoves: parts.searchOf(sample).countsWalls,
    completeUpTo,
    trials: trialsOf([...tiny, sample, ...parts.chosen(source), ...drawn(source, RANDOM_TRIALS)]),
    trialOf,
    freshTrials: () =>
      trialsOf(drawn(new GridSource(engine, Math.floor(Math.random() * MAX_SEED)), FRESH_TRIALS)),
    simplerThan: (input) => simplerInputs(problem, input),
    tasks: {
      sample,
      wasteful,
      on: (input) => multiTask(engine, trialOf(input), parts.searchOf(input), parts),
    },
  };
}
