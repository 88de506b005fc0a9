import type { Run } from '../../engine/run.ts';
import type { Engine } from '../../engine/wasm.ts';
import { bfsTimeline } from '../../searches/bfs/index.ts';
import type { SearchState } from '../../searches/steps.ts';
import { lastStop } from '../../timeline/grains.ts';
import { exampleRun, rectangleRun } from '../engine-queries.ts';
import { type Passage, PlayedFigure } from './played.ts';

/** The edge cases of four moves. A cue names one. */
export class EdgesFigure extends PlayedFigure {
  readonly #runs: Record<string, Run> = {
    'four-way-blocked-start': exampleRun(this.engine, 'four-way-blocked-start'),
    'four-way-no-path': exampleRun(this.engine, 'four-way-no-path'),
    'single-cell': exampleRun(this.engine, 'single-cell'),
    rectangle: rectangleRun(this.engine),
  };

  constructor(engine: Engine) {
    super(engine);
    this.begin(this.#runs.rectangle, { views: 'caption', controls: 'basic' });
  }

  protected passage(cue: string): Passage {
    const run = this.#runs[cue];
    return { run, grain: 'ring', stops: [0, lastStop(bfsTimeline(run), 'ring')] };
  }

  protected cueAt(_: SearchState, run: Run): string | undefined {
    return Object.keys(this.#runs).find((cue) => this.#runs[cue] === run);
  }
}
