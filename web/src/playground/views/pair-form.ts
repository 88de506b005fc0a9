import { html, type TemplateResult } from 'lit';
import { messageOf } from '../../engine/errors.ts';
import { errorLine, form, numberField } from './controls.ts';

interface PairFormOptions {
  labels: readonly [string, string];
  verb: string;
  /** Receives the two texts. If it throws, the message is shown beside the fields. */
  submit(first: string, second: string): void;
}

/** Two numbers to type, in a strip under the toolbar. */
export class PairForm {
  readonly #options: PairFormOptions;
  readonly #update: () => void;
  readonly #typed: string[];
  #error?: string;

  constructor(options: PairFormOptions, values: readonly number[], update: () => void) {
    this.#options = options;
    this.#typed = values.map(String);
    this.#update = update;
  }

  render(aside: unknown): TemplateResult {
    const { labels, verb, submit } = this.#options;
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
