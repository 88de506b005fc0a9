import { html, nothing } from 'lit';
import { until } from 'lit/directives/until.js';
import '../../common/copy-button.ts';
import { sizeText } from '../../engine/grid.ts';
import { RULE_OPTIONS, resolveQuery } from '../../engine/query.ts';
import { WRITERS } from '../../formats/write.ts';
import type { PlayerElement, StepDetail } from '../../player/element.ts';
import '../../player/index.ts';
import { linkTo } from '../../share/link.ts';
import type { TrialResult } from '../judge/trial-result.ts';
import type { Failed } from '../judge/verdict.ts';
import type { Report } from './report.ts';

/** The grid that a solution failed on: both answers, the right search, and ways to take it along. */
export function gridView({ problem, verdict }: Report, { grid, length, outcome }: TrialResult) {
  const options = RULE_OPTIONS[problem];
  const testCase = WRITERS.leetcode.write(grid).replace(/\s/g, '');
  const yours =
    outcome.kind === 'answer'
      ? outcome.answer
      : { error: 'an error', slow: 'no answer' }[outcome.kind];
  const link = linkTo('playground.html', { source: grid, ...resolveQuery(grid, options) }).then(
    (address) =>
      address && html`<a class="button small" href=${address}>Open in the playground</a>`,
  );
  return html`<section class="card failure" aria-label="The grid">
    <div class="facts">
      <dl>
        <div class="yours ${typeof yours}"><dt>Yours</dt><dd>${yours}</dd></div>
        <div class="right"><dt>Right</dt><dd>${length}</dd></div>
      </dl>
      ${verdict.kind === 'failed' ? html`<p class="aside">${originOf(verdict)}</p>` : nothing}
      <pre id="test-case" tabindex="0">${testCase}</pre>
      <ringwalk-copy label="Copy LeetCode test case" selects="#test-case" .text=${testCase}></ringwalk-copy>
      ${until(link)}
    </div>
    <ringwalk-player .grid=${grid} .moves=${options.moves} .silent=${true} position="end" views="caption" controls="basic" grain="cell" @ringwalk-step=${speak}></ringwalk-player>
    <p class="visually-hidden" aria-live="polite"></p>
  </section>`;
}

/** The player is silent, so that it does not talk over the verdict. This speaks once it is used. */
function speak({ currentTarget, detail }: CustomEvent<StepDetail>): void {
  const player = currentTarget as PlayerElement;
  if (player.playing || !player.matches(':focus-within')) return;
  (player.nextElementSibling as Element).textContent = detail.caption;
}

function originOf({ isSmallest, shrunkFrom, cause }: Failed): string {
  if (cause.kind === 'state') return 'It fails only after other grids.';
  if (cause.kind === 'unsteady') return 'It does not fail every time.';
  const origin = shrunkFrom ? `Shrunk from ${sizeText(shrunkFrom)}. ` : '';
  return isSmallest
    ? `${origin}The smallest size that fails: every grid with fewer cells was tried.`
    : `${origin}No smaller grid that fails was found, but not all were tried.`;
}
