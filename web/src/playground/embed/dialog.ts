import '../../player/index.ts';
import { html, LitElement, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { define, icon, messageView, stylesOf } from '../../common/elements.ts';
import { grouped } from '../../common/format.ts';
import { optionsOf } from '../../engine/query.ts';
import type { FlatGrid } from '../../engine/types.ts';
import { type Shared, writeFragment } from '../../share/link.ts';
import { siteRoot } from '../../site/caches.ts';
import '../../common/copy-button.ts';
import { messageOf } from '../../engine/errors.ts';
import { naturalHeight } from '../../player/height.ts';
import {
  type Attributes,
  FRAME_WIDTH,
  frameSnippet,
  gridAttributes,
  MOST_CELLS_IN_SNIPPET,
  widgetSnippet,
} from '../../share/snippets.ts';
import { choicesView, choose, followPlayer, limitPractice, readChoices } from './choices.ts';
import styles from './dialog.css?inline';

const CLOSE = 'M6 6l12 12M18 6L6 18';
/** A preview records its search on the main thread, so a larger grid would freeze the page. */
const MOST_CELLS_IN_PREVIEW = 1024 * 1024;
const USUAL_HEIGHT = 720;

interface EmbeddedGrid {
  grid: FlatGrid;
  shared: Shared;
  /** Undefined if the grid is too large for an address. */
  fragment?: string;
}

/** `<ringwalk-embed-dialog>`: options, a live preview, and the two snippets. */
class EmbedDialog extends LitElement {
  static override styles = stylesOf(styles);

  @state() private embedded?: EmbeddedGrid;
  @state() private options: Attributes = {};
  @state() private figureTitle = '';
  @state() private height = USUAL_HEIGHT;
  @state() private resizes = true;
  /** Why the figure would show an error. */
  @state() private error?: string;
  @query('dialog') private dialog!: HTMLDialogElement;
  @query('form') private form!: HTMLFormElement;
  @query('.preview') private preview!: HTMLElement;
  /** The position that “This step” stands for. */
  #position?: number;

  /** `grid` holds the cells of `shared`, whose source may be a recipe. */
  async open(grid: FlatGrid, shared: Shared): Promise<void> {
    // The form decides these, and the snippets give them as attributes.
    const unset = { position: undefined, grain: undefined, search: undefined };
    const fragment = await writeFragment({ ...shared, ...unset });
    this.embedded = { grid, shared, fragment };
    await this.updateComplete;
    this.#position = shared.position;
    choose(this.form, 'search', shared.search ?? 'bfs');
    choose(this.form, 'grain', shared.grain ?? 'ring');
    this.#readForm();
    this.dialog.showModal();
    await this.#showPreview();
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
      <div class="columns stack">
        <div class="settings stack">
          <form @input=${this.#formChanged} @submit=${(event: Event) => event.preventDefault()}>
            ${choicesView()}
          </form>
          ${this.embedded && this.#snippets(this.embedded)}
        </div>
        <div class="preview" role="group" aria-label="Preview"
          @click=${this.#previewUsed} @input=${this.#previewUsed} @ringwalk-step=${this.#previewUsed}></div>
      </div>
    </dialog>`;
  }

  #snippets({ grid, shared, fragment }: EmbeddedGrid): TemplateResult {
    if (this.error)
      return html`<p class="error">We can’t make a snippet with these options. ${messageView(this.error)}</p>`;
    const { options, figureTitle: title, height, resizes } = this;
    const widget =
      grid.cells.length <= MOST_CELLS_IN_SNIPPET
        ? widgetSnippet(siteRoot(), { ...gridAttributes(grid, shared), ...options }, title)
        : undefined;
    const frame =
      fragment && frameSnippet(siteRoot(), fragment, options, { title, height, resizes });
    const isLocal = ['localhost', '127.0.0.1'].includes(location.hostname);
    return html`
      ${snippetView('Widget', widget, `A snippet holds up to ${grouped(MOST_CELLS_IN_SNIPPET)} cells. For this grid, export a file and set the player's grid property to the file's text.`)}
      ${snippetView('Iframe', frame, 'This grid is too large to fit in a URL. A generated grid of any size fits, as long as you don’t edit it.')}
      ${'editable' in options ? html`<p class="aside">Walls that you draw in the preview don’t change the snippets.</p>` : ''}
      ${isLocal ? html`<p class="aside">These snippets point to this computer, so nobody else can load them. Publish the site first, and copy them from there.</p>` : ''}
    `;
  }

  #formChanged({ target }: Event): void {
    this.#readForm();
    if (!['title', 'resizes'].includes((target as HTMLInputElement).name)) void this.#showPreview();
  }

  async #previewUsed(): Promise<void> {
    const player = this.preview.querySelector('ringwalk-player');
    // A select fires `input` first. Wait for its `change`, which never leaves the player.
    await new Promise(requestAnimationFrame);
    if (!player?.result) return;
    followPlayer(this.form, player);
    if (new FormData(this.form).get('position') === 'now' && !player.playing && !player.autoplay) {
      this.#position = player.position;
    }
    this.#readForm();
    this.height = naturalHeight(player, FRAME_WIDTH);
  }

  #readForm(): void {
    limitPractice(this.form);
    const form = new FormData(this.form);
    this.options = readChoices(form, this.#position);
    this.figureTitle = String(form.get('title')).trim();
    this.resizes = form.has('resizes');
  }

  /** Makes a new element each time, so that the preview starts as it would for a reader. */
  async #showPreview(): Promise<void> {
    if (!this.embedded) return;
    const { grid, shared } = this.embedded;
    if (grid.cells.length > MOST_CELLS_IN_PREVIEW) {
      this.preview.textContent = 'This grid is too large for a preview.';
      this.error = this.options.practice && 'This grid is too large for practice.';
      this.height = USUAL_HEIGHT;
      return;
    }
    const player = Object.assign(document.createElement('ringwalk-player'), optionsOf(shared));
    player.grid = grid;
    for (const [name, value] of Object.entries(this.options)) player.setAttribute(name, value);
    this.preview.replaceChildren(player);
    const error = await player.ready.then(() => undefined, messageOf);
    // The board and a practice figure render after the player.
    await new Promise(requestAnimationFrame);
    if (!player.isConnected) return;
    // The dialog shows the error itself.
    this.error = error;
    if (error) player.remove();
    else this.height = naturalHeight(player, FRAME_WIDTH);
  }
}

function snippetView(name: string, code: string | undefined, whyNot: string): TemplateResult {
  if (!code) return html`<p class="aside"><b>${name}.</b> ${whyNot}</p>`;
  const id = name.toLowerCase();
  return html`<div class="snippet">
    <label for=${id}>${name}</label>
    <ringwalk-copy .text=${code} label="Copy the ${id} snippet" caption="Copy" selects="#${id}"></ringwalk-copy>
    <textarea id=${id} readonly rows="3" spellcheck="false" .value=${code}></textarea>
  </div>`;
}

define('ringwalk-embed-dialog', EmbedDialog);

declare global {
  interface HTMLElementTagNameMap {
    'ringwalk-embed-dialog': EmbedDialog;
  }
}
