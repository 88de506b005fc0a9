import { html, nothing } from 'lit';
import { smallButton } from '../../common/elements.ts';
import { errorLineOf } from '../../judge/check/summary.ts';
import type { HelpContext } from './help-view.ts';

/** The line that a verdict of "Error" is about. */
export function errorLineView({ report: { verdict, code, goToLine }, editorCode }: HelpContext) {
  const line = errorLineOf(verdict);
  if (line === undefined) return nothing;
  return html`<div class="line">
    <code>${code.split('\n')[line - 1]?.trim().slice(0, 200)}</code>
    ${editorCode === code ? smallButton(`Go to line ${line}`, () => goToLine(line), 'quiet') : nothing}
  </div>`;
}
