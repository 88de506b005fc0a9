import { html } from 'lit';
import { state } from 'lit/decorators.js';
import type { BoardEvents } from '../../board/events.ts';
import { counted } from '../../common/format.ts';
import { cellText, indexOf } from '../../engine/grid.ts';
import { optionsOf } from '../../engine/query.ts';
import { record } from '../../engine/recording.ts';
import type { FlatGrid } from '../../engine/types.ts';
import { cellsOfRing, lastRing } from '../../practice/run-queries.ts';
import { bfsTimeline } from '../../searches/bfs/index.ts';
import { rippleRun } from '../engine-queries.ts';
import { stopScene } from '../scenes.ts';
import type { StepRange } from './figure.ts';
import { smallButton } from './parts.ts';
import { SteppedFigure, type StepView } from './stepped.ts';

/** Rings on a grid whose walls the reader can change. Step 0 is ring 1. */
export class RingsFigure extends SteppedFigure {
  protected readonly quantity = 'Ring';
  protected override step = 2;
  readonly #ripple = rippleRun(this.engine);
  @state() private run = this.#ripple;
  /** The caption mentions the last change to the walls until the step changes. */
  #edit = { step: -1, text: '' };

  protected get last(): number {
    return Math.max(lastRing(this.run) - 1, 0);
  }

  protected override get spans(): Record<string, StepRange> {
    return { first: [0, 2], rest: [3, this.last] };
  }

  protected view(): StepView {
    const { run, step } = this;
    const scene = stopScene(run, 'ring', step === this.last ? Infinity : step + 1);
    // Keep the colours that the text uses, even if new walls change the number of rings.
    if (scene.marks) scene.marks.rings = this.#ripple.ringStarts.length;
    const edit = this.#edit.step === step ? this.#edit.text : '';
    return {
      picture: html`<ringwalk-board labels class="pickable" .scene=${scene}
        label="Rings; Enter turns a wall on or off" @board-pick=${this.#toggle}></ringwalk-board>`,
      text: edit + this.#text(),
      value: `Ring ${step + 1} of ${this.last + 1}`,
      extras: html`<span class="tip">Pick a cell to change it.</span>
        ${smallButton('Reset', () => this.#use(this.#ripple.grid, ''))}`,
    };
  }

  #text(): string {
    const { run } = this;
    const ring = this.step + 1;
    if (this.step < this.last) {
      if (ring === 1) return 'Ring 1 is just the start.';
      return `Ring ${ring} is ${counted(cellsOfRing(run, ring).length, 'new cell')}, one move beyond ring ${ring - 1}.`;
    }
    if (run.outcome === 'found') return `Ring ${ring} reaches the goal, so the answer is ${ring}.`;
    if (run.outcome !== 'queue-empty')
      return bfsTimeline(run).frameAt(bfsTimeline(run).lastPosition, 'ring').caption;
    return `Ring ${ring} has nowhere to spread, so the answer is -1.`;
  }

  #toggle({ detail: { cell } }: CustomEvent<BoardEvents['board-pick']>): void {
    const grid = { ...this.run.grid, cells: this.run.grid.cells.slice() };
    const index = indexOf(grid, cell);
    grid.cells[index] ^= 1;
    this.#use(grid, `${cellText(cell)} is now ${grid.cells[index] ? 'a wall' : 'open'}. `);
  }

  /** A search that was shown to its end stays at its end. */
  #use(grid: FlatGrid, text: string): void {
    const wasAtEnd = this.step === this.last;
    this.run = record(this.engine, grid, optionsOf(this.#ripple));
    this.seek(wasAtEnd ? this.last : this.step);
    this.#edit = { step: this.step, text };
  }
}
