// All that stands below the verdict.

import { html, nothing } from 'lit';
import { sizeText } from '../../engine/grid.ts';
import type { TrialResult } from '../judge/trial-result.ts';
import { LANGUAGES } from '../languages/index.ts';
import type { EntryPoint, LoadedSolution } from '../run/results.ts';
import { causeView } from './cause-view.ts';
import { gridView } from './grid-view.ts';
import { guessLanguage } from './guess-language.ts';
import type { Report } from './report.ts';
import { errorText, lineOf, seemsEndless } from './summary.ts';

export function detailsView(report: Report) {
  const { verdict } = report;
  switch (verdict.kind) {
    case 'passed':
      return ranView(report, verdict.loaded, verdict.printing);
    case 'failed':
      return [
        lineView(report),
        gridView(report, verdict.failure),
        causeView(report, verdict),
        ranView(report, verdict.loaded, verdict.failure),
      ];
    case 'slow':
      return [
        lineView(report),
        verdict.last.outcome.kind === 'slow' ? gridView(report, verdict.last) : nothing,
        seemsEndless(verdict)
          ? nothing
          : html`<p class="aside">The gallery shows <a href="#marks-on-pop">what marking on pop does</a>.</p>`,
        ranView(report, verdict.loaded, verdict.last),
      ];
  }
  const { loaded } = verdict;
  if (loaded.kind === 'unclear')
    return html`<div class="entries">${entryButtons(report, loaded.entries)}</div>`;
  return [lineView(report), languageView(report), outputView('Printed', loaded.output)];
}

function lineView({ verdict, code, goToLine }: Report) {
  const line = lineOf(verdict);
  if (line === undefined) return nothing;
  return html`<div class="line">
    <code>${code.split('\n')[line - 1]?.trim().slice(0, 200)}</code>
    <button type="button" class="button small quiet" @click=${() => goToLine(line)}>Go to line ${line}</button>
  </div>`;
}

function languageView({ code, language, recheck }: Report) {
  const guess = guessLanguage(code);
  if (guess === undefined || guess === language) return nothing;
  if (guess === 'other') {
    return html`<p>
      This looks like another language, and only Python and JavaScript run here. If you have a grid
      that your code gets wrong, paste it into the <a href="playground.html">playground</a> and use
      “I expected another answer”.
    </p>`;
  }
  return html`<p>
    This looks like ${LANGUAGES[guess].name}.
    <button type="button" class="button small" @click=${() => recheck({ language: guess })}>Run it as ${LANGUAGES[guess].name}</button>
  </p>`;
}

/** What ran, what was left out, and what it printed. */
function ranView(
  report: Report,
  { entry, entries, skipped, output }: LoadedSolution,
  shown?: TrialResult,
) {
  const others = entries.filter(({ label }) => label !== entry.label);
  return html`
    ${outputView('Printed by your test code', output)}
    ${shown && outputView(`Printed on ${report.verdict.kind === 'passed' ? 'one' : 'this'} ${sizeText(shown.grid)} grid`, shown.outcome.output)}
    ${skipped.map((fault) => html`<p class="aside">Some of your test code was passed over. ${errorText(fault)}</p>`)}
    <p class="aside entries">
      <span>Called <code>${entry.label}</code>, from line ${entry.line}.${others.length > 0 ? ' Call another:' : ''}</span>
      ${entryButtons(report, others)}
    </p>
  `;
}

function entryButtons({ recheck }: Report, entries: EntryPoint[]) {
  return entries.map(
    ({ label }) =>
      html`<button type="button" class="button small" @click=${() => recheck({ entry: label })}><code>${label}</code></button>`,
  );
}

function outputView(title: string, output: string) {
  if (output === '') return nothing;
  return html`<section class="output"><h3>${title}</h3><pre tabindex="0">${output}</pre></section>`;
}
