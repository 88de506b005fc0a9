import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { BoardEvents } from '../board/events.ts';
import { stylesOf } from '../common/elements.ts';
import { RULE_LABELS } from '../common/rule-labels.ts';
import { indexOf } from '../engine/grid.ts';
import type { Run } from '../engine/run.ts';
import type { Exercise, Reply, Task } from './exercise.ts';
import { Picture } from './picture.ts';
import styles from './practice.css?inline';
import { Prediction } from './prediction.ts';
import { startExercise } from './start.ts';

const HOW_TO_PICK = 'Click or tap a cell, or use the arrow keys and Enter.';

/**
 * `<ringwalk-practice>` has the reader do a run's search by hand. It fires `practice-solved`, whose
 * `detail.perfect` says that there was no wrong pick and no hint. Children join its buttons.
 */
export class RingwalkPractice extends LitElement {
  static override styles = stylesOf(styles);

  @property({ attribute: false }) run?: Run;
  @property() task: Task = 'ring';

  @state() private reply?: Reply;
  #round?: { exercise: Exercise; picture: Picture };
  /** A retry does not restore it: by then the reader has been told things. */
  #isPerfect = true;

  restart(): void {
    const exercise = this.run && startExercise(this.run, this.task);
    this.#round = exercise && { exercise, picture: new Picture(exercise) };
    this.reply = undefined;
    this.requestUpdate();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('run') && !changed.has('task')) return;
    this.#isPerfect = true;
    this.restart();
  }

  protected override render() {
    if (!this.#round) return nothing;
    const { exercise, picture } = this.#round;
    const { reply } = this;
    const isPrediction = exercise instanceof Prediction;
    const prompt = exercise.solved ? 'Solved.' : exercise.prompt;
    return html`<p class="prompt" part="prompt">${prompt} <span>Use ${RULE_LABELS[exercise.run.rules].phrase}.</span></p>
      <ringwalk-board part="board" labels label="Practice grid" .scene=${picture.scene(reply)}
        @board-pick=${this.#pick}></ringwalk-board>
      <div class="response">
        ${isPrediction ? keyed(exercise, this.#answerForm()) : nothing}
        <p class="reply ${reply?.tone}" part="caption" role="status">${reply?.text}</p>
        <p class="help" part="legend" ?hidden=${reply !== undefined}>${isPrediction ? 'Count cells, with both ends.' : HOW_TO_PICK}</p>
      </div>
      <div class="buttons" part="controls">
        <button type="button" class="button small" part="button" aria-disabled=${exercise.solved}
          @click=${() => this.#ask((asked) => asked.hint())}>Hint</button>
        <button type="button" class="button small" part="button" @click=${this.restart}>Retry</button>
        <slot></slot>
      </div>`;
  }

  #answerForm() {
    return html`<form novalidate @submit=${this.#submit} @keydown=${keepFromHost}>
      <input part="answer" aria-label="Length" placeholder="Length" inputmode="numeric" autocomplete="off" />
      <button class="button small primary" part="button">Check</button>
      <button type="button" class="button small" part="button" @click=${() => this.#try(-1)}>No path</button>
    </form>`;
  }

  #pick({ detail }: CustomEvent<BoardEvents['board-pick']>): void {
    if (!this.run || this.#round?.exercise instanceof Prediction) return;
    this.#try(indexOf(this.run.grid, detail.cell));
  }

  #submit(event: SubmitEvent): void {
    event.preventDefault();
    const text = this.renderRoot.querySelector('input')?.value.trim() ?? '';
    if (/^(-1|0*[1-9]\d{0,8})$/.test(text)) this.#try(Number(text));
    else this.reply = { tone: 'hint', text: 'Type a whole number from 1 up, or pick “No path”.' };
  }

  #try(choice: number): void {
    this.#ask((exercise) => exercise.try(choice));
  }

  #ask(question: (exercise: Exercise) => Reply): void {
    const round = this.#round;
    if (!round || round.exercise.solved) return;
    this.reply = question(round.exercise);
    this.#isPerfect &&= this.reply.tone === 'right';
    if (round.exercise.solved) {
      this.dispatchEvent(
        new CustomEvent('practice-solved', { detail: { perfect: this.#isPerfect } }),
      );
    }
  }
}

/** A slide deck listens for keys on the document, and would act on what is typed here. */
function keepFromHost(event: KeyboardEvent): void {
  event.stopPropagation();
}
