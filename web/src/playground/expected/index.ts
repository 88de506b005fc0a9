import { html, LitElement, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { Cancelled } from '../../common/cancellable-worker.ts';
import { define, stylesOf } from '../../common/elements.ts';
import { messageOf } from '../../engine/errors.ts';
import { createAnalysisWorker } from '../../judge/check/analysis.ts';
import type { GridSetup } from '../model/setup.ts';
import styles from './expected.css?inline';
import { explanationView } from './view.ts';

const WORKING = html`<p>Trying other rules and mistakes…</p>`;

/** `<ringwalk-expected>` takes a number, and says which other rule or mistake gives it. */
class RingwalkExpected extends LitElement {
  static override styles = stylesOf(styles);

  @property({ attribute: false }) setup!: GridSetup;
  @state() private reply?: TemplateResult;
  @query('input') private field!: HTMLInputElement;
  readonly #worker = createAnalysisWorker();

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#worker.stop();
  }

  protected override render() {
    return html`
      <form class="row" @submit=${this.#submitted} novalidate>
        <label for="number">The answer that you expected</label>
        <input id="number" type="number" step="1" autocomplete="off" />
        <button class="button small">Explain</button>
        <button type="button" class="button small quiet" ?hidden=${this.reply !== WORKING}
          @click=${this.#cancelled}>Cancel</button>
      </form>
      <div class="reply" aria-live="polite">${this.reply}</div>
    `;
  }

  #cancelled(): void {
    this.#worker.stop();
    this.reply = undefined;
    this.field.focus();
  }

  async #submitted(event: Event): Promise<void> {
    event.preventDefault();
    this.#worker.stop();
    const { grid, ...query } = this.setup;
    const expected = this.field.valueAsNumber;
    if (!Number.isInteger(expected)) {
      this.reply = html`<p class="error">Type a whole number: a length, or -1 for no path.</p>`;
      return;
    }
    this.reply = WORKING;
    try {
      const explanation = await this.#worker.run((tasks) => tasks.explain(grid, query, expected));
      this.reply = explanationView(expected, explanation);
    } catch (error) {
      if (error instanceof Cancelled) return;
      this.reply = html`<p class="error">We couldn’t check that number: ${messageOf(error)}</p>`;
    }
    this.#worker.stop();
  }
}

define('ringwalk-expected', RingwalkExpected);
