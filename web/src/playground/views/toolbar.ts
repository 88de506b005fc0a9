import { html, nothing, type TemplateResult } from 'lit';
import { fitView } from '../../board/view.ts';
import { icon, smallButton } from '../../common/elements.ts';
import { sizeText } from '../../engine/grid.ts';
import type { Cell } from '../../engine/types.ts';
import { cleared, type End, inverted, resized } from '../model/setup.ts';
import type { PageState } from '../page-state.ts';
import type { Viewer } from '../viewer.ts';
import { iconButton } from './controls.ts';
import { ICONS } from './icons.ts';
import { sizeFrom, wholeNumber } from './numbers.ts';
import { type PairForm, pairForm } from './pair-form.ts';

const TOOLS = { walls: 'Walls', start: 'Start', goal: 'Goal', pan: 'Pan' } as const;
const ZOOM_STEP = 2;

/** The tools above the board, and the forms for its size and its ends. */
export function toolbar(page: PageState, viewer: Viewer): () => TemplateResult {
  const { board } = viewer.player;
  let resizing: PairForm | undefined;
  let placing: { cell: Cell; form: PairForm } | undefined;

  function render(): TemplateResult {
    const { undoAction, redoAction } = page.editor;
    const named = (verb: string, action?: string) => (action ? `${verb} ${action}` : verb);
    const clear = () => page.replace('clearing', cleared(page.setup));
    const invert = () => page.replace('inverting', inverted(page.setup));
    const isFitted = showsWholeGrid();
    return html`<div class="toolbar row">
        <div class="segmented tools" role="group" aria-label="Tool">
          ${(Object.keys(TOOLS) as (keyof typeof TOOLS)[]).map(toolButton)}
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
            aria-expanded=${resizing !== undefined}
            @click=${toggleResizing}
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
      ${strip()}`;
  }

  function showsWholeGrid(): boolean {
    const layout = board.layout();
    if (!layout || sizeText(layout.size) !== sizeText(page.setup.grid)) return true;
    const { view, size } = layout;
    return view.cell <= fitView(size, view.width, view.height, true).cell;
  }

  function toolButton(tool: keyof typeof TOOLS): TemplateResult {
    const choose = () => {
      viewer.tool = tool;
      page.update();
    };
    return html`<button type="button" aria-pressed=${viewer.tool === tool} @click=${choose}>
      ${icon(ICONS[tool])}${TOOLS[tool]}
    </button>`;
  }

  function strip() {
    const { tool } = viewer;
    if (resizing) return resizing(smallButton('Cancel', toggleResizing, 'quiet'));
    if (tool !== 'start' && tool !== 'goal') return nothing;
    const cell = page.setup[tool];
    if (placing?.cell !== cell) placing = { cell, form: placeForm(tool) };
    return placing.form(html`<span class="hint">Or click or tap a cell.</span>`);
  }

  /** On a large grid, typing is the way to name one exact cell. */
  function placeForm(end: End): PairForm {
    const submit = (row: string, col: string) => {
      const { rows, cols } = page.setup.grid;
      const cell: Cell = [
        wholeNumber('Row', row, 0, rows - 1),
        wholeNumber('Column', col, 0, cols - 1),
      ];
      page.editor.setQuery(`moving the ${end}`, { [end]: cell });
      board.reveal(cell);
    };
    const [row, col] = page.setup[end];
    return pairForm({ Row: row, Column: col }, 'Place', submit, page.update);
  }

  function toggleResizing(): void {
    const { rows, cols } = page.setup.grid;
    const submit = (typedRows: string, typedCols: string) => {
      page.replace('resizing', resized(page.setup, sizeFrom(typedRows, typedCols)));
      toggleResizing();
    };
    const values = { Rows: rows, Columns: cols };
    resizing = resizing ? undefined : pairForm(values, 'Resize', submit, page.update);
    page.update();
    // Focus moves once the form has been rendered.
    queueMicrotask(() => {
      const field = resizing && document.querySelector<HTMLInputElement>('.pair input');
      (field ?? document.getElementById('resize'))?.focus();
      field?.select();
    });
  }

  return render;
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
