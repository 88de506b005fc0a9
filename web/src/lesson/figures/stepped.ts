import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { icon } from '../../common/elements.ts';
import { ICONS } from '../icons.ts';
import { Figure, type Span, within } from './figure.ts';

/** What a stepped figure shows at its step. */
export interface View {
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
  @state() private timer: number | undefined;

  /** What the slider sets, such as "Ring". */
  protected abstract readonly quantity: string;
  protected abstract get last(): number;
  protected abstract view(): View;
  protected stepMillis = 800;

  /** The cues other than `all`. */
  protected get spans(): Record<string, Span> {
    return {};
  }

  /** Play stops here, so that the reader can take it in. */
  protected isLandmark(): boolean {
    return false;
  }

  override perform(cue: string, progress: number): void {
    this.seek(within(this.spans[cue] ?? [0, this.last], progress));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#pause();
  }

  protected seek(step: number): void {
    this.#pause();
    this.step = Math.min(Math.max(step, 0), this.last);
  }

  protected override render(): TemplateResult {
    const { picture, text, value, extras } = this.view();
    const { step, last, quantity } = this;
    const isPlaying = this.timer !== undefined;
    const action = isPlaying ? 'pause' : step === last ? 'again' : 'play';
    const actionName = { pause: 'Pause', again: 'Play again', play: 'Play' }[action];
    // Speech cannot keep up with play, so only the step where it stops is announced.
    const announced = isPlaying ? '' : text;
    const nudge = (name: string, path: string, by: number, isAtEnd: boolean) =>
      html`<button type="button" class="button quiet round" aria-label=${name} data-repeats
        aria-disabled=${isAtEnd} @click=${() => this.seek(this.step + by)}>${icon(path)}</button>`;
    return html`<div class="picture">${picture}</div>
      <p class="figure-text" aria-hidden="true">${text}</p>
      <p class="visually-hidden" role="status">${announced}</p>
      <div class="controls">
        <button type="button" class="button primary round" aria-label=${actionName}
          @click=${isPlaying ? this.#pause : this.#play}>
          ${icon(ICONS[action], action === 'again' ? 'outline' : 'solid')}
        </button>
        ${nudge('Step back', ICONS.back, -1, step === 0)}
        <input type="range" max=${last} .value=${live(String(step))} aria-label=${quantity}
          aria-valuetext=${value} .style=${`--filled: ${last && (100 * step) / last}%`}
          @input=${this.#slide} />
        ${nudge('Step forward', ICONS.forward, 1, step === last)}
      </div>
      ${extras && html`<div class="controls">${extras}</div>`}`;
  }

  #slide(event: Event): void {
    this.seek((event.target as HTMLInputElement).valueAsNumber);
  }

  #play(): void {
    if (this.last === 0) return;
    const advance = () => {
      this.step = this.step >= this.last ? 0 : this.step + 1;
      if (this.step === this.last || this.isLandmark()) this.#pause();
    };
    this.timer = window.setInterval(advance, this.stepMillis);
    advance();
  }

  #pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }
}
