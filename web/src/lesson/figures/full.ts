import { distanceOf, lengthOf } from '../../engine/run.ts';
import type { Engine } from '../../engine/wasm.ts';
import type { Decorate } from '../../player/views.ts';
import type { SearchState } from '../../searches/steps.ts';
import { exampleRun } from '../engine-queries.ts';
import { pocketOverlay } from '../scenes.ts';
import type { StepRange } from './figure.ts';
import { type Passage, PlayedFigure } from './played.ts';

/** The 5 × 5, ring by ring. A cue that is a number is that ring. */
export class FullFigure extends PlayedFigure {
  readonly #run = exampleRun(this.engine, 'five-by-five');
  readonly #withPocket: Decorate = (scene, isLast) =>
    isLast ? { ...scene, overlay: pocketOverlay(this.#run) } : scene;

  constructor(engine: Engine) {
    super(engine);
    this.begin(this.#run, { views: 'queue caption', controls: 'basic' });
  }

  override perform(cue: string, progress: number): void {
    this.player.decorate = cue === 'pocket' ? this.#withPocket : undefined;
    super.perform(cue, progress);
  }

  protected passage(cue: string): Passage {
    const end = lengthOf(this.#run) + 1;
    const spans: Record<string, StepRange> = {
      arms: [1, end - 3],
      finish: [end - 2, end],
      path: [end, end],
      pocket: [end, end],
      all: [0, end],
    };
    return { run: this.#run, grain: 'ring', stops: spans[cue] ?? [Number(cue), Number(cue)] };
  }

  protected cueAt({ isLast, popped, step }: SearchState): string | undefined {
    if (isLast) return this.player.decorate ? 'pocket' : 'path';
    return step === 'ready' ? undefined : String(distanceOf(this.#run, popped));
  }
}
