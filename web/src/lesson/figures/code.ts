import { gridFromRows } from '../../engine/examples.ts';
import { record } from '../../engine/recording.ts';
import type { Engine } from '../../engine/wasm.ts';
import { bfsTimeline } from '../../searches/bfs/index.ts';
import type { SearchState, Step } from '../../searches/steps.ts';
import { exampleRun } from '../studies.ts';
import type { Span } from './figure.ts';
import { type Passage, PlayedFigure } from './played.ts';

/** `three-by-three` with its one gap closed, for the step that the open grid never takes. */
const SEALED = ['000', '111', '110'];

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
  readonly #sealed = record(this.engine, gridFromRows(SEALED));

  constructor(engine: Engine) {
    super(engine);
    this.begin(this.#run, { grain: 'line' });
  }

  protected passage(cue: string): Passage {
    const run = cue === 'empty' ? this.#sealed : this.#run;
    const last = bfsTimeline(run).lastPosition;
    const steps = Array.from(
      { length: last + 1 },
      (_, position) => bfsTimeline(run).steps.stateAt(position).step,
    );
    const first = (step: Step) => steps.indexOf(step);
    const spans: Record<string, Span> = {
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
