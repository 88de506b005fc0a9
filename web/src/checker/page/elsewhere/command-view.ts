import { html } from 'lit';
import '../../../common/copy-button.ts';
import { LANGUAGES } from '../../../judge/languages/index.ts';
import { PROBLEMS } from '../../../problems/index.ts';
import type { Draft } from '../draft.ts';

export function commandView(id: string, command: string, label: string) {
  return html`<div class="command">
    <pre id=${id}>${command}</pre>
    <ringwalk-copy label=${label} caption="Copy" look="quiet" selects="#${id}" .text=${command}></ringwalk-copy>
  </div>`;
}

/** The command that checks this draft on the reader's own machine, after a sentence on why. */
export function checkCommandView({ language, problem }: Draft, why: string) {
  const file = `Solution${LANGUAGES[language].extensions[0]}`;
  const command = `ringwalk check ${file}${problem === PROBLEMS[0].id ? '' : ` --problem ${problem}`}`;
  return html`<div class="check-command">
    <p>${why} With our <code>ringwalk</code> package installed, save your code and run:</p>
    ${commandView('check-command', command, 'Copy the ringwalk command')}
  </div>`;
}
