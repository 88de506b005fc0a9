// The second step of the help: the line where the run first went wrong, and the run itself.

import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { smallButton } from '../../common/elements.ts';
import { sizeText } from '../../engine/grid.ts';
import { errorLineOf } from '../../judge/check/summary.ts';
import { inputOf, isAnswer } from '../../judge/check/trial-result.ts';
import type { Replay } from '../../judge/replay/replay.ts';
import type { Input } from '../../problems/input.ts';
import { bringIntoView } from './attention.ts';
import { causeView } from './cause-view.ts';
import { sentenceView } from './code-views.ts';
import { loadWatching } from './help.ts';
import type { HelpContext } from './help-view.ts';

export function lineStep(context: HelpContext) {
  const { report, help, editorCode } = context;
  const { investigation, ownRun, showsReplay, showsLine } = help.state;
  const { isTracing, traceError } = help.activity;
  const lead = leadText(context);
  const run = ownRun ?? investigation;
  const finding = showsLine ? run?.finding : undefined;
  const hasFailed = report.verdict.kind !== 'passed';
  const canPoint = !showsLine && (run ? run.finding !== undefined : hasFailed);
  const canWatch = !showsReplay && (!run || run.replay !== undefined);
  const line = finding?.line ?? (ownRun ? undefined : errorLineOf(report.verdict));
  const showLine = () => help.show({ showsReplay: true, showsLine: true });
  const showReplay = () => help.show({ showsReplay: true });
  // The sentence is read when the focus moves to it, and announced only if it arrives after that.
  const isAwaited = document.activeElement?.matches('#line-step > .lead');
  // With no line to hold back, there is nothing to give away.
  const tellsCause = investigation && !ownRun && (showsLine || !investigation.finding);
  return html`
    <p class="lead ${lead === finding?.sentence ? 'finding' : ''}" tabindex="-1" aria-live=${isAwaited ? 'polite' : 'off'}>${sentenceView(lead)}</p>
    <div class="row">
      ${canPoint ? revealButton(report.verdict.kind === 'failed' && !line ? 'Show me the line' : 'Show me why', showLine, 'primary') : nothing}
      ${canWatch ? revealButton('Watch my code', showReplay, canPoint ? '' : 'primary') : nothing}
      ${showsReplay && !run && !isTracing ? revealButton(traceError ? 'Try again' : 'Watch my code', showReplay) : nothing}
      ${line && !showsReplay && editorCode === report.code ? smallButton(`Go to line ${line}`, () => report.goToLine(line), 'quiet') : nothing}
    </div>
    ${showsReplay && investigation?.replay ? watchView(context, run?.replay, line) : nothing}
    ${tellsCause ? guard([investigation], () => causeView(report, investigation)) : nothing}
  `;
}

/** Does something that changes the replay, and scrolls so that it will be in view. */
function revealing(act: () => void): void {
  act();
  bringIntoView('#line-step > .lead', 'start');
}

function revealButton(label: string, act: () => void, look?: Parameters<typeof smallButton>[2]) {
  return smallButton(label, () => revealing(act), look);
}

function leadText({ report, help }: HelpContext): string {
  const { investigation, ownRun, showsReplay, showsLine } = help.state;
  const { isTracing, traceError, isPickingGrid } = help.activity;
  const { kind } = report.verdict;
  const run = ownRun ?? investigation;
  if (isPickingGrid) return 'Draw or paste a grid to watch your code on.';
  if (showsReplay && isTracing) return 'Running your code line by line…';
  if (showsReplay && traceError) return `We could not run your code line by line (${traceError}).`;
  if (run && !run.replay) return 'We could not follow this code line by line.';
  if (run?.finding && showsLine) return run.finding.sentence;
  if (run?.replay && (ownRun || (showsReplay && kind === 'passed'))) return outcomeText(run.replay);
  if (kind === 'passed') return 'Step through your code line by line, on any small grid you like.';
  if (run?.replay && !run.finding) return noFindingText(kind === 'slow', run.replay);
  if (showsReplay) return 'Step through your code, and see if you can spot it.';
  return 'Want to find it yourself? Watch your code first.';
}

function noFindingText(isSlow: boolean, { recording }: Replay): string {
  if (isSlow && recording.end) {
    return 'We saw no wasted work in your code on a small grid. This device may just be slow or busy.';
  }
  const unknown = isSlow ? 'where the time goes' : 'which line goes wrong first';
  return `We could not tell ${unknown}. Watch your code beside the right search to see where they differ.`;
}

function outcomeText({ grid, expected, recording: { end } }: Replay): string {
  const where = `On this ${sizeText(grid)} grid`;
  const right = typeof expected === 'number' ? `${expected}` : 'the one in the right search';
  if (end?.kind !== 'answer') {
    return `${where} the right answer is ${right}${end?.kind === 'error' ? ', but your code stops with an error' : ''}.`;
  }
  if (isAnswer(end, expected)) {
    return `${where} your code returns ${end.rows ? 'the right table' : `${right}, which is right`}.`;
  }
  if (typeof expected !== 'number') return `${where} your code does not return the right table.`;
  return `${where} ${end.rows ? '' : `your code returns ${end.answer}, but `}the right answer is ${right}.`;
}

/** The picker is only hidden while the replay shows, so that it keeps what the reader drew. */
function watchView(
  { report, help, editorCode, onLine, place, onPlace }: HelpContext,
  replay: Replay | undefined,
  line?: number,
) {
  const { investigation, ownRun, showsLine } = help.state;
  const { isPickingGrid = false, isTracing } = help.activity;
  const { engine, trialSet, view, code, language, verdict } = report;
  const finding = showsLine ? (ownRun ?? investigation)?.finding : undefined;
  const picked = (grid?: Input) =>
    revealing(() => (grid ? help.watchOn(grid) : help.pickGrid(false)));
  const isEdited = editorCode !== code;
  // After a reload the replay comes from the history, and its elements have not been loaded yet.
  void loadWatching();
  return html`
    ${
      replay && !isPickingGrid
        ? html`<checker-replay .replay=${replay} .finding=${finding} .code=${code}
            .language=${language} .view=${view} .onLine=${onLine} .place=${place} .onPlace=${onPlace}></checker-replay>`
        : nothing
    }
    <checker-grid-picker ?hidden=${!isPickingGrid} .engine=${engine} .problem=${trialSet.problem} .view=${view}
      .initial=${help.state.ownGrid ?? (replay && inputOf(replay))} .done=${picked}></checker-grid-picker>
    ${isEdited && !isPickingGrid ? html`<p class="aside">This replay shows your code as it was at the last check.</p>` : nothing}
    <div class="row links" ?hidden=${isPickingGrid}>
      ${finding ? revealButton('Back to the wrong step', () => document.querySelector('checker-replay')?.returnToFinding(), 'quiet') : nothing}
      ${line && !isEdited ? smallButton(`Go to line ${line}`, () => report.goToLine(line), 'quiet') : nothing}
      ${isTracing ? nothing : revealButton('Try another grid', () => help.pickGrid(true), 'quiet')}
      ${ownRun && verdict.kind !== 'passed' ? revealButton('Back to the first grid', () => help.watchOn(undefined), 'quiet') : nothing}
    </div>
  `;
}
