import { distanceOf, lengthOf } from '../../engine/run.ts';
import type { Engine } from '../../engine/wasm.ts';
import type { SearchState } from '../../searches/steps.ts';
import { exampleRun } from '../engine-queries.ts';
import { pocketOverlay } from '../scenes.ts';
import type { StepRange } from './figure.ts';
import { type Passage, PlayedFigure } from './played.ts';

/** The 5 × 5, ring by ring. A cue that is a number is that ring. */
export class FullFigure extends PlayedFigure {
  readonly #run = exampleRun(this.engine, 'five-by-five');
  readonly #pocket = pocketOverlay(this.#run);
  #showsPocket = false;

  constructor(engine: Engine) {
    super(engine);
    this.begin(this.#run, { views: 'queue caption', controls: 'basic' });
  }

  override perform(cue: string, progress: number): void {
    if (this.#showsPocket !== (cue === 'pocket')) this.#framePocket(cue === 'pocket');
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
    if (isLast) return this.#showsPocket ? 'pocket' : 'path';
    return step === 'ready' ? undefined : String(distanceOf(this.#run, popped));
  }

  #framePocket(isShown: boolean): void {
    this.#showsPocket = isShown;
    this.player.decorate = (scene, isLast) =>
      isShown && isLast ? { ...scene, overlay: this.#pocket } : scene;
  }
}
