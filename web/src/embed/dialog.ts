import '../widget/index.ts';
import { html, LitElement, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { define, icon, stylesOf } from '../common/elements.ts';
import { grouped } from '../common/format.ts';
import { optionsOf } from '../engine/query.ts';
import type { FlatGrid } from '../engine/types.ts';
import { type Shared, writeFragment } from '../share/link.ts';
import { siteRoot } from '../site/caches.ts';
import { copyText } from '../site/transfer.ts';
import { choicesView, readChoices } from './choices.ts';
import styles from './dialog.css?inline';
import {
  type Attributes,
  frameSnippet,
  MOST_CELLS_IN_SNIPPET,
  problemAttributes,
  widgetSnippet,
} from './snippets.ts';

const CLOSE = 'M6 6l12 12M18 6L6 18';
/** A preview records its search on the main thread. */
const MOST_CELLS_IN_PREVIEW = 1024 * 1024;
const USUAL_HEIGHT = 720;
const TALLEST_BOARD = 420;

interface Subject {
  grid: FlatGrid;
  shared: Shared;
  /** Undefined if the grid is too large for an address. */
  fragment?: string;
}

/** `<ringwalk-embed-dialog>`: options, a live preview, and the two snippets. */
export class EmbedDialog extends LitElement {
  static override styles = stylesOf(styles);

  @state() private subject?: Subject;
  @state() private options: Attributes = {};
  @state() private figureTitle = '';
  @state() private height = USUAL_HEIGHT;
  @state() private notice = '';
  @query('dialog') private dialog!: HTMLDialogElement;
  @query('form') private form!: HTMLFormElement;
  @query('.preview') private preview!: HTMLElement;

  /** `grid` holds the cells of `shared`, whose source may be a recipe. */
  async open(grid: FlatGrid, shared: Shared): Promise<void> {
    const fragment = await writeFragment({ ...shared, position: undefined });
    this.subject = { grid, shared, fragment };
    await this.updateComplete;
    this.#readForm();
    this.dialog.showModal();
  }

  protected override render(): TemplateResult {
    return html`<dialog aria-labelledby="heading" @close=${() => this.preview.replaceChildren()}>
      <div class="top">
        <h2 id="heading">Embed this grid</h2>
        <button
          type="button"
          class="button quiet round"
          aria-label="Close"
          @click=${() => this.dialog.close()}
        >
          ${icon(CLOSE)}
        </button>
      </div>
      <div class="columns">
        <div class="settings">
          <form @input=${this.#changed} @submit=${(event: Event) => event.preventDefault()}>
            ${choicesView()}
          </form>
          ${this.subject && this.#snippets(this.subject)}
          <p class="notice" aria-live="polite">${this.notice}</p>
        </div>
        <div class="preview" role="group" aria-label="Preview"></div>
      </div>
    </dialog>`;
  }

  protected override firstUpdated(): void {
    new ResizeObserver(([{ contentRect }]) => {
      const board = this.preview.querySelector('ringwalk-player')?.board;
      // In a host that is wider than the preview, the board grows.
      const growth = board?.isConnected ? TALLEST_BOARD - board.clientHeight : 0;
      this.height = board ? Math.ceil(contentRect.height + growth) : USUAL_HEIGHT;
    }).observe(this.preview);
  }

  #snippets({ grid, shared, fragment }: Subject): TemplateResult {
    const { options, figureTitle: title, height } = this;
    const widget =
      grid.cells.length <= MOST_CELLS_IN_SNIPPET
        ? widgetSnippet(siteRoot(), { ...problemAttributes(grid, shared), ...options }, title)
        : undefined;
    const frame = fragment && frameSnippet(siteRoot(), fragment, options, { title, height });
    const isLocal = ['localhost', '127.0.0.1'].includes(location.hostname);
    return html`
      ${this.#snippet('Widget', widget, `A snippet holds up to ${grouped(MOST_CELLS_IN_SNIPPET)} cells. Export this grid, and set the player's grid property to the file's text.`)}
      ${this.#snippet('Iframe', frame, 'This grid is too large for an address. A generated grid of any size fits, until it is edited.')}
      ${isLocal ? html`<p class="note">These point at this computer. Publish the site, and embed from there.</p>` : ''}
    `;
  }

  #snippet(name: string, code: string | undefined, whyNot: string): TemplateResult {
    if (!code) return html`<p class="note"><b>${name}.</b> ${whyNot}</p>`;
    const id = name.toLowerCase();
    const copy = async () => {
      const isCopied = await copyText(code);
      if (!isCopied) this.renderRoot.querySelector<HTMLTextAreaElement>(`#${id}`)?.select();
      this.notice = `${name} snippet ${isCopied ? 'copied' : 'selected: copy it by hand'}.`;
    };
    return html`<div class="snippet">
      <label for=${id}>${name}</label>
      <button type="button" class="button small" aria-label="Copy the ${id} snippet" @click=${copy}>
        Copy
      </button>
      <textarea id=${id} readonly rows="3" spellcheck="false" .value=${code}></textarea>
    </div>`;
  }

  #changed({ target }: Event): void {
    this.#readForm((target as HTMLInputElement).name !== 'title');
  }

  #readForm(changesPreview = true): void {
    const form = new FormData(this.form);
    this.options = readChoices(form, this.subject?.shared.position);
    this.figureTitle = String(form.get('title')).trim();
    this.notice = '';
    if (changesPreview && this.subject) this.#showPreview(this.subject);
  }

  /** A new element each time, as a reader of the host page would get. */
  #showPreview({ grid, shared }: Subject): void {
    if (grid.cells.length > MOST_CELLS_IN_PREVIEW) {
      this.preview.textContent = 'This grid is too large for a preview.';
      return;
    }
    const player = Object.assign(document.createElement('ringwalk-player'), optionsOf(shared));
    player.grid = grid;
    for (const [name, value] of Object.entries(this.options)) player.setAttribute(name, value);
    this.preview.replaceChildren(player);
  }
}

define('ringwalk-embed-dialog', EmbedDialog);

declare global {
  interface HTMLElementTagNameMap {
    'ringwalk-embed-dialog': EmbedDialog;
  }
}
