import type { Line, Scene } from '../../board/scene.ts';
import { indexOf, isWall } from '../../engine/grid.ts';
import { type Trace, type Visit, visitsOf } from '../../engine/mistakes.ts';
import { countBelow, NO_ENTRY } from '../../engine/run.ts';
import type { Cell, FlatGrid } from '../../engine/types.ts';
import type { Answer } from '../run/results.ts';

/** What a search does in one step. */
export type Deed =
  | { kind: 'start'; distance: number }
  | { kind: 'pop'; cell: Cell; queued: Cell[]; isGoal: boolean }
  | { kind: 'blocked'; end: 'start' | 'goal'; answer: Answer }
  | { kind: 'answer'; answer: Answer }
  | { kind: 'done' };

/** A trace as steps: 0 is before it, 1 queues the start, each pop has one, and the last answers. */
export class Replay {
  readonly answer: Answer;
  readonly lastStep: number;
  readonly #grid: FlatGrid;
  readonly #trace: Trace;
  readonly #visits: Visit[];
  readonly #marks: Record<'cells' | 'parents' | 'entryOf' | 'distances' | 'popOf', Int32Array>;
  /** For each entry, the pop that made it. It never decreases. */
  readonly #madeBy: Int32Array;
  readonly #legs: number[][];

  constructor(grid: FlatGrid, trace: Trace, noPath: Answer) {
    const visits = visitsOf(trace);
    this.#grid = grid;
    this.#trace = trace;
    this.#visits = visits;
    this.answer = trace.answer === -1 ? noPath : trace.answer;
    this.lastStep = visits.length === 0 ? 1 : trace.pops.length + 2;

    const cells = Int32Array.from(visits, ({ cell }) => indexOf(grid, this.wrapped(cell)));
    const popOf = new Int32Array(visits.length).fill(NO_ENTRY);
    for (const [pop, entry] of trace.pops.entries()) popOf[entry] = pop;
    this.#madeBy = Int32Array.from(visits, ({ parent }) => popOf[parent] ?? -1);
    this.#marks = {
      cells,
      popOf,
      parents: Int32Array.from(visits, ({ parent }) => parent),
      distances: Int32Array.from(visits, ({ distance }) => distance),
      entryOf: Int32Array.from(grid.cells, (_, cell) => cells.indexOf(cell)),
    };
    this.#legs = this.#legsOfPath();
  }

  get entries(): number {
    return this.#visits.length;
  }

  get farthest(): number {
    return Math.max(1, ...this.#marks.distances);
  }

  wrapped([row, col]: Cell): Cell {
    const { rows, cols } = this.#grid;
    return [(row + rows) % rows, (col + cols) % cols];
  }

  deedAt(step: number): Deed {
    const { answer } = this;
    if (step > this.lastStep) return { kind: 'done' };
    if (this.entries === 0) {
      return { kind: 'blocked', end: this.#grid.cells[0] === 1 ? 'start' : 'goal', answer };
    }
    if (step === this.lastStep) return { kind: 'answer', answer };
    if (step === 1) return { kind: 'start', distance: this.#visits[0].distance };
    const entry = this.#trace.pops[step - 2];
    return {
      kind: 'pop',
      cell: this.#visits[entry].cell,
      queued: this.#visits.filter(({ parent }) => parent === entry).map(({ cell }) => cell),
      isGoal: entry === this.#trace.arrival,
    };
  }

  sceneAt(step: number, kind: Line['kind'], rings: number): Scene {
    const grid = this.#grid;
    const isOver = step >= this.lastStep;
    const popped = Math.min(Math.max(step - 1, 0), this.#trace.pops.length);
    const queued = step === 0 ? 0 : countBelow(this.#madeBy, popped);
    const current = isOver ? undefined : this.#trace.pops[popped - 1];
    return {
      grid,
      start: [0, 0],
      goal: [grid.rows - 1, grid.cols - 1],
      marks: { ...this.#marks, ringStarts: new Int32Array(), queued, popped, current, rings },
      lines: isOver ? this.#legs.map((cells) => ({ kind, cells })) : [],
      // A ring's colour would hide that such a cell is a wall.
      flags: this.#visits
        .slice(0, queued)
        .map(({ cell }) => this.wrapped(cell))
        .filter((cell) => isWall(grid, cell))
        .map((cell) => ({ kind: 'reject', cell })),
      digits: isOver ? this.#finalDigits() : undefined,
    };
  }

  /** The entries from the start to the arrival. */
  #way(): number[] {
    const way: number[] = [];
    for (let entry = this.#trace.arrival; entry !== NO_ENTRY; entry = this.#visits[entry].parent) {
      way.unshift(entry);
    }
    return way;
  }

  /** A cell shows its first entry, but the path may have come through a later one. */
  #finalDigits(): Int32Array {
    const { cells, distances, entryOf } = this.#marks;
    const digits = entryOf.map((entry) => distances[entry] ?? -1);
    for (const entry of this.#way()) digits[cells[entry]] = distances[entry];
    return digits;
  }

  /** The path, broken wherever it wraps round an edge. */
  #legsOfPath(): number[][] {
    const legs: number[][] = [];
    let side: string | undefined;
    for (const entry of this.#way()) {
      const next = String(this.#visits[entry].cell.map((index) => index < 0));
      if (next !== side) legs.push([]);
      side = next;
      legs[legs.length - 1].push(this.#marks.cells[entry]);
    }
    return legs;
  }
}
