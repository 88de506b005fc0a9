// Everything below the verdict.

import { html, nothing } from 'lit';
import { smallButton } from '../../common/elements.ts';
import { allOf } from '../../common/format.ts';
import { sizeText } from '../../engine/grid.ts';
import { failureOf } from '../../judge/check/checked-file.ts';
import { errorText } from '../../judge/check/summary.ts';
import type { TrialResult } from '../../judge/check/trial-result.ts';
import { LANGUAGES } from '../../judge/languages/index.ts';
import type { EntryPoint, LoadedSolution } from '../../judge/run/results.ts';
import { elsewhereHelpView } from './elsewhere/help-view.ts';
import { errorLineView } from './error-line-view.ts';
import { guessLanguage } from './guess-language.ts';
import { type HelpContext, helpView } from './help-view.ts';
import type { Report } from './report.ts';

export function detailsView(context: HelpContext) {
  const { report } = context;
  const { verdict } = report;
  const stepsView = LANGUAGES[report.language].runsElsewhere ? elsewhereHelpView : helpView;
  switch (verdict.kind) {
    case 'passed':
      return [stepsView(context), runDetailsView(report, verdict.loaded, verdict.printing)];
    case 'failed':
    case 'slow': {
      const shown = verdict.kind === 'failed' ? verdict.failure : verdict.last;
      return [stepsView(context, failureOf(report)), runDetailsView(report, verdict.loaded, shown)];
    }
  }
  const { loaded } = verdict;
  if (loaded.kind === 'unclear')
    return html`<div class="row">${entryButtons(report, loaded.entries)}</div>`;
  return [errorLineView(context), languageView(report), outputView('Printed', loaded.output)];
}

function languageView({ code, language, recheck }: Report) {
  const guess = guessLanguage(code);
  if (guess === undefined || guess === language) return nothing;
  if (guess === 'other') {
    const names = Object.values(LANGUAGES).map(({ name }) => name);
    return html`<p>
      This looks like another language, and we can only check ${allOf(names)}. If you have a grid
      that your code gets wrong, paste it into the <a href="playground.html">playground</a> and use
      “I expected another answer”.
    </p>`;
  }
  return html`<p>
    This looks like ${LANGUAGES[guess].name}.
    ${smallButton(`Run it as ${LANGUAGES[guess].name}`, () => recheck({ language: guess }))}
  </p>`;
}

/** Says which function was called, which test code was skipped, and what was printed. */
function runDetailsView(
  report: Report,
  { entry, entries, skipped, output }: LoadedSolution,
  shown?: TrialResult,
) {
  const others = entries.filter(({ label }) => label !== entry.label);
  return html`
    ${outputView('Printed by your test code', output)}
    ${shown && outputView(`Printed on ${report.verdict.kind === 'passed' ? 'one' : 'this'} ${sizeText(shown.grid)} grid`, shown.outcome.output)}
    ${skipped.map((fault) => html`<p class="aside">We skipped some of your test code. ${errorText(fault)}</p>`)}
    <p class="aside row">
      <span>We called <code>${entry.label}</code> (line ${entry.line}) as a solution to ${report.trialSet.problem.name}.${others.length > 0 ? ' Call this instead:' : ''}</span>
      ${entryButtons(report, others)}
    </p>
  `;
}

function entryButtons({ recheck }: Report, entries: EntryPoint[]) {
  return entries.map(({ label }) =>
    smallButton(html`<code>${label}</code>`, () => recheck({ entry: label })),
  );
}

function outputView(title: string, output: string) {
  if (output === '') return nothing;
  return html`<section class="output"><h3>${title}</h3><pre tabindex="0">${output}</pre></section>`;
}
