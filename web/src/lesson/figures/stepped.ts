import { html, type TemplateResult } from 'lit';
import type { Engine } from '../../engine/wasm.ts';
import { playbackControls } from '../../playback/controls.ts';
import { Playback } from '../../playback/playback.ts';
import { Figure, type StepRange, within } from './figure.ts';

/** Describes a figure that is a function of one whole number, its step. */
export interface Stepper {
  /** What the slider sets, such as "Ring". */
  quantity: string;
  /** The step to open on. Default 0. */
  opening?: number;
  last: number;
  speed?: number;
  /** Play stops at these steps, so that the reader can take them in. */
  pauses?: number[];
  /** The cues other than `all`. */
  cues?: Record<string, StepRange>;
  /** `seek` pauses, and draws the figure again at a step. */
  view(step: number, seek: (step: number) => void): StepView;
}

interface StepView {
  picture: TemplateResult;
  /** One or two sentences. */
  text: string;
  /** The slider's value in a few words. */
  value: string;
  /** Buttons of its own, under the slider. */
  extras?: TemplateResult;
}

export class SteppedFigure extends Figure {
  readonly #stepper: Stepper;
  readonly #playback: Playback = new Playback(this, {
    track: () => ({ lastPosition: this.#stepper.last, grains: {}, pauses: this.#stepper.pauses }),
    grain: () => 'line',
    speed: () => this.#stepper.speed ?? 1,
    moved: () => this.requestUpdate(),
  });

  constructor(engine: Engine, stepper: Stepper) {
    super(engine);
    this.#stepper = stepper;
    this.#playback.position = stepper.opening ?? 0;
  }

  override perform(cue: string, progress: number): void {
    this.#seek(within(this.#stepper.cues?.[cue] ?? [0, this.#stepper.last], progress));
  }

  protected override render(): TemplateResult {
    const { position, isPlaying } = this.#playback;
    const { picture, text, value, extras } = this.#stepper.view(position, (to) => this.#seek(to));
    const slider = { label: this.#stepper.quantity, value };
    // Speech cannot keep up with play, so only the step where it stops is announced.
    return html`<div class="picture stack">${picture}</div>
      <p class="figure-text" aria-hidden="true">${text}</p>
      <p class="visually-hidden" role="status">${isPlaying ? '' : text}</p>
      <div class="controls">${playbackControls(this.#playback, slider)}</div>
      ${extras && html`<div class="controls">${extras}</div>`}`;
  }

  #seek(step: number): void {
    this.#playback.scrub(Math.min(Math.max(step, 0), this.#stepper.last));
    this.requestUpdate();
  }
}
