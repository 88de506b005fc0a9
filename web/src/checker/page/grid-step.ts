// The first step of the help: the grid that a solution fails on.

import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { RULE_OPTIONS, resolveQuery } from '../../engine/query.ts';
import type { TrialResult } from '../../judge/check/trial-result.ts';
import { playgroundLink } from '../../share/link.ts';
import { failureView } from './failure-view.ts';
import type { Report } from './report.ts';

export function gridStep({ engine, trialSet, verdict }: Report, failure: TrialResult) {
  const { problem, mistakeRules } = trialSet;
  const { grid } = failure;
  return guard([failure], () => {
    const query = mistakeRules && resolveQuery(grid, RULE_OPTIONS[mistakeRules]);
    const link =
      query &&
      playgroundLink({ source: grid, ...query }).then(
        (address) => address && html`<a href=${address}>Open in the playground</a>`,
      );
    return failureView({ engine, problem, verdict }, failure, until(link));
  });
}
