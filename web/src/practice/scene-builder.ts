import { cellAt } from '../engine/grid.ts';
import { NO_ENTRY } from '../engine/run.ts';
import type { Flag, Line, Marks, Scene } from '../timeline/scene.ts';
import type { Exercise, Reply } from './exercise.ts';

/** Turns an exercise into scenes. Entries keep their order of appearance, so each animates once. */
export class SceneBuilder {
  readonly #exercise: Exercise;
  readonly #cells: Int32Array;
  readonly #parents: Int32Array;
  readonly #entryOf: Int32Array;
  #queued = 0;

  constructor(exercise: Exercise) {
    const { cells, entryOf } = exercise.run;
    this.#exercise = exercise;
    this.#cells = new Int32Array(cells.length);
    this.#parents = new Int32Array(cells.length);
    this.#entryOf = new Int32Array(entryOf.length).fill(NO_ENTRY);
  }

  scene(reply?: Reply): Scene {
    const { run, solved } = this.#exercise;
    const { grid, start, goal } = run;
    const flag = (kind: Flag['kind']) => (cell: number) => ({ kind, cell: cellAt(grid, cell) });
    const flags = (reply?.evidence ?? []).map(flag('hint'));
    if (reply?.wrong !== undefined) flags.push(flag('reject')(reply.wrong));
    const lines: Line[] = [];
    if (solved) lines.push({ kind: 'path', cells: run.path });
    else if (reply?.way) lines.push({ kind: 'way', cells: reply.way });
    return { grid, start, goal, marks: this.#marks(), flags, lines };
  }

  #marks(): Marks {
    const { run, shown } = this.#exercise;
    for (const { entry } of shown) {
      const cell = run.cells[entry];
      if (this.#entryOf[cell] !== NO_ENTRY) continue;
      this.#cells[this.#queued] = cell;
      this.#parents[this.#queued] = this.#entryOf[run.cells[run.parents[entry]]] ?? NO_ENTRY;
      this.#entryOf[cell] = this.#queued++;
    }
    return {
      cells: this.#cells,
      parents: this.#parents,
      entryOf: this.#entryOf,
      ringStarts: run.ringStarts,
      queued: this.#queued,
      popped: shown.filter(({ waiting }) => !waiting).length,
    };
  }
}
