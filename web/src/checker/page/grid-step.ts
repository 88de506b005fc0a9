// The first step of the help: the grid that a solution fails on.

import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import '../../common/copy-button.ts';
import { sizeText } from '../../engine/grid.ts';
import { RULE_OPTIONS, resolveQuery } from '../../engine/query.ts';
import { toLeetCode } from '../../formats/write.ts';
import '../../player/index.ts';
import type { TrialResult } from '../../judge/check/trial-result.ts';
import type { Failed } from '../../judge/check/verdict.ts';
import { playgroundLink } from '../../share/link.ts';
import type { Report } from './report.ts';

export function gridStep(report: Report, failure: TrialResult) {
  return guard([failure], () => gridView(report, failure));
}

/** The right path, both answers, and ways to take the grid along. */
function gridView(
  { trialSet, verdict }: Report,
  { grid, expected, outcome, pathFlaw }: TrialResult,
) {
  const options = RULE_OPTIONS[trialSet.mistakeRules ?? 'four'];
  const testCase = toLeetCode(grid);
  const answer =
    outcome.kind === 'answer'
      ? outcome.answer
      : { error: 'an error', slow: 'no answer' }[outcome.kind];
  const yours = pathFlaw ? 'a wrong path' : answer;
  const link = playgroundLink({ source: grid, ...resolveQuery(grid, options) }).then(
    (address) => address && html`<a href=${address}>Open in the playground</a>`,
  );
  return html`<div class="failure">
    <ringwalk-player .grid=${grid} .moves=${options.moves} .silent=${true} position="end" views="none" controls="none"></ringwalk-player>
    <dl>
      <div class="yours ${typeof yours}"><dt>Yours</dt><dd>${yours}</dd></div>
      <div class="right"><dt>Right</dt><dd>${expected}</dd></div>
    </dl>
    <div class="test-case">
      <pre id="test-case" tabindex="0">${testCase}</pre>
      <ringwalk-copy label="Copy LeetCode test case" caption="Copy" look="quiet" selects="#test-case" .text=${testCase}></ringwalk-copy>
    </div>
    <p class="aside">${verdict.kind === 'failed' ? originOf(verdict) : nothing} ${until(link)}</p>
  </div>`;
}

function originOf({ isSmallest, shrunkFrom, cause }: Failed): string {
  if (cause.kind === 'state') return 'It fails only after other grids.';
  if (cause.kind === 'unsteady') return 'It does not fail every time.';
  if (isSmallest) return 'No smaller grid fails: we tried them all.';
  const origin = shrunkFrom ? `Shrunk from ${sizeText(shrunkFrom)}. ` : '';
  return `${origin}This is the smallest failing grid we found.`;
}
