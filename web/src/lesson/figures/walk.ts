import { html } from 'lit';
import { counted } from '../../common/format.ts';
import { cellAt, cellText, indexOf } from '../../engine/grid.ts';
import { STEP_BACK } from '../../engine/study.ts';
import type { Flag } from '../../timeline/scene.ts';
import { allPathsOfFive, exampleRun } from '../engine-queries.ts';
import { lineScene } from '../scenes.ts';
import type { StepRange } from './figure.ts';
import { board, smallButton } from './parts.ts';
import { SteppedFigure, type StepView } from './stepped.ts';

/** Depth-first search on the 5 × 5. A step is one move forward or back. */
export class WalkFigure extends SteppedFigure {
  protected readonly quantity = 'Move';
  protected override speed = 4.5;
  readonly #run = exampleRun(this.engine, 'five-by-five');
  readonly #walk = allPathsOfFive(this.engine);
  readonly #goal = indexOf(this.#run.grid, this.#run.goal);
  readonly #firstArrival = this.#walk.trace.indexOf(this.#goal);

  protected get last(): number {
    return this.#walk.trace.length - 1;
  }

  protected override get spans(): Record<string, StepRange> {
    const wayOut = this.#walk.trace.indexOf(this.#run.path[1]);
    return { lost: [0, Math.floor(wayOut / 2)], first: [wayOut - 6, this.#firstArrival] };
  }

  protected override get pauses(): number[] {
    return [this.#firstArrival];
  }

  protected view(): StepView {
    const { trace } = this.#walk;
    const { grid } = this.#run;
    const path: number[] = [];
    let found = 0;
    let left: number | undefined;
    for (const cell of trace.subarray(0, this.step + 1)) {
      left = cell === STEP_BACK ? path.pop() : undefined;
      if (cell !== STEP_BACK) path.push(cell);
      if (cell === this.#goal) found++;
    }
    const hasArrived = path.at(-1) === this.#goal;
    const isDeadEnd = left !== undefined && left !== this.#goal && path.length > 0;
    const flags: Flag[] = isDeadEnd ? [{ kind: 'reject', cell: cellAt(grid, left ?? 0) }] : [];
    const scene = { ...lineScene(this.#run, hasArrived ? 'path' : 'trail', path), flags };
    const next = trace.indexOf(this.#goal, this.step + 1);
    return {
      picture: board('Depth-first search', scene),
      text: this.#text(path, left, found),
      value: `Move ${this.step} of ${this.last}`,
      extras: html`<span data-repeats>${smallButton('Skip to the next path', () => this.seek(next < 0 ? this.last : next))}</span>`,
    };
  }

  #text(path: number[], left: number | undefined, found: number): string {
    const name = (cell: number) => cellText(cellAt(this.#run.grid, cell));
    const here = path.at(-1);
    if (here === undefined) return `Nothing is left to try. It found ${counted(found, 'path')}.`;
    if (here === this.#goal) return `The goal! Path number ${found} has ${path.length} cells.`;
    if (this.step === 0) return 'Begin at the start, and always take the first free neighbour.';
    const tally = `Paths so far: ${found}.`;
    if (left === undefined) return `Step to ${name(here)}. ${tally}`;
    return `Back up from ${name(left)} to ${name(here)}. ${tally}`;
  }
}
