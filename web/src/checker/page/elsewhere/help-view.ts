// The help after a verdict on code that ran elsewhere. The page can neither replay nor edit it.

import { html, nothing } from 'lit';
import { lessonsOf } from '../../../judge/check/lessons.ts';
import { errorLineOf } from '../../../judge/check/summary.ts';
import type { TrialResult } from '../../../judge/check/trial-result.ts';
import { adviceView } from '../advice-view.ts';
import { causeView } from '../cause-view.ts';
import { errorLineView } from '../error-line-view.ts';
import { gridStep } from '../grid-step.ts';
import type { HelpContext } from '../help-view.ts';
import { stepView } from '../step-view.ts';
import { checkCommandView } from './command-view.ts';

const FIX = 'Our command can look for a small edit that makes your code pass.';

/** `failure` is as for the usual help. */
export function elsewhereHelpView(context: HelpContext, failure?: TrialResult) {
  const { report, editorCode } = context;
  const { verdict } = report;
  if (verdict.kind === 'passed') {
    return verdict.notRun ? checkCommandView(report, 'Our command tries every grid.') : nothing;
  }
  const mistake = mistakeView(context);
  return html`<div class="card help ${verdict.kind} ${editorCode === report.code ? '' : 'outdated'}">
    ${failure ? stepView('grid', 'The grid', gridStep(report, failure)) : nothing}
    ${mistake ? stepView('line', 'What goes wrong', mistake) : nothing}
    ${stepView('fix', 'The fix', checkCommandView(report, FIX))}
  </div>`;
}

function mistakeView(context: HelpContext) {
  const { report } = context;
  const { verdict, trialSet, language } = report;
  if (verdict.kind !== 'failed') return undefined;
  const { cause } = verdict;
  const rules = trialSet.mistakeRules;
  if (errorLineOf(verdict) === undefined && lessonsOf(verdict, undefined).length === 0) {
    return (
      rules &&
      html`<p>We could not name this mistake. Try your code by hand on the grid, or look through the <a href="#gallery">common mistakes</a>.</p>`
    );
  }
  return [
    errorLineView(context),
    causeView(report, { verdict }),
    rules && cause.kind === 'named' ? adviceView(cause.mistakes, rules, language) : nothing,
  ];
}
