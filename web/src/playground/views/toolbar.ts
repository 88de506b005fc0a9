import { html, nothing, type TemplateResult } from 'lit';
import { fitView } from '../../board/view.ts';
import { icon } from '../../common/elements.ts';
import { sizeText } from '../../engine/grid.ts';
import type { Cell } from '../../engine/types.ts';
import { cleared, type End, inverted, resized } from '../model/setup.ts';
import type { PageState } from '../page-state.ts';
import type { Viewer } from '../viewer.ts';
import { iconButton, textButton } from './controls.ts';
import { ICONS } from './icons.ts';
import { sizeFrom, wholeNumber } from './numbers.ts';
import { PairForm } from './pair-form.ts';

const TOOLS = { walls: 'Walls', start: 'Start', goal: 'Goal', pan: 'Pan' } as const;
const ZOOM_STEP = 2;

/** The tools above the board, and the forms for its size and its ends. */
export class Toolbar {
  readonly #page: PageState;
  readonly #viewer: Viewer;
  #resizing?: PairForm;
  #placing?: { cell: Cell; form: PairForm };

  constructor(page: PageState, viewer: Viewer) {
    this.#page = page;
    this.#viewer = viewer;
  }

  render(): TemplateResult {
    const page = this.#page;
    const { undoAction, redoAction } = page.editor;
    const { board } = this.#viewer.player;
    const named = (verb: string, action?: string) => (action ? `${verb} ${action}` : verb);
    const clear = () => page.replace('clearing', cleared(page.setup));
    const invert = () => page.replace('inverting', inverted(page.setup));
    const isFitted = this.#isFitted();
    return html`<div class="toolbar">
        <div class="segmented tools" role="group" aria-label="Tool">
          ${(Object.keys(TOOLS) as (keyof typeof TOOLS)[]).map((tool) => this.#toolButton(tool))}
        </div>
        <div class="button-group" data-repeats>
          ${iconButton(named('Undo', undoAction), 'undo', () => page.undo(), !undoAction)}
          ${iconButton(named('Redo', redoAction), 'redo', () => page.redo(), !redoAction)}
        </div>
        <div class="button-group whole">
          <button
            type="button"
            id="resize"
            class="button quiet small"
            title="Resize"
            aria-expanded=${this.#resizing !== undefined}
            @click=${() => this.#toggleResizing()}
          >
            ${icon(ICONS.resize)}<span class="visually-hidden">Resize:</span>
            ${sizeText(page.setup.grid)}
          </button>
          ${labelledIconButton('Clear', 'clear', clear)}
          ${labelledIconButton('Invert', 'invert', invert)}
        </div>
        <div class="button-group" data-repeats>
          ${iconButton('Zoom out', 'zoomOut', () => board.zoomBy(1 / ZOOM_STEP), isFitted)}
          ${iconButton('Zoom in', 'zoomIn', () => board.zoomBy(ZOOM_STEP))}
          ${iconButton('Fit the grid', 'fit', () => board.fit(), isFitted)}
        </div>
      </div>
      ${this.#strip()}`;
  }

  #isFitted(): boolean {
    const view = this.#viewer.player.board.layout()?.view;
    const { grid } = this.#page.setup;
    const shown = this.#viewer.player.board.scene?.grid;
    if (!view || shown?.rows !== grid.rows || shown.cols !== grid.cols) return true;
    return view.cell <= fitView(grid, view.width, view.height, true).cell;
  }

  #toolButton(tool: keyof typeof TOOLS): TemplateResult {
    const viewer = this.#viewer;
    return html`<button
      type="button"
      aria-pressed=${viewer.tool === tool}
      @click=${() => (viewer.tool = tool)}
    >
      ${icon(ICONS[tool])}${TOOLS[tool]}
    </button>`;
  }

  #strip() {
    const { tool } = this.#viewer;
    if (this.#resizing) {
      return this.#resizing.render(textButton('Cancel', () => this.#toggleResizing(), 'quiet'));
    }
    if (tool !== 'start' && tool !== 'goal') return nothing;
    const cell = this.#page.setup[tool];
    if (this.#placing?.cell !== cell) this.#placing = { cell, form: this.#placeForm(tool) };
    return this.#placing.form.render(html`<span class="hint">Or click or tap a cell.</span>`);
  }

  /** On a large grid, typing is the way to name one exact cell. */
  #placeForm(end: End): PairForm {
    const page = this.#page;
    const submit = (row: string, col: string) => {
      const { rows, cols } = page.setup.grid;
      const cell: Cell = [
        wholeNumber('Row', row, 0, rows - 1),
        wholeNumber('Column', col, 0, cols - 1),
      ];
      page.editor.setQuery(`moving the ${end}`, { [end]: cell });
      this.#viewer.player.board.reveal(cell);
    };
    const options = { labels: ['Row', 'Column'], verb: 'Place', submit } as const;
    return new PairForm(options, page.setup[end], page.update);
  }

  #toggleResizing(): void {
    const page = this.#page;
    const { rows, cols } = page.setup.grid;
    const submit = (typedRows: string, typedCols: string) => {
      page.replace('resizing', resized(page.setup, sizeFrom(typedRows, typedCols)));
      this.#toggleResizing();
    };
    const options = { labels: ['Rows', 'Columns'], verb: 'Resize', submit } as const;
    this.#resizing = this.#resizing ? undefined : new PairForm(options, [rows, cols], page.update);
    page.update();
    // Focus moves once the form has been rendered.
    queueMicrotask(() => {
      const field = this.#resizing && document.querySelector<HTMLInputElement>('.pair input');
      (field ?? document.getElementById('resize'))?.focus();
      field?.select();
    });
  }
}

/** A button that shows its label where there is room, and otherwise its icon. */
function labelledIconButton(
  word: string,
  name: keyof typeof ICONS,
  act: () => void,
): TemplateResult {
  return html`<button type="button" class="button quiet small with-label" title=${word} @click=${act}>
    ${icon(ICONS[name])}<span class="word">${word}</span>
  </button>`;
}
