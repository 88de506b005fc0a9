import { html, nothing, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { allOf } from '../../common/format.ts';
import type { Engine } from '../../engine/wasm.ts';
import { errorLineOf, type Summary, summaryOf } from '../../judge/check/summary.ts';
import { problemWithId } from '../../problems/index.ts';
import { loadTrialSet } from '../../problems/trial-set.ts';
import { loadView } from '../../problems/view.ts';
import type { CurrentLine, ReplayPlace } from '../watch/replay-player.ts';
import { bringIntoView, keepingFocus } from './attention.ts';
import { unbroken } from './code-views.ts';
import { detailsView } from './details-view.ts';
import { changedParts } from './draft.ts';
import { element } from './element.ts';
import { Help, type HelpState } from './help.ts';
import { type LastCheck, writeLastCheck } from './last-check.ts';
import type { LineMark } from './line-marks.ts';
import type { CheckedDraft, FormActions, Report } from './report.ts';
import type { Sandboxes } from './sandboxes.ts';
import { toneIcon } from './tone-icon.ts';

/** Safari allows only a few writes to the history a second, so the place waits until steps pause. */
const SAVE_PLACE_AFTER_MS = 600;

/** The half of the page that answers: first the progress, then the verdict and the help. */
export class ResultPanel {
  readonly #engine: Engine;
  readonly #sandboxes: Sandboxes;
  readonly #form: FormActions;
  readonly #verdict = element('verdict');
  readonly #progress = element<HTMLProgressElement>('progress');
  readonly #details = element('details');
  #shown?: { checked: CheckedDraft; report: Report; help: Help };
  #savedState?: HelpState;
  #currentLine?: CurrentLine;
  #place?: ReplayPlace;
  #placeTimer?: ReturnType<typeof setTimeout>;
  /** The reader's own grid for each problem outlasts a new check. */
  readonly #ownGrids = new Map<string, HelpState['ownGrid']>();

  constructor(engine: Engine, sandboxes: Sandboxes, form: FormActions) {
    this.#engine = engine;
    this.#sandboxes = sandboxes;
    this.#form = form;
    // A link within the page makes a new entry in the history.
    addEventListener('popstate', () => this.#save());
  }

  /** `share` runs from 0 to 1. Without it, the bar only shows that work is going on. */
  showProgress(heading: string, text: string, share?: number): void {
    this.showMessage({ tone: 'plain', heading, text });
    this.#progress.hidden = false;
    if (share === undefined) this.#progress.removeAttribute('value');
    else this.#progress.value = share;
  }

  showMessage(summary: Summary): void {
    this.#showSummary(summary);
    if (!this.#shown) return;
    this.#sandboxes.cancel();
    this.#ownGrids.set(this.#shown.checked.problem, this.#shown.help.state.ownGrid);
    this.#shown = undefined;
    this.#save();
    this.#form.markLines([]);
    render(nothing, this.#details);
  }

  /** `restored` is the check from before a reload. With it, no code runs until the reader asks. */
  async showVerdict(checked: CheckedDraft, restored?: LastCheck): Promise<void> {
    const engine = this.#engine;
    const problem = problemWithId(checked.problem);
    const [trialSet, view] = await Promise.all([
      loadTrialSet(engine, problem),
      loadView(engine, problem),
    ]);
    const report = { ...checked, ...this.#form, engine, trialSet, view };
    const help = new Help(
      this.#sandboxes,
      report,
      restored?.help ?? { ownGrid: this.#ownGrids.get(problem.id) },
    );
    this.#shown = { checked, help, report };
    this.#savedState = restored?.help;
    this.#place = restored?.place;
    this.#currentLine = undefined;
    help.onChange = () => this.update();
    if (!restored) void help.start();
    this.update();
  }

  /**
   * Shows the verdict only beside the draft that it is about. The help with a failure stays after
   * an edit, since the reader needs it to fix the code.
   */
  update(): void {
    if (!this.#shown) return;
    const { report, help } = this.#shown;
    const draft = this.#form.draft();
    const changed = changedParts(report, draft);
    const hasPassed = report.verdict.kind === 'passed';
    const text = `You have changed the ${allOf(changed)} since the last check. Press Check to try it again.`;
    const outdated: Summary = {
      tone: 'plain',
      heading: 'Not checked yet',
      text: hasPassed ? text : `${text} Below is what the last check found.`,
    };
    this.#showSummary(changed.length > 0 ? outdated : summaryOf(report));
    this.#details.hidden = hasPassed && changed.length > 0;
    const view = detailsView({
      report,
      help,
      editorCode: draft.code,
      onLine: this.#onLine,
      place: this.#place,
      onPlace: this.#onPlace,
    });
    keepingFocus(() => render(keyed(report, view), this.#details));
    this.#markLines();
    if (help.state !== this.#savedState) this.#save();
  }

  /** On a narrow screen the verdict is below the editor. */
  reveal(): void {
    bringIntoView('#verdict', 'nearest');
  }

  readonly #onLine = (current: CurrentLine | undefined): void => {
    this.#currentLine = current;
    this.#markLines();
  };

  readonly #onPlace = (place: ReplayPlace | undefined): void => {
    if (JSON.stringify(place) === JSON.stringify(this.#place)) return;
    this.#place = place;
    clearTimeout(this.#placeTimer);
    this.#placeTimer = setTimeout(() => this.#save(), SAVE_PLACE_AFTER_MS);
  };

  #markLines(): void {
    if (!this.#shown) return;
    const { code, verdict } = this.#shown.report;
    const { fix, showsReplay } = this.#shown.help.state;
    const current = this.#currentLine;
    const errorLine = showsReplay ? undefined : errorLineOf(verdict);
    const marks: LineMark[] = [];
    if (current)
      marks.push({ code, line: current.line, kind: current.isWrong ? 'fault' : 'current' });
    if (errorLine) marks.push({ code, line: errorLine, kind: 'fault' });
    if (fix?.kind === 'fixed')
      marks.push({ code: fix.fix.code, line: fix.fix.line, kind: 'fixed' });
    this.#form.markLines(marks);
  }

  #save(): void {
    const shown = this.#shown;
    this.#savedState = shown?.help.state;
    writeLastCheck(shown && { checked: shown.checked, help: shown.help.state, place: this.#place });
  }

  #showSummary({ tone, heading, text }: Summary): void {
    element('intro').hidden = true;
    this.#progress.hidden = true;
    this.#verdict.className = tone;
    render(
      html`<p class="heading">${heading}${toneIcon(tone)}</p> <p>${unbroken(text)}</p>`,
      this.#verdict,
    );
  }
}
