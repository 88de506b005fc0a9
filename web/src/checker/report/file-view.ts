// One file that did not pass: its grid, its first wrong step with the replay, and its fix.

import { html, nothing } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { smallButton } from '../../common/elements.ts';
import {
  type CheckedFile,
  calledText,
  failureOf,
  fixOf,
  wrongLineOf,
} from '../../judge/check/checked-file.ts';
import { evidenceText, lessonsOf } from '../../judge/check/lessons.ts';
import { type Summary, summaryOf } from '../../judge/check/summary.ts';
import { fixText, proofText } from '../../judge/fix/words.ts';
import { LANGUAGES } from '../../judge/languages/index.ts';
import { problemWithId } from '../../problems/index.ts';
import type { ProblemView } from '../../problems/view.ts';
import { sentenceView, unbroken } from '../page/code-views.ts';
import { diffView } from '../page/diff-view.ts';
import { failureView } from '../page/failure-view.ts';
import { toneIcon } from '../page/tone-icon.ts';
import '../watch/replay-player.ts';
import type { CurrentLine, ReplayPlayer } from '../watch/replay-player.ts';
import { listingView, markLine } from './listing.ts';

export function sectionId(index: number): string {
  return `file-${index + 1}`;
}

export function badgeView({ tone, heading }: Summary) {
  return html`<span class="badge ${tone}">${toneIcon(tone)}${heading}</span>`;
}

export function fileView(view: ProblemView, checked: CheckedFile, index: number) {
  const { file, language, verdict, code } = checked;
  if (verdict.kind === 'passed') return nothing;
  const id = sectionId(index);
  const problem = problemWithId(checked.problem);
  const summary = summaryOf(checked);
  const failure = failureOf(checked);
  const listing = createRef<HTMLElement>();
  const onLine = (current?: CurrentLine) => listing.value && markLine(listing.value, current);
  const steps = [
    failure && stepView('The grid', failureView({ view, problem, verdict }, failure)),
    lineStep(view, checked, onLine),
    fixStep(checked),
  ].filter(Boolean);
  return html`<article id=${id} aria-labelledby="${id}-name">
    <header>
      <h2 id="${id}-name">${file}</h2>
      <p class="aside">${LANGUAGES[language].name} · ${problem.name} · <a href="#files">All files</a></p>
    </header>
    <p class="summary ${summary.tone}">${badgeView(summary)} ${unbroken(summary.text)} ${calledText(checked)}</p>
    <div class="halves">
      ${steps.length > 0 ? html`<div class="card help">${steps}</div>` : nothing}
      ${code ? html`<div class="card listing" ${ref(listing)} role="group" aria-label="The code of ${file}" tabindex="0">${listingView(code, language, wrongLineOf(checked))}</div>` : nothing}
    </div>
  </article>`;
}

function stepView(title: string, content: unknown) {
  return html`<div class="step"><h3>${title}</h3>${content}</div>`;
}

function lineStep(view: ProblemView, checked: CheckedFile, onLine: ReplayPlayer['onLine']) {
  const { verdict, finding, replay, code, language } = checked;
  const lessons = lessonsOf(verdict, finding);
  if (!replay && lessons.length === 0) return undefined;
  const player = createRef<ReplayPlayer>();
  const lead = finding
    ? html`<p class="lead finding">${sentenceView(finding.sentence)}</p>`
    : html`<p class="lead">We could not tell which line goes wrong first. Step through the code beside the right search to see where they differ.</p>`;
  const replayView = html`${lead}
    <checker-replay ${ref(player)} .replay=${replay} .finding=${finding} .code=${code} .language=${language}
      .view=${view} .onLine=${onLine}></checker-replay>
    ${finding ? html`<div class="row links">${smallButton('Back to the wrong step', () => player.value?.returnToFinding(), 'quiet')}</div>` : nothing}`;
  const title = verdict.kind === 'slow' ? 'Where the time goes' : 'Where it goes wrong';
  return stepView(replay ? title : 'The mistake', [
    replay ? replayView : nothing,
    lessons.length > 0
      ? html`<div class="lesson">
          ${lessons.map(({ title, text }) => html`<h4>${title}</h4><p>${text}</p>`)}
          <p class="aside">${evidenceText(verdict)}</p>
        </div>`
      : nothing,
  ]);
}

function fixStep(checked: CheckedFile) {
  const fix = fixOf(checked);
  const plain = (code: string) => code.replaceAll('\r', '');
  return (
    checked.fix &&
    stepView('The fix', [
      html`<p class="lead">${sentenceView(fixText(checked.fix))}</p>`,
      fix &&
        html`${diffView(plain(checked.code), plain(fix.code))}<p class="aside">${proofText(fix)}</p>`,
    ])
  );
}
