import { indexOf, isWall } from '../../engine/grid.ts';
import { type Trace, type Visit, visitsOf } from '../../engine/mistakes.ts';
import { countBelow, NO_ENTRY } from '../../engine/run.ts';
import type { Cell, FlatGrid } from '../../engine/types.ts';
import type { Scene } from '../../timeline/scene.ts';
import type { Frame, Timeline } from '../../timeline/timeline.ts';
import type { Answer } from '../run/results.ts';
import { type SearchStep, stepText } from './search-step.ts';

/**
 * A search that may have a mistake in it. Position 1 queues the start, each pop has a position,
 * and the last one answers.
 */
export class VariationTimeline implements Timeline {
  readonly grains = {};
  readonly answer: Answer;
  readonly lastPosition: number;
  readonly #grid: FlatGrid;
  readonly #trace: Trace;
  readonly #visits: Visit[];
  readonly #marks: Record<'cells' | 'parents' | 'entryOf' | 'distances' | 'popOf', Int32Array>;
  /** For each entry, the pop that made it. It never decreases. */
  readonly #madeBy: Int32Array;
  readonly #pathParts: number[][];

  constructor(grid: FlatGrid, trace: Trace, noPath: Answer) {
    const visits = visitsOf(trace);
    this.#grid = grid;
    this.#trace = trace;
    this.#visits = visits;
    this.answer = trace.answer === -1 ? noPath : trace.answer;
    this.lastPosition = visits.length === 0 ? 1 : trace.pops.length + 2;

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
    this.#pathParts = this.#splitPath();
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

  stepAt(position: number): SearchStep {
    const { answer } = this;
    if (position > this.lastPosition) return { kind: 'done' };
    if (this.entries === 0) {
      return { kind: 'blocked', end: this.#grid.cells[0] === 1 ? 'start' : 'goal', answer };
    }
    if (position === this.lastPosition) return { kind: 'answer', answer };
    if (position === 1) return { kind: 'start', distance: this.#visits[0].distance };
    const entry = this.#trace.pops[position - 2];
    return {
      kind: 'pop',
      cell: this.#visits[entry].cell,
      queued: this.#visits.filter(({ parent }) => parent === entry).map(({ cell }) => cell),
      isGoal: entry === this.#trace.arrival,
    };
  }

  frameAt(position: number): Frame {
    const action = position === 0 ? 'is about to begin' : stepText(this.stepAt(position));
    return { boards: [{ scene: this.#sceneAt(position) }], caption: `The search ${action}.` };
  }

  #sceneAt(position: number): Scene {
    const grid = this.#grid;
    const isOver = position >= this.lastPosition;
    const popped = Math.min(Math.max(position - 1, 0), this.#trace.pops.length);
    const queued = position === 0 ? 0 : countBelow(this.#madeBy, popped);
    const current = isOver ? undefined : this.#trace.pops[popped - 1];
    return {
      grid,
      start: [0, 0],
      goal: [grid.rows - 1, grid.cols - 1],
      marks: {
        ...this.#marks,
        ringStarts: new Int32Array(),
        queued,
        popped,
        current,
        rings: this.farthest,
      },
      lines: isOver ? this.#pathParts.map((cells) => ({ kind: 'path', cells })) : [],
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
  #splitPath(): number[][] {
    const parts: number[][] = [];
    let side: string | undefined;
    for (const entry of this.#way()) {
      const next = String(this.#visits[entry].cell.map((index) => index < 0));
      if (next !== side) parts.push([]);
      side = next;
      parts[parts.length - 1].push(this.#marks.cells[entry]);
    }
    return parts;
  }
}
