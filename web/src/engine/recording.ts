// The recorded search, for showing. cpp/include/ringwalk/run.h has the details.

import type { MainModule } from '#wasm';
import { flatten, MAX_PAGE_CELLS } from './grid.ts';
import { resolveQuery } from './query.ts';
import { type DetailedRun, NO_ENTRY, type Run, type StopReason } from './run.ts';
import type { FlatGrid, Grid, Options } from './types.ts';
import type { Engine } from './wasm.ts';

/**
 * When a cell is marked as visited. 'onPop' expands every copy of a cell, which can take
 * exponential time, and 'onFirstPop' only the first. 'onImprovement' pushes a cell whenever it
 * finds a shorter way there, and skips the cell's older entries when they are popped.
 */
export type Marking = keyof MainModule['Marking'];

export type RunData = NonNullable<ReturnType<MainModule['record']>>;

/** Chooses a search. A* is a heap with a heuristic that marks on improvement. */
export interface Plan {
  /**
   * A heap pops the least (distance + heuristic, heuristic, row, col). Two queues search from both
   * ends: the shorter queue, or else the start's, pops a whole ring at a time.
   */
  frontier: keyof MainModule['Frontier'];
  /** Only a heap uses it. Default 'none'. */
  heuristic?: keyof MainModule['Heuristic'];
  /** Default 'onPush'. */
  marking?: Marking;
  /** The search gives up when it would make more. */
  maxEntries?: number;
}

const TEXTBOOK: Plan = { frontier: 'queue' };

/** The run keeps a copy of the grid. It has details unless the plan is the textbook's. */
export function record(engine: Engine, source: Grid, options?: Options, plan = TEXTBOOK): Run {
  const { frontier, marking = 'onPush' } = plan;
  if (frontier !== 'queue' || marking !== 'onPush') {
    return recordDetailed(engine, source, options, plan);
  }
  const grid = flatten(source, MAX_PAGE_CELLS);
  return search(engine, grid, options, plan, 'compact', (data) =>
    runOf(engine, grid, options, data),
  );
}

/** The same, with details whatever the plan. */
export function recordDetailed(
  engine: Engine,
  source: Grid,
  options: Options | undefined,
  plan: Plan,
): DetailedRun {
  const grid = flatten(source, MAX_PAGE_CELLS);
  return search(engine, grid, options, plan, 'full', (data) => ({
    ...detailedRunOf(engine, grid, options, data),
    ...(plan.frontier === 'heap' && { estimates: data.estimates.slice() }),
    ...(plan.frontier === 'twoQueues' && { sides: data.sides.slice(), meeting: data.meeting }),
  }));
}

/** What `record` would count, with no parents or pop order kept and nothing copied out. */
export function countPops(
  engine: Engine,
  grid: Grid,
  options: Options | undefined,
  plan: Plan,
): { pops: number; length: number } {
  return search(engine, grid, options, plan, 'counts', ({ pops, length }) => ({ pops, length }));
}

/** Runs a search, and lets `read` copy what it needs from the heap. */
export function search<T>(
  engine: Engine,
  grid: Grid,
  options: Options | undefined,
  { frontier, heuristic = 'none', marking = 'onPush', maxEntries = 2 ** 31 - 1 }: Plan,
  detail: keyof MainModule['Detail'],
  read: (data: RunData) => T,
): T {
  const { wasm } = engine;
  return engine.callWithGrid(grid, options, (query) => {
    const data = wasm.record(
      query,
      wasm.Frontier[frontier],
      wasm.Heuristic[heuristic],
      wasm.Marking[marking],
      maxEntries,
      wasm.Detail[detail],
    );
    return read(engine.expect(data));
  });
}

/** Copies a run out of the heap. Inverse tables are made here, so the heap need not hold them. */
function runOf(
  engine: Engine,
  grid: FlatGrid,
  options: Options | undefined,
  data: RunData,
  states = grid.cells.length,
): Run {
  const cells = data.cells.slice();
  const reasons = Object.entries(engine.wasm.StopReason);
  const [[outcome]] = reasons.filter(([, member]) => member === data.stopReason);
  const { rules, start, goal } = resolveQuery(grid, options);
  return {
    grid,
    rules,
    start,
    goal,
    cells,
    parents: data.parents.slice(),
    ringStarts: data.ringStarts.slice(),
    entryOf: inverseOf(cells, states),
    path: data.path.slice(),
    arrival: data.arrival,
    pops: data.pops,
    largestQueue: data.largestQueue,
    outcome: outcome as StopReason,
  };
}

/** `states` is how many states there are, if that is more than one for each cell. */
export function detailedRunOf(
  engine: Engine,
  grid: FlatGrid,
  options: Options | undefined,
  data: RunData,
  states?: number,
): DetailedRun {
  const run = runOf(engine, grid, options, data, states);
  // A second pass leaves `entryOf` as it was, and meets each cell's entries in order on the way.
  const latest = run.entryOf.fill(NO_ENTRY);
  const previous = run.cells.map((cell, entry) => {
    const earlier = latest[cell];
    latest[cell] = entry;
    return earlier;
  });
  // Node 20 takes longer to spread a run than to search a small grid.
  return Object.assign(run, {
    previous,
    distances: data.distances.slice(),
    popOrder: data.popOrder.slice(),
    popOf: inverseOf(data.popOrder, run.cells.length),
    entriesAtPop: data.entriesAtPop.slice(),
  });
}

/** For each number below `count`, its last place in `values`, or NO_ENTRY. */
function inverseOf(values: Int32Array, count: number): Int32Array {
  const places = new Int32Array(count).fill(NO_ENTRY);
  for (let place = 0; place < values.length; place++) places[values[place]] = place;
  return places;
}
