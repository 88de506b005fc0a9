// The help after a verdict. It comes in steps, so that the reader can still find the mistake.

import { html, nothing } from 'lit';
import type { TrialResult } from '../../judge/check/trial-result.ts';
import type { CurrentLine, ReplayPlace } from '../watch/replay-player.ts';
import { fixStep } from './fix-step.ts';
import { gridStep } from './grid-step.ts';
import type { Help } from './help.ts';
import { lineStep } from './line-step.ts';
import type { Report } from './report.ts';
import { stepView } from './step-view.ts';

export interface HelpContext {
  report: Report;
  help: Help;
  /** The code that is in the editor now. */
  editorCode: string;
  onLine(current: CurrentLine | undefined): void;
  place?: ReplayPlace;
  onPlace(place: ReplayPlace | undefined): void;
}

/** `failure` is the grid to show. It is missing after "Passed", and if no one grid was too slow. */
export function helpView(context: HelpContext, failure?: TrialResult) {
  const { report, editorCode } = context;
  const { kind } = report.verdict;
  const steps =
    kind === 'passed'
      ? [stepView('line', 'See how it runs', lineStep(context))]
      : [
          failure ? stepView('grid', 'The grid', gridStep(report, failure)) : nothing,
          stepView(
            'line',
            kind === 'slow' ? 'Where the time goes' : 'Where it goes wrong',
            lineStep(context),
          ),
          stepView('fix', 'The fix', fixStep(context)),
        ];
  return html`<div class="card help ${kind} ${editorCode === report.code ? '' : 'outdated'}">${steps}</div>`;
}
