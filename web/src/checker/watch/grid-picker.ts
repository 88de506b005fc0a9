import { html, LitElement, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { StrokeDetail } from '../../board/events.ts';
import { resizedGrid } from '../../engine/grid.ts';
import '../../board/index.ts';
import { define, smallButton } from '../../common/elements.ts';
import { messageOf } from '../../engine/errors.ts';
import type { Size } from '../../engine/grid.ts';
import type { Engine } from '../../engine/wasm.ts';
import { Tools } from '../../player/input/tools.ts';
import { type Input, testCaseOf } from '../../problems/input.ts';
import type { Problem } from '../../problems/problem.ts';
import { readInput } from '../../problems/read-input.ts';
import type { ProblemView } from '../../problems/view.ts';
import { sentenceView } from '../page/code-views.ts';
import { LONGEST_SIDE, ownGridRefusal } from './own-grid.ts';

const SIDES = Array.from({ length: LONGEST_SIDE }, (_, index) => index + 1);

/** `<checker-grid-picker>`: a small grid to draw on or paste over. The board and the text agree. */
export class GridPicker extends LitElement {
  @property({ attribute: false }) engine!: Engine;
  @property({ attribute: false }) problem!: Problem;
  @property({ attribute: false }) view!: ProblemView;
  /** The input to begin with. */
  @property({ attribute: false }) initial!: Input;
  /** Called with no input if the reader cancels. */
  @property({ attribute: false }) done!: (input?: Input) => void;

  @state() private input!: Input;
  @state() private text = '';
  @state() private refusal = '';
  @state() private notes: string[] = [];
  /** The input as it was last drawn or typed, so that a smaller size loses no cells. */
  #uncropped!: Input;
  #tools!: Tools;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    const { rows, cols } = this.initial.grid;
    this.#tools = new Tools(this.problem);
    this.#uncropped = this.initial;
    this.#resize({ rows: Math.min(rows, LONGEST_SIDE), cols: Math.min(cols, LONGEST_SIDE) });
  }

  protected override render() {
    const { input, refusal, notes } = this;
    const { rows, cols } = input.grid;
    // While an input is illegal it has no picture, so its cells alone are shown.
    const scene = this.problem.refusal(input) ? { grid: input.grid } : this.view.sceneOf(input);
    const tools = this.#tools.render(
      input,
      (changed) => this.#change(changed),
      () => this.requestUpdate(),
    );
    const sizes = this.problem.isSquare
      ? this.#sideView('Size', rows, (side) => ({ rows: side, cols: side }))
      : [
          this.#sideView('Rows', rows, (side) => ({ rows: side, cols })),
          this.#sideView('Columns', cols, (side) => ({ rows, cols: side })),
        ];
    return html`<ringwalk-board label="Your grid" labels drawable .scene=${scene} @board-stroke=${this.#drawn}></ringwalk-board>
      <div class="fields">
        <p class="aside">${this.#tools.tip}</p>
        <div class="row">${tools}</div>
        <div class="row">${sizes}</div>
        <label for="own-grid">Or paste a grid</label>
        <textarea id="own-grid" rows="3" spellcheck="false" autocapitalize="off" aria-describedby="own-grid-note"
          aria-invalid=${refusal !== ''} .value=${live(this.text)} @input=${this.#typed}></textarea>
      </div>
      <div id="own-grid-note" aria-live="polite">
        ${refusal ? html`<p class="error">${sentenceView(refusal)}</p>` : nothing}
        ${notes.map((note) => html`<p class="aside">${sentenceView(note)}</p>`)}
      </div>
      <div class="row">
        <button type="button" class="button small primary" aria-disabled=${refusal !== ''}
          @click=${() => refusal || this.done(input)}>Run on this grid</button>
        ${smallButton('Cancel', () => this.done(), 'quiet')}
      </div>`;
  }

  #sideView(label: string, side: number, sizeWith: (side: number) => Size) {
    const chosen = ({ target }: Event) =>
      this.#resize(sizeWith(Number((target as HTMLSelectElement).value)));
    return html`<label for="own-${label}">${label}</label>
      <select id="own-${label}" @change=${chosen}>
        ${SIDES.map((one) => html`<option .selected=${live(one === side)}>${one}</option>`)}
      </select>`;
  }

  #resize(size: Size): void {
    this.#show({ ...this.#uncropped, grid: resizedGrid(this.#uncropped.grid, size) });
  }

  #show(input: Input): void {
    this.input = input;
    this.text = testCaseOf(input, this.problem.signature);
    this.refusal = ownGridRefusal(this.problem, input) ?? '';
    this.notes = [];
  }

  #change(input: Input): void {
    this.#uncropped = input;
    this.#show(input);
  }

  #drawn({ detail }: CustomEvent<StrokeDetail>): void {
    const input = this.#tools.apply(this.input, detail);
    if (input) this.#change(input);
  }

  #typed({ target }: Event): void {
    this.text = (target as HTMLTextAreaElement).value;
    this.notes = [];
    try {
      const input = readInput(this.engine, this.problem, this.text, (notes) => {
        this.notes = notes;
      });
      this.refusal = ownGridRefusal(this.problem, input) ?? '';
      if (!this.refusal) this.input = this.#uncropped = input;
    } catch (error) {
      this.refusal = messageOf(error);
    }
  }
}

define('checker-grid-picker', GridPicker);
