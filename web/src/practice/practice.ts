import '../board/index.ts';
import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { BoardEvents } from '../board/events.ts';
import { ignoreDoubleClicks } from '../common/double-click.ts';
import { stylesOf } from '../common/elements.ts';
import { RULE_LABELS } from '../common/rule-labels.ts';
import { indexOf } from '../engine/grid.ts';
import type { Run } from '../engine/run.ts';
import { Attempt } from './attempt.ts';
import type { Action, PracticeTask } from './exercise.ts';
import styles from './practice.css?inline';
import { Prediction } from './prediction.ts';

const HOW_TO_PICK = 'Click or tap a cell, or use the arrow keys and Enter.';

/**
 * `<ringwalk-practice>` has the reader do a run's search by hand. After each action it fires
 * `practice-action`, whose detail is the attempt. Its children appear beside its buttons.
 */
export class RingwalkPractice extends LitElement {
  static override styles = stylesOf(styles);

  @property({ attribute: false }) run?: Run;
  @property() task: PracticeTask = 'ring';

  /** Earlier actions on this run, which are replayed to resume the attempt. */
  @property({ attribute: false }) resume?: Action[];

  #attempt?: Attempt;

  /** Starts afresh, forgetting hints and wrong picks too. */
  restart(): void {
    this.resume = [];
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    // All three properties define the attempt, so any change begins a new one.
    if (changed.size > 0) this.#attempt = this.run && new Attempt(this.run, this.task, this.resume);
  }

  protected override firstUpdated(): void {
    ignoreDoubleClicks(this.renderRoot as ShadowRoot, 'board-pick');
  }

  protected override render() {
    if (!this.#attempt) return nothing;
    const { exercise, sceneOf, reply } = this.#attempt;
    const isPrediction = exercise instanceof Prediction;
    const prompt = exercise.solved ? 'Solved.' : exercise.prompt;
    return html`<p class="prompt" part="prompt">${prompt} <span>Use ${RULE_LABELS[exercise.run.rules].phrase}.</span></p>
      <ringwalk-board part="board" labels label="Practice grid" .scene=${sceneOf(reply)}
        .pickable=${!isPrediction} @board-pick=${this.#pick}></ringwalk-board>
      <div class="response">
        ${isPrediction ? keyed(exercise, this.#answerForm()) : nothing}
        <p class="reply ${reply?.tone}" part="caption" role="status">${reply?.text}</p>
        <p class="help aside" part="legend" ?hidden=${reply !== undefined}>${isPrediction ? 'Count cells, including the start and the goal.' : HOW_TO_PICK}</p>
      </div>
      <div class="row" part="controls">
        <button type="button" class="button small" part="button" aria-disabled=${exercise.solved}
          @click=${() => this.#act('hint')}>Hint</button>
        <button type="button" class="button small" part="button" @click=${() => this.#act('retry')}>Retry</button>
        <slot></slot>
      </div>`;
  }

  #answerForm() {
    return html`<form class="row" novalidate @submit=${this.#submit}>
      <input part="answer" aria-label="Length" placeholder="Length" inputmode="numeric" autocomplete="off" />
      <button class="button small primary" part="button">Check</button>
      <button type="button" class="button small" part="button" @click=${() => this.#act(-1)}>No path</button>
    </form>`;
  }

  #pick({ detail }: CustomEvent<BoardEvents['board-pick']>): void {
    if (this.run) this.#act(indexOf(this.run.grid, detail.cell));
  }

  #submit(event: SubmitEvent): void {
    event.preventDefault();
    const text = this.renderRoot.querySelector('input')?.value.trim() ?? '';
    if (/^(-1|0*[1-9]\d{0,8})$/.test(text)) this.#act(Number(text));
    else if (this.#attempt) {
      this.#attempt.reply = {
        tone: 'hint',
        text: 'Type a whole number from 1 up, or pick “No path”.',
      };
      this.#showReply();
    }
  }

  #act(action: Action): void {
    if (!this.#attempt?.act(action)) return;
    this.dispatchEvent(new CustomEvent('practice-action', { detail: this.#attempt }));
    this.#showReply();
  }

  /** In a short window the reply may lie below the edge of the screen. */
  async #showReply(): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    this.renderRoot.querySelector('.reply')?.scrollIntoView({ block: 'nearest' });
  }
}
