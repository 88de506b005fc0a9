// The general lesson behind a failure.

import { html, nothing } from 'lit';
import { allOf, grouped } from '../../common/format.ts';
import { MISTAKES } from '../../judge/check/catalogue.ts';
import type { MistakeMatch } from '../../judge/check/match-mistakes.ts';
import { answerOf } from '../../judge/check/trial-result.ts';
import type { Investigation } from '../../judge/diagnosis/investigate.ts';
import { smallButton } from './buttons.ts';
import type { Report } from './report.ts';

export function causeView(report: Report, { verdict, finding }: Investigation) {
  if (verdict.kind !== 'failed') return nothing;
  const { cause, failure, tried } = verdict;
  const lesson = (title: string, text: string) =>
    html`<div class="lesson"><h4>${title}</h4><p>${text}</p></div>`;
  switch (cause.kind) {
    case 'named':
      return namedView(report, cause, tried);
    case 'state':
      return lesson(
        'Something is kept between calls',
        `This grid gets the right answer on its own, and fails after other grids, as it would on
        LeetCode. Look for a global variable, a class attribute, a cache or a default argument, and
        create it inside the function instead.`,
      );
    case 'unsteady':
      return lesson(
        'The answer changes from run to run',
        'Your code gives different answers for the same grid. Does it use random numbers or the clock?',
      );
    case 'outOfTime':
      return html`<p class="aside">Time ran out before we could compare your answers with the common
        mistakes. This device may be slow or busy, or your code may be slow on other grids.</p>`;
  }
  if (finding || failure.pathFlaw || typeof answerOf(failure) !== 'string') return nothing;
  return lesson(
    'The answer must be a number',
    `Your function returned ${answerOf(failure)}. It must return the length, or -1. Printing it is not enough.`,
  );
}

function namedView(
  { problem, recheck }: Report,
  { mistakes, missing }: MistakeMatch,
  tried: number,
) {
  const [other, moves] = problem === 'four' ? ['1091', 'eight'] : ['four', 'four'];
  const suitsOther = mistakes.includes('four-directions') || mistakes.includes('diagonals');
  return html`<div class="lesson">
    ${mistakes.map(
      (
        name,
      ) => html`<h4>${MISTAKES[name].title}${name === 'direction-missing' ? `: ${allOf(missing)}` : ''}</h4>
        <p>${MISTAKES[name].explanation} <a href="#${name}">See an example</a>.</p>`,
    )}
    <p class="aside">
      A search with ${mistakes.length > 1 ? 'these common mistakes' : 'this common mistake'} behaves
      like your code on the ${grouped(tried)} grids we tried.
    </p>
    ${suitsOther ? smallButton(`My problem has ${moves} moves`, () => recheck({ problem: other })) : nothing}
  </div>`;
}
