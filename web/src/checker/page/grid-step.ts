// The first step of the help: the grid that a solution fails on.

import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { resolveQuery } from '../../engine/query.ts';
import type { TrialResult } from '../../judge/check/trial-result.ts';
import type { Input } from '../../problems/input.ts';
import type { Problem } from '../../problems/problem.ts';
import { inputText } from '../../problems/read-input.ts';
import { playgroundLink } from '../../share/link.ts';
import { problemLink } from '../../share/problem-link.ts';
import { failureView } from './failure-view.ts';
import type { Report } from './report.ts';

export function gridStep({ view, trialSet: { problem }, verdict }: Report, failure: TrialResult) {
  return guard([failure], () =>
    failureView({ view, problem, verdict }, failure, until(linkView(problem, failure))),
  );
}

/** Links to a page that plays the right search on this input, unless it is too large for a link. */
async function linkView(problem: Problem, input: Input) {
  const { id, textbookMoves: moves } = problem;
  const { grid } = input;
  const address = await (moves
    ? playgroundLink({ source: grid, ...resolveQuery(grid, { moves }) })
    : problemLink({ problem: id, input: inputText(problem, input) }));
  const label = moves ? 'Open in the playground' : 'Step through the right search';
  return address && html`<a href=${address}>${label}</a>`;
}
