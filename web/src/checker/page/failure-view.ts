// An input that a solution fails on, as the page and the command's report both show it.

import { html } from 'lit';
import { differences } from '../../judge/check/differences.ts';
import { tablesView } from './table-view.ts';
import '../../common/copy-button.ts';
import { sizeText } from '../../engine/grid.ts';
import type { TrialResult } from '../../judge/check/trial-result.ts';
import type { Verdict } from '../../judge/check/verdict.ts';
import '../../player/index.ts';
import { testCaseOf } from '../../problems/input.ts';
import type { Problem } from '../../problems/problem.ts';
import type { ProblemView } from '../../problems/view.ts';

export interface FailureSubject {
  view: ProblemView;
  problem: Problem;
  verdict: Verdict;
}

/** The right path, both answers and the test case. `link` follows the last sentence. */
export function failureView(
  { view, problem, verdict }: FailureSubject,
  failure: TrialResult,
  link?: unknown,
) {
  const testCase = testCaseOf(failure, problem.signature);
  const wrong = differences(failure);
  const answers = wrong?.length
    ? tablesView(failure, problem.signature.grid.name, wrong)
    : html`<ringwalk-player .timeline=${view.timelineOf(failure)} .silent=${true} position="end" views="none" controls="none"></ringwalk-player>
      ${answersView(failure)}`;
  return html`<div class="failure">
    ${answers}
    <div class="test-case">
      <pre tabindex="0">${testCase}</pre>
      <ringwalk-copy label="Copy LeetCode test case" caption="Copy" look="quiet" selects="pre" .text=${testCase}></ringwalk-copy>
    </div>
    <p class="aside">${originOf(verdict)} ${link}</p>
  </div>`;
}

function answersView({ expected, outcome, pathFlaw }: TrialResult) {
  const answer =
    outcome.kind === 'answer'
      ? outcome.answer
      : { error: 'an error', slow: 'no answer' }[outcome.kind];
  const isTable = typeof expected === 'string';
  const flaw = pathFlaw
    ? 'a wrong path'
    : isTable && outcome.kind === 'answer' && outcome.rows?.length && 'the wrong shape';
  const [yours, right] = [flaw || answer, isTable ? 'the numbers shown' : expected];
  return html`<dl>
    <div class="yours ${typeof yours}"><dt>Yours</dt><dd>${yours}</dd></div>
    <div class="right ${typeof right}"><dt>Right</dt><dd>${right}</dd></div>
  </dl>`;
}

function originOf(verdict: Verdict): string {
  if (verdict.kind !== 'failed') return '';
  const { isSmallest, shrunkFrom, cause } = verdict;
  if (cause.kind === 'state') return 'It fails only after other grids.';
  if (cause.kind === 'unsteady') return 'It does not fail every time.';
  if (isSmallest) return 'No smaller grid fails: we tried them all.';
  const origin = shrunkFrom ? `Shrunk from ${sizeText(shrunkFrom)}. ` : '';
  return `${origin}This is the smallest failing grid we found.`;
}
