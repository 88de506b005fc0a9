// The last step of the help: a small edit with which the code passes.

import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { smallButton } from '../../common/elements.ts';
import { grouped } from '../../common/format.ts';
import type { Fix, FixProgress } from '../../judge/fix/types.ts';
import { fixText, proofText } from '../../judge/fix/words.ts';
import { adviceView } from './advice-view.ts';
import { bringIntoView } from './attention.ts';
import { sentenceView } from './code-views.ts';
import { diffView } from './diff-view.ts';
import type { Help } from './help.ts';
import type { HelpContext } from './help-view.ts';

export function fixStep(context: HelpContext) {
  // The search ends by itself, so that is announced. The fix is read when the focus moves to it.
  const isAwaited = !context.help.state.showsFix;
  return html`<p class="lead" tabindex="-1" aria-live=${isAwaited ? 'polite' : 'off'}>${sentenceView(leadText(context.help))}</p>
    ${bodyView(context)}`;
}

function leadText({ state: { fix, showsFix }, activity: { progress, fixError } }: Help): string {
  if (progress) return 'Looking for a small edit that fixes it…';
  if (fixError) return `The search for a fix broke off (${fixError}).`;
  if (!fix) return 'The search for a fix was stopped.';
  const isHeldBack = fix.kind === 'fixed' && !showsFix;
  return isHeldBack ? 'We found a small edit that makes your code pass.' : fixText(fix);
}

function bodyView(context: HelpContext) {
  const { report, help } = context;
  const { fix, showsFix, investigation } = help.state;
  const { progress } = help.activity;
  if (progress) return progressView(progress, () => help.stopFinding());
  if (fix?.kind === 'fixed' && showsFix) return fixView(context, fix.fix);
  if (fix?.kind === 'fixed') {
    const reveal = () => {
      help.show({ showsFix: true });
      bringIntoView('#fix-step', 'nearest');
    };
    return html`<div class="row">${smallButton('Show me the fix', reveal)}</div>`;
  }
  const { mistakeRules } = report.trialSet;
  const again = smallButton(fix ? 'Search for longer' : 'Look for a fix', () => help.findFix());
  const cause = investigation?.verdict.kind === 'failed' ? investigation.verdict.cause : undefined;
  return [
    !fix || fix.kind === 'out-of-time' ? html`<div class="row">${again}</div>` : nothing,
    fix && mistakeRules && cause?.kind === 'named'
      ? adviceView(cause.mistakes, mistakeRules, report.language)
      : nothing,
  ];
}

function progressView({ stage, tried, spent }: FixProgress, stop: () => void) {
  return html`<div class="searching">
    <progress aria-label="Time spent looking for a fix" .value=${spent}></progress>
    <span class="aside">${stage === 'proving' ? 'Testing one' : `${grouped(tried)} tried`}</span>
    ${smallButton('Stop looking', stop)}
  </div>`;
}

function fixView({ report, editorCode }: HelpContext, fix: Fix) {
  const { code, changes } = fix;
  const isApplied = editorCode === code;
  const canApply = editorCode === report.code;
  // One button does both, so that it keeps the focus.
  const next = isApplied
    ? smallButton('Check again', () => report.recheck({}), 'primary')
    : smallButton('Apply', () => report.applyChanges(changes), 'primary');
  return html`${guard([code], () => diffView(report.code, code))}
    <p class="aside">
      ${proofText(fix)}
      ${isApplied || canApply ? nothing : 'You have edited your code since, so make this change by hand, or check again.'}
    </p>
    <div class="row">
      ${isApplied || canApply ? next : nothing}
      ${isApplied ? smallButton('Undo', () => report.revertChanges(changes, report.code)) : nothing}
    </div>`;
}
