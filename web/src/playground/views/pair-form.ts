import { html, type TemplateResult } from 'lit';
import { messageOf } from '../../engine/errors.ts';
import { errorLine, form, numberField } from './parts.ts';

interface Purpose {
  labels: readonly [string, string];
  verb: string;
  /** Receives the two texts. If it throws, the message is shown beside the fields. */
  submit(first: string, second: string): void;
}

/** Two numbers to type, in a strip under the toolbar. */
export class PairForm {
  readonly #purpose: Purpose;
  readonly #update: () => void;
  readonly #typed: string[];
  #error?: string;

  constructor(purpose: Purpose, values: readonly number[], update: () => void) {
    this.#purpose = purpose;
    this.#typed = values.map(String);
    this.#update = update;
  }

  render(aside: unknown): TemplateResult {
    const { labels, verb, submit } = this.#purpose;
    const typed = this.#typed;
    const submitted = () => {
      this.#error = undefined;
      try {
        submit(typed[0], typed[1]);
      } catch (error) {
        this.#error = messageOf(error);
      }
      this.#update();
    };
    const fields = labels.map((label, at) =>
      numberField(label, typed[at], (text) => (typed[at] = text)),
    );
    const content = html`${fields}<button class="button primary small">${verb}</button>${aside}
      ${errorLine(this.#error)}`;
    return form('pair', submitted, content);
  }
}
