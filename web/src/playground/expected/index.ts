import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { createAnalysisWorker } from '../../checker/judge/analysis.ts';
import type { Explanation } from '../../checker/judge/explain.ts';
import { define, stylesOf } from '../../common/elements.ts';
import { messageOf } from '../../engine/errors.ts';
import { flatten, MAX_PAGE_CELLS } from '../../engine/grid.ts';
import { resolveQuery } from '../../engine/query.ts';
import type { Grid, Options } from '../../engine/types.ts';
import styles from './expected.css?inline';
import { explanationView } from './view.ts';

type ExplainState =
  | { kind: 'working' }
  | { kind: 'error'; message: string }
  | { kind: 'explained'; expected: number; explanation: Explanation };

/** `<ringwalk-expected>` takes a number, and says which other rule or mistake gives it on `grid`. */
class RingwalkExpected extends LitElement {
  static override styles = stylesOf(styles);

  @property({ attribute: false }) grid?: Grid;
  /** The options are compared by value, so an equal object keeps the reply. */
  @property({
    attribute: false,
    hasChanged: (now, before) => JSON.stringify(now) !== JSON.stringify(before),
  })
  options?: Options;
  @state() private reply?: ExplainState;

  #asking?: AbortController;

  /** Forgets the reply, after the grid's cells were changed in place. */
  reset(): void {
    this.#asking?.abort();
    this.reply = undefined;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.reset();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('grid') || changed.has('options')) this.reset();
  }

  protected override render() {
    return html`
      <form @submit=${this.#submitted} novalidate>
        <label for="number">The answer that you expected</label>
        <input id="number" type="number" step="1" autocomplete="off" />
        <button class="button small">Explain</button>
        <button type="button" class="button small quiet" ?hidden=${this.reply?.kind !== 'working'}
          @click=${this.#cancelled}>Cancel</button>
      </form>
      <div class="reply" aria-live="polite">${this.#replyView()}</div>
    `;
  }

  #replyView() {
    switch (this.reply?.kind) {
      case 'working':
        return html`<p>Trying other rules and mistakes…</p>`;
      case 'error':
        return html`<p class="error">${this.reply.message}</p>`;
      case 'explained':
        return explanationView(this.reply.expected, this.reply.explanation);
      default:
        return nothing;
    }
  }

  get #field(): HTMLInputElement {
    return this.renderRoot.querySelector('input') as HTMLInputElement;
  }

  #cancelled(): void {
    this.reset();
    this.#field.focus();
  }

  async #submitted(event: Event): Promise<void> {
    event.preventDefault();
    this.reset();
    if (!this.grid) return;
    const expected = this.#field.valueAsNumber;
    if (!Number.isInteger(expected)) {
      this.reply = {
        kind: 'error',
        message: 'Type a whole number: a length, or -1 for no path.',
      };
      return;
    }
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    this.reply = { kind: 'working' };
    const worker = createAnalysisWorker();
    try {
      const grid = flatten(this.grid, MAX_PAGE_CELLS);
      const query = resolveQuery(grid, this.options);
      const explanation = await worker.run((tasks) => tasks.explain(grid, query, expected), signal);
      this.reply = { kind: 'explained', expected, explanation };
    } catch (error) {
      if (signal.aborted) return;
      this.reply = {
        kind: 'error',
        message: `We couldn’t check that number: ${messageOf(error)}`,
      };
    } finally {
      worker.stop();
    }
  }
}

define('ringwalk-expected', RingwalkExpected);

declare global {
  interface HTMLElementTagNameMap {
    'ringwalk-expected': RingwalkExpected;
  }
}
