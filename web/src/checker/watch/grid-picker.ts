import { html, LitElement, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { StrokeDetail } from '../../board/events.ts';
import '../../board/index.ts';
import { define } from '../../common/elements.ts';
import { messageOf } from '../../engine/errors.ts';
import type { FlatGrid } from '../../engine/types.ts';
import type { Engine } from '../../engine/wasm.ts';
import { toLeetCode } from '../../formats/write.ts';
import { WallEditor } from '../../player/wall-editor.ts';
import type { Problem } from '../../problems/problem.ts';
import { sentenceView } from '../page/code-views.ts';
import { LONGEST_SIDE, readOwnGrid, resized } from './own-grid.ts';

const SIDES = Array.from({ length: LONGEST_SIDE }, (_, index) => index + 1);

/** `<checker-grid-picker>`: a small grid to draw on or paste over. The board and the text agree. */
export class GridPicker extends LitElement {
  @property({ attribute: false }) engine!: Engine;
  @property({ attribute: false }) problem!: Problem;
  /** The grid to begin with. */
  @property({ attribute: false }) initial!: FlatGrid;
  /** Called with no grid if the reader cancels. */
  @property({ attribute: false }) done!: (grid?: FlatGrid) => void;

  @state() private grid!: FlatGrid;
  @state() private text = '';
  @state() private refusal = '';
  @state() private notes: string[] = [];
  /** The grid as it was last drawn or typed, so that a smaller size loses no walls. */
  #uncropped!: FlatGrid;
  readonly #walls = new WallEditor();

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    const { initial } = this;
    const rows = Math.min(initial.rows, LONGEST_SIDE);
    const cols = this.problem.isSquare ? rows : Math.min(initial.cols, LONGEST_SIDE);
    this.#uncropped = initial;
    this.#show(resized(initial, { rows, cols }));
  }

  protected override render() {
    const { grid, refusal, notes } = this;
    const { rows, cols } = grid;
    const scene = { grid, start: [0, 0], goal: [rows - 1, cols - 1] };
    const sizes = this.problem.isSquare
      ? this.#sideView('Size', rows, (side) => ({ rows: side, cols: side }))
      : [
          this.#sideView('Rows', rows, (side) => ({ rows: side, cols })),
          this.#sideView('Columns', cols, (side) => ({ rows, cols: side })),
        ];
    return html`<ringwalk-board label="Your grid" labels drawable .scene=${scene} @board-stroke=${this.#drawn}></ringwalk-board>
      <div class="fields">
        <p class="aside">Click or tap a cell to add or remove a wall.</p>
        <div class="buttons">${sizes}</div>
        <label for="own-grid">Or paste a grid</label>
        <textarea id="own-grid" rows="3" spellcheck="false" autocapitalize="off" aria-describedby="own-grid-note"
          aria-invalid=${refusal !== ''} .value=${live(this.text)} @input=${this.#typed}></textarea>
      </div>
      <div id="own-grid-note" aria-live="polite">
        ${refusal ? html`<p class="error">${sentenceView(refusal)}</p>` : nothing}
        ${notes.map((note) => html`<p class="aside">${sentenceView(note)}</p>`)}
      </div>
      <div class="buttons">
        <button type="button" class="button small primary" aria-disabled=${refusal !== ''}
          @click=${() => refusal || this.done(grid)}>Run on this grid</button>
        <button type="button" class="button small quiet" @click=${() => this.done()}>Cancel</button>
      </div>`;
  }

  #sideView(
    label: string,
    side: number,
    sizeWith: (side: number) => { rows: number; cols: number },
  ) {
    const chosen = ({ target }: Event) =>
      this.#show(resized(this.#uncropped, sizeWith(Number((target as HTMLSelectElement).value))));
    return html`<label for="own-${label}">${label}</label>
      <select id="own-${label}" @change=${chosen}>
        ${SIDES.map((one) => html`<option .selected=${live(one === side)}>${one}</option>`)}
      </select>`;
  }

  #show(grid: FlatGrid): void {
    this.grid = grid;
    this.text = toLeetCode(grid);
    this.refusal = '';
    this.notes = [];
  }

  #drawn({ detail }: CustomEvent<StrokeDetail>): void {
    const grid = this.#walls.apply(this.grid, detail);
    if (!grid) return;
    this.#uncropped = grid;
    this.#show(grid);
  }

  #typed({ target }: Event): void {
    this.text = (target as HTMLTextAreaElement).value;
    try {
      const { rows, cols, cells, notes } = readOwnGrid(this.engine, this.problem, this.text);
      this.grid = this.#uncropped = { rows, cols, cells };
      this.refusal = '';
      this.notes = notes;
    } catch (error) {
      this.refusal = messageOf(error);
      this.notes = [];
    }
  }
}

define('checker-grid-picker', GridPicker);
