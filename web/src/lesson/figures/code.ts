import { html, type TemplateResult } from 'lit';
import { smallButton } from '../../common/elements.ts';
import { cellText, indexOf } from '../../engine/grid.ts';
import { record } from '../../engine/recording.ts';
import type { Cell } from '../../engine/types.ts';
import type { Engine } from '../../engine/wasm.ts';
import { bfsTimeline } from '../../searches/bfs/index.ts';
import type { SearchState, Step } from '../../searches/steps.ts';
import { exampleRun } from '../engine-queries.ts';
import type { StepRange } from './figure.ts';
import { type Passage, PlayedFigure } from './played.ts';

/** The only gap in `three-by-three`. The queue runs empty only with a wall there. */
const GAP: Cell = [1, 2];

const CUES: Partial<Record<Step, string>> = {
  check: 'corners',
  begin: 'start',
  loop: 'pop',
  pop: 'pop',
  test: 'goal',
  found: 'goal',
  outside: 'neighbours',
  wall: 'neighbours',
  visited: 'neighbours',
  queued: 'neighbours',
  exhausted: 'empty',
};

/** The listing, line by line on `three-by-three`. */
export class CodeFigure extends PlayedFigure {
  readonly #run = exampleRun(this.engine, 'three-by-three');
  readonly #addedWall = this.#run.grid.cells.map((_, cell) =>
    Number(cell === indexOf(this.#run.grid, GAP)),
  );
  readonly #sealed = record(this.engine, {
    ...this.#run.grid,
    cells: this.#run.grid.cells.map((value, cell) => value | this.#addedWall[cell]),
  });

  constructor(engine: Engine) {
    super(engine);
    this.begin(this.#run, { grain: 'line' });
    this.player.decorate = (scene) =>
      this.#isSealed ? { ...scene, overlay: this.#addedWall } : scene;
  }

  override perform(cue: string, progress: number): void {
    super.perform(cue, progress);
    this.requestUpdate();
  }

  override async focalPoint(): Promise<Element> {
    await this.updateComplete;
    await this.player.updateComplete;
    return [...this.player.renderRoot.querySelectorAll('.line[aria-current]')].at(-1) ?? this;
  }

  protected override render(): TemplateResult {
    const note = this.#isSealed
      ? html`We added a wall at ${cellText(GAP)}. ${smallButton('Undo', () => this.perform('start', 1))}`
      : 'The 3 × 3 from chapter 1.';
    return html`<p class="tip grid-note" aria-live="polite">${note}</p>${this.player}`;
  }

  get #isSealed(): boolean {
    return this.player.timeline === bfsTimeline(this.#sealed);
  }

  protected passage(cue: string): Passage {
    const run = cue === 'empty' ? this.#sealed : this.#run;
    const last = bfsTimeline(run).lastPosition;
    const steps = Array.from(
      { length: last + 1 },
      (_, position) => bfsTimeline(run).steps.stateAt(position).step,
    );
    const first = (step: Step) => steps.indexOf(step);
    const spans: Record<string, StepRange> = {
      corners: [0, first('check')],
      start: [first('check'), first('begin')],
      pop: [first('loop'), first('pop')],
      goal: [first('pop'), first('test')],
      neighbours: [first('outside'), first('queued')],
    };
    return { run, grain: 'line', stops: spans[cue] ?? [first('queued'), last] };
  }

  protected cueAt({ step }: SearchState): string | undefined {
    return CUES[step];
  }
}
