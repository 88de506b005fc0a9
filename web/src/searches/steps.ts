// Positions number the lines that a search executes. Links store them, so this never changes:
//
//   0 ready · 1 check the ends · 2 queue the start (or return, if there is nothing to search)
//   then for each pop: the search's own steps, and one step for each neighbour
//   and last the return.

import { cellAt, contains, indexOf, isWall } from '../engine/grid.ts';
import type { Rules } from '../engine/query.ts';
import { countBelow, entriesBefore, NO_ENTRY, type Run } from '../engine/run.ts';
import type { Cell } from '../engine/types.ts';
import { countWhile } from '../timeline/grains.ts';
import { latestEntry } from '../timeline/scene.ts';
import { indexRun, type RunIndex } from './run-index.ts';

/** `next` is the head of an inner loop over one ring. At a ring's first pop it becomes `loop`. */
export type PopStep = 'loop' | 'next' | 'pop' | 'test';

/** What became of a neighbour. `met`: the search from the other end has visited it. */
export type NeighbourStep = 'outside' | 'wall' | 'corner' | 'visited' | 'queued' | 'met';

/**
 * At `same` the search returns at once, because the start is the goal. `stale` replaces the goal
 * test when a shorter way to the popped cell has been found.
 */
export type Step =
  | 'ready'
  | 'check'
  | 'blocked'
  | 'same'
  | 'begin'
  | PopStep
  | 'stale'
  | NeighbourStep
  | 'found'
  | 'exhausted';

export interface Neighbour {
  cell: Cell;
  step: NeighbourStep;
}

/** A search just after one step. It has made `queued` entries and `popped` pops. */
export interface SearchState {
  run: Run;
  step: Step;
  queued: number;
  popped: number;
  /** The entry that was popped last, or NO_ENTRY. */
  current: number;
  /** The neighbour that this step looked at. */
  neighbour?: Cell;
  isLast: boolean;
  /** The length of the colour scale. */
  rings: number;
}

// biome-ignore format: the layout is the compass.
const EIGHT_MOVES: readonly Cell[] = [
  [-1, -1], [-1, 0], [-1, 1],
  [0, -1],           [0, 1],
  [1, -1],  [1, 0],  [1, 1],
];
// biome-ignore format: down, up, right, left.
const FOUR_MOVES: readonly Cell[] = [[1, 0], [-1, 0], [0, 1], [0, -1]];

/** The moves of a rule set, in the order in which the searches try them. */
export function movesOf(rules: Rules): readonly Cell[] {
  return rules === 'four' ? FOUR_MOVES : EIGHT_MOVES;
}

const BEFORE_LOOP = 3;

/** Finds the state at any position with a few binary searches. Nothing is replayed. */
export class Steps {
  readonly lastPosition: number;
  readonly index: RunIndex;
  readonly #run: Run;
  readonly #popSteps: readonly PopStep[];
  readonly #neighboursOf: typeof neighboursOf;

  /** `neighbours` reads the record of a search whose states are more than cells. */
  constructor(run: Run, popSteps: readonly PopStep[], neighbours = neighboursOf) {
    this.#neighboursOf = neighbours;
    this.#run = run;
    this.#popSteps = popSteps;
    this.index = indexRun(run);
    this.lastPosition = this.#findLast();
  }

  /** The position of the loop's head before a pop. */
  positionOfPop(pop: number): number {
    // A stale pop has no steps for its neighbours.
    const expanded = pop - countBelow(this.index.stalePops, pop);
    return BEFORE_LOOP + pop * this.#popSteps.length + expanded * movesOf(this.#run.rules).length;
  }

  beginsRing(pop: number): boolean {
    return this.index.ringPops[countBelow(this.index.ringPops, pop)] === pop;
  }

  stateAt(position: number): SearchState {
    const run = this.#run;
    const isLast = position === this.lastPosition;
    const after = (step: Step, queued: number, popped: number): SearchState => {
      const current = popped === 0 ? NO_ENTRY : entryOfPop(run, popped - 1);
      return { run, step, queued, popped, current, isLast, rings: this.index.rings };
    };
    if (position < 2) return after(position === 0 ? 'ready' : 'check', 0, 0);
    if (isLast) {
      const failure = run.outcome === 'queueEmpty' ? 'exhausted' : 'blocked';
      const success = run.pops === 0 ? 'same' : 'found';
      return after(run.outcome === 'found' ? success : failure, run.cells.length, run.pops);
    }
    if (position === 2) return after('begin', entriesBefore(run, 0), 0);

    const pop = countWhile(run.pops + 1, (each) => this.positionOfPop(each) <= position) - 1;
    const offset = position - this.positionOfPop(pop);
    const queued = entriesBefore(run, pop);
    const step = this.#popSteps[offset];
    if (offset === 0) {
      return after(pop === run.pops || this.beginsRing(pop) ? 'loop' : step, queued, pop);
    }
    if (step) return after(step === 'test' && isStale(run, pop) ? 'stale' : step, queued, pop + 1);

    const tried = this.#neighboursOf(run, pop).slice(0, offset - this.#popSteps.length + 1);
    const added = tried.filter((neighbour) => neighbour.step === 'queued').length;
    const latest = tried[tried.length - 1];
    return { ...after(latest.step, queued + added, pop + 1), neighbour: latest.cell };
  }

  #findLast(): number {
    const run = this.#run;
    if (run.outcome === 'queueEmpty') return this.positionOfPop(run.pops) + 1;
    if (run.pops === 0) return BEFORE_LOOP - 1;
    const tried = run.sides ? neighboursOf(run, run.pops - 1).length : 0;
    return this.positionOfPop(run.pops - 1) + this.#popSteps.length + tried;
  }
}

export function entryOfPop(run: Run, pop: number): number {
  return run.popOrder?.[pop] ?? pop;
}

/** 0 for an entry of the search from the start, and 1 for one of the search from the goal. */
export function sideOf(run: Run, entry: number): number {
  return run.sides?.[entry] ?? 0;
}

export function cellOfEntry(run: Run, entry: number): Cell {
  return cellAt(run.grid, run.cells[entry]);
}

/** Whether the pop takes an entry whose cell has since been given a shorter distance. */
export function isStale(run: Run, pop: number): boolean {
  const entry = entryOfPop(run, pop);
  return latestEntry(run, run.cells[entry], entriesBefore(run, pop)) !== entry;
}

/** What the search did with each neighbour at a pop, read from the record. */
export function neighboursOf(run: Run, pop: number): Neighbour[] {
  const { grid, rules, cells, meeting = NO_ENTRY } = run;
  const [row, col] = cellOfEntry(run, entryOfPop(run, pop));
  const added = cells.subarray(entriesBefore(run, pop), entriesBefore(run, pop + 1));
  const stepOf = (cell: Cell): NeighbourStep => {
    if (!contains(grid, cell)) return 'outside';
    if (isWall(grid, cell)) return 'wall';
    if (rules === 'eightNoCut' && (isWall(grid, [row, cell[1]]) || isWall(grid, [cell[0], col]))) {
      return 'corner';
    }
    const index = indexOf(grid, cell);
    if (pop === run.pops - 1 && index === cells[meeting]) return 'met';
    return added.includes(index) ? 'queued' : 'visited';
  };
  const neighbours: Neighbour[] = [];
  for (const [down, right] of movesOf(rules)) {
    const cell: Cell = [row + down, col + right];
    neighbours.push({ cell, step: stepOf(cell) });
    if (neighbours.at(-1)?.step === 'met') break;
  }
  return neighbours;
}
