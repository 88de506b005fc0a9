import { isWall } from '../../engine/grid.ts';
import { heldCell, type VariationRun } from '../../engine/mistakes.ts';
import { entriesBefore, NO_ENTRY } from '../../engine/run.ts';
import type { Cell } from '../../engine/types.ts';
import type { Answer } from '../../problems/input.ts';
import type { Scene } from '../../timeline/scene.ts';
import type { Frame, Timeline } from '../../timeline/timeline.ts';
import { type SearchStep, stepText } from './search-step.ts';

/**
 * A search that may have a mistake in it. Position 1 queues the start, each pop has a position,
 * and the last one answers.
 */
export class VariationTimeline implements Timeline {
  readonly grains = {};
  readonly answer: Answer;
  readonly lastPosition: number;
  readonly #run: VariationRun;
  /** For each entry, its cell as the code holds it. */
  readonly #held: Cell[];
  /** For each cell, its first entry, which is the one that the board shows. */
  readonly #firstEntryOf: Int32Array;
  readonly #pathParts: number[][];

  constructor(run: VariationRun, noPath: Answer) {
    this.#run = run;
    this.#held = Array.from(run.cells, (_, entry) => heldCell(run, entry));
    this.#firstEntryOf = run.entryOf.map((_, cell) => run.cells.indexOf(cell));
    this.answer = run.answer === -1 ? noPath : run.answer;
    this.lastPosition = run.cells.length === 0 ? 1 : run.pops + 2;
    this.#pathParts = this.#splitPath();
  }

  get entries(): number {
    return this.#held.length;
  }

  get farthest(): number {
    return Math.max(1, ...this.#run.distances);
  }

  wrapped([row, col]: Cell): Cell {
    const { rows, cols } = this.#run.grid;
    return [(row + rows) % rows, (col + cols) % cols];
  }

  stepAt(position: number): SearchStep {
    const { answer } = this;
    if (position > this.lastPosition) return { kind: 'done' };
    if (this.entries === 0) {
      return { kind: 'blocked', end: this.#run.grid.cells[0] === 1 ? 'start' : 'goal', answer };
    }
    if (position === this.lastPosition) return { kind: 'answer', answer };
    if (position === 1) return { kind: 'start', distance: this.#run.distances[0] };
    const entry = this.#run.popOrder[position - 2];
    return {
      kind: 'pop',
      cell: this.#held[entry],
      queued: this.#held.filter((_, child) => this.#run.parents[child] === entry),
      isGoal: entry === this.#run.arrival,
    };
  }

  frameAt(position: number): Frame {
    const action = position === 0 ? 'is about to begin' : stepText(this.stepAt(position));
    return { boards: [{ scene: this.#sceneAt(position) }], caption: `The search ${action}.` };
  }

  #sceneAt(position: number): Scene {
    const { grid, cells, parents, distances, popOf, ringStarts } = this.#run;
    const isOver = position >= this.lastPosition;
    const popped = Math.min(Math.max(position - 1, 0), this.#run.pops);
    const queued = position === 0 ? 0 : entriesBefore(this.#run, popped);
    const current = isOver ? undefined : this.#run.popOrder[popped - 1];
    return {
      grid,
      start: [0, 0],
      goal: [grid.rows - 1, grid.cols - 1],
      marks: {
        cells,
        parents,
        distances,
        popOf,
        ringStarts,
        entryOf: this.#firstEntryOf,
        queued,
        popped,
        current,
        rings: this.farthest,
      },
      lines: isOver ? this.#pathParts.map((cells) => ({ kind: 'path', cells })) : [],
      // A ring's colour would hide that such a cell is a wall.
      flags: this.#held
        .slice(0, queued)
        .map((cell) => this.wrapped(cell))
        .filter((cell) => isWall(grid, cell))
        .map((cell) => ({ kind: 'reject', cell })),
      digits: isOver ? this.#finalDigits() : undefined,
    };
  }

  /** The entries from the start to the arrival. */
  #way(): number[] {
    const way: number[] = [];
    for (let entry = this.#run.arrival; entry !== NO_ENTRY; entry = this.#run.parents[entry]) {
      way.unshift(entry);
    }
    return way;
  }

  /** A cell shows its first entry, but the path may have come through a later one. */
  #finalDigits(): Int32Array {
    const { cells, distances } = this.#run;
    const digits = this.#firstEntryOf.map((entry) => distances[entry] ?? -1);
    for (const entry of this.#way()) digits[cells[entry]] = distances[entry];
    return digits;
  }

  /** The path, broken wherever it wraps round an edge. */
  #splitPath(): number[][] {
    const parts: number[][] = [];
    let side: string | undefined;
    for (const entry of this.#way()) {
      const next = String(this.#held[entry].map((index) => index < 0));
      if (next !== side) parts.push([]);
      side = next;
      parts[parts.length - 1].push(this.#run.cells[entry]);
    }
    return parts;
  }
}
