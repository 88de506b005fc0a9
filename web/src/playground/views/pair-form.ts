import { html, type TemplateResult } from 'lit';
import { form, formErrors, numberField } from './controls.ts';

/** Renders the form, with `aside` after its button. */
export type PairForm = (aside: unknown) => TemplateResult;

/**
 * Two numbers to type, in a strip under the toolbar. `values` gives each field's label and first
 * value. If `submit` throws, the message is shown beside the fields.
 */
export function pairForm(
  values: Record<string, number>,
  verb: string,
  submit: (first: string, second: string) => void,
  update: () => void,
): PairForm {
  const typed = Object.values(values).map(String);
  const errors = formErrors(update);
  const submitted = () => errors.attempt(() => submit(typed[0], typed[1]));
  return (aside) => {
    const fields = Object.keys(values).map((label, at) =>
      numberField(label, typed[at], (text) => (typed[at] = text)),
    );
    const content = html`${fields}<button class="button primary small">${verb}</button>${aside}
      ${errors.render()}`;
    return form('pair row', submitted, content);
  };
}
