// The two steps of a check that runs elsewhere: run this file, and paste what it prints.

import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import '../../../common/copy-button.ts';
import { icon, smallButton } from '../../../common/elements.ts';
import { counted, grouped } from '../../../common/format.ts';
import type { Exchange } from '../../../judge/elsewhere/exchange.ts';
import { LANGUAGES } from '../../../judge/languages/index.ts';
import { download } from '../../../site/download.ts';
import type { Draft } from '../draft.ts';
import { stepView } from '../step-view.ts';
import { checkCommandView, commandView } from './command-view.ts';

const DOWNLOAD_ICON = 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14';

interface ExchangeState {
  exchange: Exchange;
  draft: Draft;
  /** Whether the form has changed since the file was made. */
  isOutdated: boolean;
  output: string;
  refusal: string | undefined;
  onEdit(output: string): void;
  onRead(): void;
}

export function exchangeView(state: ExchangeState) {
  const outdated = html`<p class="aside">The last file does not have your changes.</p>`;
  return html`<div class="card help">
      ${stepView('file', 'Run this file', state.isOutdated ? outdated : fileView(state))}
      ${stepView('paste', 'Paste what it prints', pasteView(state))}
    </div>
    ${checkCommandView(state.draft, 'Or do it all in one line, and get a proven fix too.')}`;
}

function fileView({ exchange: { program, trials, leftOut }, draft }: ExchangeState) {
  const { fileName, source, command, needs } = program;
  const save = () => download(fileName, new Blob([source], { type: 'application/octet-stream' }));
  const size = `${Math.ceil(source.length / 1000)} kB`;
  const missing = ` We left out ${counted(leftOut, 'large grid')}, so that it fits an online runner.`;
  return html`<div class="row">
      ${smallButton(html`${icon(DOWNLOAD_ICON)}Download`, save, 'primary')}
      <ringwalk-copy label="Copy the file" .text=${source}></ringwalk-copy>
      <span class="aside">Your code and ${grouped(trials)} grids, ${size}</span>
    </div>
    ${commandView('run-command', command, 'Copy the command that runs it')}
    <p class="aside">
      That needs ${needs}. Or paste the file into any online ${LANGUAGES[draft.language].name}
      runner, in place of all the code there.${leftOut > 0 ? missing : ''}
    </p>`;
}

function pasteView({ output, refusal, onEdit, onRead }: ExchangeState) {
  const edited = ({ target, inputType }: InputEvent) => {
    onEdit((target as HTMLTextAreaElement).value);
    if (/Paste|Drop/.test(inputType)) onRead();
  };
  // A paste takes the place of any earlier output, so that two runs are not mixed.
  const pasting = ({ target }: Event) => (target as HTMLTextAreaElement).select();
  return html`<textarea
      id="output"
      rows="3"
      spellcheck="false"
      autocapitalize="off"
      placeholder="All of the output, or the compiler’s errors"
      aria-labelledby="paste-step-title"
      aria-describedby="refusal"
      aria-invalid=${refusal !== undefined}
      .value=${live(output)}
      @paste=${pasting}
      @input=${edited}
    ></textarea>
    <div id="refusal" role="alert">${refusal ? html`<p class="error">${refusal}</p>` : nothing}</div>
    <div class="row">${output.trim() && !refusal ? smallButton('Get the verdict', onRead) : nothing}</div>`;
}
