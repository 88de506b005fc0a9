import { html, LitElement, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { define, icon } from './elements.ts';

const COPY_ICON = 'M9 9h11v11H9zM5 15H4V4h11v1';
const TICK_ICON = 'M5 12.5l4.5 4.5L19 7.5';
const REPLY_MS = 2500;

type Text = string | undefined;

/**
 * `<ringwalk-copy>` is a button that copies text. It shows the outcome on itself, so that no popup
 * covers the page. It has no shadow root, and takes the button styles of its container.
 */
class CopyButton extends LitElement {
  /** The text, or a function that returns it. Undefined means that there is nothing to copy. */
  @property({ attribute: false }) text: string | (() => Text | Promise<Text>) = '';
  /** The button's accessible name. */
  @property() label = 'Copy';
  /** The words on the button, if they are not its label. Empty leaves only the icon. */
  @property() caption?: string;
  /** Extra CSS classes for the button. */
  @property() look = '';
  /** A selector, in the same root, for what to select if the browser refuses to copy. */
  @property() selects?: string;

  @state() private reply = '';
  #timer?: ReturnType<typeof setTimeout>;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const { reply, label } = this;
    const words = reply || (this.caption ?? label);
    return html`<button
        type="button"
        class="button small ${words ? '' : 'round'} ${this.look}"
        aria-label=${label}
        title=${label}
        @click=${this.#copy}
      >
        ${icon(reply === 'Copied' ? TICK_ICON : COPY_ICON)}${words}
      </button>
      <span class="visually-hidden" aria-live="polite">${reply}</span>`;
  }

  async #copy(): Promise<void> {
    // Safari allows copying only during the click itself, so ready text is not awaited.
    const asked = typeof this.text === 'string' ? this.text : this.text();
    const text = asked instanceof Promise ? await asked : asked;
    if (text === undefined) return;
    try {
      await navigator.clipboard.writeText(text);
      this.reply = 'Copied';
    } catch {
      // An iframe or an insecure page may be refused the clipboard.
      this.reply = this.#select() ? 'Selected: now copy it' : 'Copying is blocked';
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.reply = '';
    }, REPLY_MS);
  }

  #select(): boolean {
    const { selects, parentElement } = this;
    const root = this.getRootNode() as ParentNode;
    const shown = selects && (parentElement?.querySelector(selects) ?? root.querySelector(selects));
    if (!shown) return false;
    if (shown instanceof HTMLInputElement || shown instanceof HTMLTextAreaElement) shown.select();
    else getSelection()?.selectAllChildren(shown);
    return true;
  }
}

define('ringwalk-copy', CopyButton);
