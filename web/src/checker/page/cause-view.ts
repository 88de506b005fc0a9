import { html, nothing } from 'lit';
import { allOf, grouped } from '../../common/format.ts';
import { compare } from '../comparison/comparison.ts';
import { comparisonView } from '../comparison/view.ts';
import { MISTAKES } from '../judge/catalogue.ts';
import type { MistakeMatch } from '../judge/match-mistakes.ts';
import { answerOf } from '../judge/trial-result.ts';
import type { Failed } from '../judge/verdict.ts';
import { fixView } from './mistake-view.ts';
import type { Report } from './report.ts';

/** Two boards side by side can be read up to about this size. */
const MOST_CELLS_COMPARED = 16 * 16;

export function causeView(report: Report, verdict: Failed) {
  const { cause, failure } = verdict;
  const card = (title: string, text: unknown) =>
    html`<section class="card"><h3>${title}</h3><p>${text}</p></section>`;
  switch (cause.kind) {
    case 'named':
      return namedView(report, verdict, cause);
    case 'state':
      return card(
        'Something is kept between calls',
        `Alone, this grid gets the right answer. It fails after other grids, so a queue, a set or a
        best-so-far outlives its call, as it would on LeetCode. Look for a global variable, a class
        attribute, a cache or a default argument, and make it inside the function.`,
      );
    case 'unsteady':
      return card(
        'The answer varies',
        'The same grid gets different answers at different times. Does the code draw random numbers, or look at the clock?',
      );
    case 'contradicted':
      return nothing;
    case 'outOfTime':
      return card(
        'Time ran out',
        'Too few grids were tried in the time allowed to compare your code with the usual mistakes. This device may be slow or busy, or the code may be slow on other grids. The failure itself is real.',
      );
    case 'unknown':
      if (failure.outcome.kind === 'error' || failure.pathFlaw) return nothing;
      return card(
        'The cause is not known',
        typeof answerOf(failure) === 'string'
          ? `Your function returned ${answerOf(failure)}. It must return the length as a number, or -1: printing it is not enough.`
          : html`None of <a href="#gallery">the usual mistakes</a> gives the same answers as your code.
            Step through the right search above, and print your own queue to compare.`,
      );
  }
}

function namedView(
  report: Report,
  { tried, failure }: Failed,
  { mistakes, missing, variation }: MistakeMatch,
) {
  const { engine, problem, language, recheck } = report;
  const answer = answerOf(failure);
  const noPath = mistakes.includes('no-path') ? answer : -1;
  const comparison =
    failure.grid.cells.length <= MOST_CELLS_COMPARED &&
    compare(engine, problem, failure.grid, variation, noPath);
  // A shortcut for one cell has no search to show.
  const isFaithful =
    comparison &&
    (answer === undefined ? failure.grid.cells.length > 1 : comparison.mistakenAnswer === answer);
  const other = problem === 'eight' ? 'four' : 'eight';
  const suitsOther = mistakes.includes('four-directions') || mistakes.includes('diagonals');
  return html`<section class="card cause">
    ${mistakes.map(
      (
        name,
      ) => html`<h3>${MISTAKES[name].title}${name === 'direction-missing' ? `: ${allOf(missing)}` : ''}</h3>
        <p>${MISTAKES[name].explanation}</p>`,
    )}
    ${isFaithful ? comparisonView(comparison) : nothing}
    ${isFaithful && answer === undefined ? html`<p class="aside">Where this search meets an index out of range, it goes on. Yours stops there with its error.</p>` : nothing}
    ${fixView(mistakes, problem, language)}
    <p class="aside">
      Judged by behaviour: a search with ${mistakes.length > 1 ? 'these mistakes' : 'this mistake'}
      agrees with your code over the ${grouped(tried)} grids tried.
    </p>
    ${
      suitsOther
        ? html`<button type="button" class="button small" @click=${() => recheck({ problem: other })}>My problem has ${other} moves</button>`
        : nothing
    }
  </section>`;
}
