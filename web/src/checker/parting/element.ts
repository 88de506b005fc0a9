import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import '../../board/index.ts';
import type { Scene } from '../../board/scene.ts';
import { define, icon, stylesOf } from '../../common/elements.ts';
import { Clock } from '../../player/clock.ts';
import type { Answer } from '../run/results.ts';
import type { Comparison } from './comparison.ts';
import styles from './parting.css?inline';

const ICONS = {
  play: 'M8 5.5v13l10-6.5z',
  pause: 'M7.5 6h2v12h-2zM14.5 6h2v12h-2z',
  back: 'M14.5 6l-6 6 6 6',
  forward: 'M9.5 6l6 6-6 6',
};
const STEPS_A_SECOND = 0.9;
const LONGEST_SECONDS = 16;

/** Two searches side by side. It opens on their ends; Play runs to where they part, and waits. */
class RingwalkParting extends LitElement {
  static override styles = stylesOf(styles);

  @property({ attribute: false }) comparison?: Comparison;
  @state() private step = 0;
  /** Captions are read out only in answer to the reader, and not while they fly past. */
  @state() private spoken = '';

  readonly #clock = new Clock(
    this,
    () => Math.max(STEPS_A_SECOND, (this.comparison?.lastStep ?? 0) / LONGEST_SECONDS),
    (steps) => this.#advance(steps),
  );

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('comparison')) return;
    this.#clock.stop();
    this.step = this.comparison?.lastStep ?? 0;
  }

  protected override render() {
    const { comparison, step } = this;
    if (!comparison) return nothing;
    const { lastStep, parting } = comparison;
    const { mistaken, right, caption } = comparison.at(step);
    const playing = this.#clock.isRunning;
    const idleLabel = step === parting && step < lastStep ? 'Go on' : 'Play';
    const stepper = (label: string, path: string, to: number) =>
      html`<button type="button" class="button quiet small round" data-repeats aria-label=${label} title=${label}
        aria-disabled=${to < 0 || to > lastStep} @click=${() => this.#stopAt(to)}>${icon(path)}</button>`;
    return html`
      <div class="sides">
        ${side('mistaken', 'Mistaken', comparison.mistaken.answer, mistaken)}
        ${side('right', 'Right', comparison.right.answer, right)}
      </div>
      <div class="transport">
        <button type="button" class="button small play" @click=${this.#toggle}>
          ${icon(playing ? ICONS.pause : ICONS.play, 'solid')}${playing ? 'Pause' : idleLabel}
        </button>
        ${stepper('Step back', ICONS.back, step - 1)}
        ${stepper('Step forward', ICONS.forward, step + 1)}
        <input type="range" aria-label="Timeline" aria-valuetext="Step ${step} of ${lastStep}"
          .max=${String(lastStep)} .value=${live(String(step))}
          .style=${`--filled:${(100 * step) / lastStep}%`}
          @input=${({ target }: Event) => this.#stopAt((target as HTMLInputElement).valueAsNumber)} />
      </div>
      <p class="caption ${step === parting && step < lastStep ? 'parting' : ''}">${caption}</p>
      <p class="visually-hidden" aria-live="polite">${this.spoken}</p>
    `;
  }

  #toggle(): void {
    if (this.#clock.isRunning) {
      this.#stopAt(this.step);
      return;
    }
    const restarts = this.step === this.comparison?.lastStep;
    this.#clock.start();
    if (!restarts) return;
    this.step = 0;
    this.#clock.rest(0);
  }

  #advance(steps: number): void {
    if (!this.comparison) return;
    const { parting, lastStep } = this.comparison;
    const stop = this.step < parting ? parting : lastStep;
    if (this.step + steps < stop) this.step += steps;
    else this.#stopAt(stop);
  }

  #stopAt(step: number): void {
    if (!this.comparison || step < 0 || step > this.comparison.lastStep) return;
    this.#clock.stop();
    this.step = step;
    const { mistaken, right, lastStep } = this.comparison;
    const answers =
      step === lastStep ? `Mistaken: ${mistaken.answer}. Right: ${right.answer}. ` : '';
    this.spoken = answers + this.comparison.at(step).caption;
  }
}

function side(kind: string, name: string, answer: Answer, scene: Scene) {
  return html`<div class=${kind}>
    <p class="name">${name} <b>${answer}</b></p>
    <ringwalk-board still label="${name} search" .scene=${scene}></ringwalk-board>
  </div>`;
}

define('ringwalk-parting', RingwalkParting);
