import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Run } from '../../engine/run.ts';
import type { Engine } from '../../engine/wasm.ts';
import type { Attempt } from '../../practice/attempt.ts';
import type { PracticeTask } from '../../practice/exercise.ts';
import '../../practice/index.ts';
import type { SavedRound } from '../practice/progress.ts';
import { ROUNDS, type Round, runFor, TASK_TITLES } from '../practice/rounds.ts';
import { PracticeStore } from '../practice/store.ts';
import { Figure } from './figure.ts';

const GRADE_SYMBOLS = { solved: '✓', perfect: '★' };
const GRADE_TEXT = { solved: ', solved', perfect: ', solved with no mistakes or hints' };

const NOT_SAVED =
  'Not saved: storage is full, blocked or from a newer version. A reload will lose this.';

/** The rounds of practice, and the reader's progress through them. A cue names a round. */
export class PracticeFigure extends Figure {
  readonly #store = new PracticeStore();
  @state() private shown = this.#load(this.#store.openingRound);
  @state() private isSolved = false;

  constructor(engine: Engine) {
    super(engine);
    this.#store.watch((round) => {
      if (round === this.shown.round) this.#show(round);
      this.requestUpdate();
    });
  }

  override perform(cue: string): void {
    this.#open(ROUNDS.find(({ id }) => id === cue) ?? this.shown.round);
  }

  protected override render(): TemplateResult {
    const { round, run, actions } = this.shown;
    const { progress, isSaved } = this.#store;
    const next = this.isSolved ? ROUNDS[ROUNDS.indexOf(round) + 1] : undefined;
    const done = ROUNDS.filter(({ id }) => progress.grades[id]).length;
    const tally =
      done === ROUNDS.length
        ? 'All solved. You can do this by hand.'
        : `${done} of ${ROUNDS.length} solved. ★ = no mistakes or hints.`;
    return html`<div class="rounds">${(Object.keys(TASK_TITLES) as PracticeTask[]).map((task) => this.#levels(task))}</div>
      <ringwalk-practice .run=${run} .task=${round.task} .resume=${actions} @practice-action=${this.#record}>
        <button type="button" class="button small ${next ? 'primary' : ''}"
          @click=${() => (next ? this.#open(next) : this.#newGrid())}>${next ? 'Next round' : 'New grid'}</button>
      </ringwalk-practice>
      <p class="tip tally ${isSaved === false ? 'unsaved' : ''}" aria-live="polite">
        ${isSaved === false ? `${done} of ${ROUNDS.length} solved. ${NOT_SAVED}` : tally}
        ${isSaved ? 'Saved in this browser.' : ''}
      </p>`;
  }

  #levels(task: PracticeTask): TemplateResult {
    const button = (round: Round) => {
      const grade = this.#store.progress.grades[round.id];
      const name = `${TASK_TITLES[task]}, level ${round.level}${grade ? GRADE_TEXT[grade] : ''}`;
      return html`<button type="button" class=${grade ?? ''} aria-label=${name}
        aria-pressed=${round === this.shown.round} @click=${() => this.#open(round)}>
        ${grade ? GRADE_SYMBOLS[grade] : round.level}
      </button>`;
    };
    return html`<div>
      <p>${TASK_TITLES[task]}</p>
      ${ROUNDS.filter((round) => round.task === task).map(button)}
    </div>`;
  }

  #load(round: Round): SavedRound & { round: Round; run: Run } {
    const saved = this.#store.load(round);
    return { ...saved, round, run: runFor(this.engine, round, saved.deal) };
  }

  #show(round: Round): void {
    this.shown = this.#load(round);
    this.isSolved = false;
  }

  /** Every level keeps its unfinished round, so changing level loses nothing. */
  #open(round: Round): void {
    if (round !== this.shown.round || this.isSolved) this.#show(round);
    this.#store.save(round, this.#store.load(round));
  }

  #newGrid(): void {
    const { round, deal } = this.shown;
    this.#store.finish(round, deal);
    this.#show(round);
    this.#store.save(round, this.#store.load(round));
  }

  #record({ detail: { exercise, isPerfect, actions } }: CustomEvent<Attempt>): void {
    const { round, deal } = this.shown;
    this.isSolved = exercise.solved;
    if (exercise.solved) this.#store.finish(round, deal, isPerfect ? 'perfect' : 'solved');
    else this.#store.save(round, { deal, actions: [...actions] });
    this.requestUpdate();
  }
}
