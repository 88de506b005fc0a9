// The general lesson behind a failure.

import { html, nothing } from 'lit';
import { smallButton } from '../../common/elements.ts';
import type { MistakeName } from '../../judge/check/catalogue.ts';
import { evidenceText, type Lesson, lessonsOf } from '../../judge/check/lessons.ts';
import type { Investigation } from '../../judge/diagnosis/investigate.ts';
import type { Report } from './report.ts';

export function causeView(report: Report, { verdict, finding }: Investigation) {
  if (verdict.kind !== 'failed') return nothing;
  const { cause } = verdict;
  if (cause.kind === 'outOfTime') {
    return html`<p class="aside">Time ran out before we could compare your answers with the common
      mistakes. This device may be slow or busy, or your code may be slow on other grids.</p>`;
  }
  const lessons = lessonsOf(verdict, finding);
  if (lessons.length === 0) return nothing;
  return html`<div class="lesson">
    ${lessons.map(lessonView)}
    ${cause.kind === 'named' ? html`<p class="aside">${evidenceText(verdict)}</p>${otherMovesButton(report, cause.mistakes)}` : nothing}
  </div>`;
}

function lessonView({ title, text, mistake }: Lesson) {
  const example = mistake && html` <a href="#${mistake}">See an example</a>.`;
  return html`<h4>${title}</h4><p>${text}${example}</p>`;
}

function otherMovesButton({ problem, recheck }: Report, mistakes: MistakeName[]) {
  const [other, moves] = problem === 'four' ? ['1091', 'eight'] : ['four', 'four'];
  const suitsOther = mistakes.includes('four-directions') || mistakes.includes('diagonals');
  return suitsOther
    ? smallButton(`My problem has ${moves} moves`, () => recheck({ problem: other }))
    : nothing;
}
