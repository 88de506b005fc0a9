import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { playbackControls } from '../../playback/controls.ts';
import { Playback } from '../../playback/playback.ts';
import { Figure, type StepRange, within } from './figure.ts';

/** What a stepped figure shows at its step. */
export interface StepView {
  picture: TemplateResult;
  /** One or two sentences. */
  text: string;
  /** The slider's value in a few words. */
  value: string;
  /** Buttons of its own, under the slider. */
  extras?: TemplateResult;
}

/** A figure that is a function of one whole number, with a slider and a Play button for it. */
export abstract class SteppedFigure extends Figure {
  @state() protected step = 0;

  readonly #playback: Playback = new Playback(this, {
    track: () => ({ lastPosition: this.last, grains: {}, pauses: this.pauses }),
    grain: () => 'line',
    speed: () => this.speed,
    moved: () => {
      this.step = this.#playback.position;
    },
  });

  /** What the slider sets, such as "Ring". */
  protected abstract readonly quantity: string;
  protected abstract get last(): number;
  protected abstract view(): StepView;
  protected speed = 1;

  /** The cues other than `all`. */
  protected get spans(): Record<string, StepRange> {
    return {};
  }

  /** Play stops at these steps, so that the reader can take them in. */
  protected get pauses(): number[] {
    return [];
  }

  override perform(cue: string, progress: number): void {
    this.seek(within(this.spans[cue] ?? [0, this.last], progress));
  }

  protected seek(step: number): void {
    this.#playback.pause();
    this.step = Math.min(Math.max(step, 0), this.last);
  }

  protected override render(): TemplateResult {
    const { picture, text, value, extras } = this.view();
    this.#playback.position = this.step;
    // Speech cannot keep up with play, so only the step where it stops is announced.
    const announced = this.#playback.isPlaying ? '' : text;
    return html`<div class="picture">${picture}</div>
      <p class="figure-text" aria-hidden="true">${text}</p>
      <p class="visually-hidden" role="status">${announced}</p>
      <div class="controls">${playbackControls(this.#playback, { label: this.quantity, value })}</div>
      ${extras && html`<div class="controls">${extras}</div>`}`;
  }
}
