import { html, type TemplateResult } from 'lit';
import '../../board/index.ts';
import { state } from 'lit/decorators.js';
import type { BoardEvents } from '../../board/events.ts';
import { segmented, smallButton } from '../../common/elements.ts';
import { cellAt, indexOf } from '../../engine/grid.ts';
import type { Flag } from '../../timeline/scene.ts';
import { exampleRun } from '../engine-queries.ts';
import { lineScene } from '../scenes.ts';
import { startTracing, type Tracing, traceTo, tracingOf } from '../tracing.ts';
import { Figure, within } from './figure.ts';

const GRIDS = {
  'one-diagonal': '2 × 2',
  'three-by-three': '3 × 3',
  'blocked-start': 'Blocked',
  'five-by-five': '5 × 5',
};
type GridName = keyof typeof GRIDS;

/** The reader traces a path, and is told its length. A cue names a grid, and traces its answer. */
export class TraceFigure extends Figure {
  #name: GridName = 'five-by-five';
  #run = exampleRun(this.engine, this.#name);
  @state() private tracing = startTracing(this.#run);

  /** What the reader has traced on the other grids. */
  readonly #earlier = new Map<GridName, Tracing>();

  override perform(cue: string, progress: number): void {
    if (cue !== this.#name) this.#open(cue as GridName);
    const { path } = this.#run;
    this.tracing = tracingOf(this.#run, [...path.slice(0, within([1, path.length], progress))]);
  }

  protected override render(): TemplateResult {
    const run = this.#run;
    const { path, text, wrong = path.length === 0 ? 0 : undefined } = this.tracing;
    const flags: Flag[] =
      wrong === undefined ? [] : [{ kind: 'reject', cell: cellAt(run.grid, wrong) }];
    const isShortest = path.length === run.path.length && path.at(-1) === run.path.at(-1);
    const scene = { ...lineScene(run, isShortest ? 'path' : 'trail', path), flags };
    return html`<div class="controls">
        ${segmented('Grid', GRIDS, this.#name, (name) => this.#open(name))}
      </div>
      <div class="picture stack">
        <ringwalk-board labels class="pickable" label="Grid to trace on; Enter picks a cell"
          .scene=${scene} @board-pick=${this.#pick}></ringwalk-board>
      </div>
      <p class="figure-text" role="status">${text}</p>
      <div class="controls">${smallButton('Start again', () => this.#restart())}</div>`;
  }

  #open(name: GridName): void {
    this.#earlier.set(this.#name, this.tracing);
    this.#name = name;
    this.#run = exampleRun(this.engine, name);
    this.tracing = this.#earlier.get(name) ?? startTracing(this.#run);
  }

  #restart(): void {
    this.tracing = startTracing(this.#run);
  }

  #pick({ detail }: CustomEvent<BoardEvents['board-pick']>): void {
    this.tracing = traceTo(this.#run, this.tracing.path, indexOf(this.#run.grid, detail.cell));
  }
}
