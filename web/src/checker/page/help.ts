import { messageOf } from '../../engine/errors.ts';
import type { Investigation } from '../../judge/diagnosis/investigate.ts';
import type { FixProgress, FixResult } from '../../judge/fix/types.ts';
import { LANGUAGES } from '../../judge/languages/index.ts';
import type { Submission } from '../../judge/run/results.ts';
import type { Sandbox } from '../../judge/run/sandbox.ts';
import type { Input } from '../../problems/input.ts';
import type { Report } from './report.ts';
import { type Sandboxes, wasCancelled } from './sandboxes.ts';

/** Milliseconds for the search for a fix when the reader asks it to try for longer. */
const LONG_BUDGET = 120_000;
/** Milliseconds between redrawings of the search's progress. */
const PROGRESS_INTERVAL = 150;
const STARTING: FixProgress = { stage: 'searching', tried: 0, spent: 0 };

/** What was found out after a verdict, and how much of it the reader has asked to see. */
export interface HelpState {
  investigation?: Investigation;
  /** The run on a grid of the reader's own. It is shown in place of the investigation's. */
  ownRun?: Omit<Investigation, 'verdict'>;
  /** The last grid that the reader chose. The help for the next verdict starts with it too. */
  ownGrid?: Input;
  fix?: FixResult;
  showsReplay?: boolean;
  showsLine?: boolean;
  showsFix?: boolean;
}

/** What is going on, or why it broke off. None of it outlasts a reload. */
export interface HelpActivity {
  isTracing?: boolean;
  traceError?: string;
  /** Set while a fix is being looked for. */
  progress?: FixProgress;
  fixError?: string;
  isPickingGrid?: boolean;
}

export function loadWatching() {
  return import('../watch/index.ts');
}

/** Follows up one verdict: it traces the code, and then looks for a fix. */
export class Help {
  readonly #sandboxes: Sandboxes;
  readonly #report: Report;
  #progressShownAt = 0;
  /** It is replaced when it changes, never edited. */
  state: HelpState;
  activity: HelpActivity = {};
  onChange?: () => void;

  constructor(sandboxes: Sandboxes, report: Report, state: HelpState) {
    this.#sandboxes = sandboxes;
    this.#report = report;
    this.state = state;
  }

  get #submission(): Submission {
    const { code, entry, trialSet } = this.#report;
    return { code, entry, signature: trialSet.problem.signature };
  }

  async start(): Promise<void> {
    const { verdict, language } = this.#report;
    if (verdict.kind === 'unloaded' || LANGUAGES[language].runsElsewhere) return;
    await this.#trace(undefined, verdict.kind !== 'passed');
  }

  /** Reveals more of the help, and traces the code first if that has not been done. */
  show(parts: Pick<HelpState, 'showsReplay' | 'showsLine' | 'showsFix'>): void {
    this.#update(parts);
    const isMissing = !this.state.investigation && !this.activity.isTracing;
    if (parts.showsReplay && isMissing) void this.#trace();
  }

  pickGrid(isPickingGrid: boolean): void {
    this.#update({}, { isPickingGrid, traceError: undefined });
  }

  /** With no grid, it goes back to the run that the check chose. */
  watchOn(grid: Input | undefined): void {
    if (grid) void this.#trace(grid);
    else this.#update({ ownRun: undefined }, { traceError: undefined });
  }

  async findFix(): Promise<void> {
    const { language, trialSet, verdict } = this.#report;
    if (this.activity.isTracing) {
      // The trace goes on to the search when it is done.
      this.#update({}, { progress: STARTING });
      return;
    }
    const { finding } = this.state.investigation ?? {};
    const budget = this.state.fix?.kind === 'out-of-time' ? LONG_BUDGET : undefined;
    this.#update({}, { progress: STARTING, fixError: undefined });
    await this.#run(
      async (runner, signal) => {
        const { findFix } = await import('../../judge/fix/search.ts');
        const fix = await findFix({
          runner,
          language,
          problem: trialSet,
          submission: this.#submission,
          failing: verdict.kind === 'failed' ? [verdict.failure] : [],
          lines: finding && [finding.line, ...finding.relatedLines],
          budget,
          signal,
          onProgress: (progress) => signal.aborted || this.#showProgress(progress),
        });
        return { fix };
      },
      (fixError) => ({ progress: undefined, fixError }),
    );
  }

  stopFinding(): void {
    if (!this.activity.isTracing) this.#sandboxes.cancel();
    this.#update({}, { progress: undefined });
  }

  /** A search for a fix gives way to the trace, and begins again after it. */
  async #trace(grid?: Input, thenFindsFix = this.activity.progress !== undefined): Promise<void> {
    const { trialSet, verdict } = this.#report;
    const progress = thenFindsFix ? STARTING : undefined;
    this.#update(grid ? { ownGrid: grid } : {}, {
      isTracing: true,
      traceError: undefined,
      isPickingGrid: false,
      progress,
    });
    const hasEnded = await this.#run(
      async (runner) => {
        const [{ investigate, watch }] = await Promise.all([loadWatching(), runner.start()]);
        const setup = {
          runner,
          submission: this.#submission,
          tasks: trialSet.tasks,
        };
        return grid
          ? { ownRun: await watch(setup, grid) }
          : { investigation: await investigate(setup, verdict) };
      },
      (traceError) => ({ isTracing: false, traceError }),
    );
    if (hasEnded && this.activity.progress) await this.findFix();
  }

  /** Says whether the job ran to its end, with a result or with an error. */
  async #run(
    job: (runner: Sandbox, signal: AbortSignal) => Promise<HelpState>,
    ended: (error?: string) => HelpActivity,
  ): Promise<boolean> {
    try {
      this.#update(await this.#sandboxes.run(this.#report.language, job), ended());
    } catch (error) {
      if (wasCancelled(error)) return false;
      this.#update({}, ended(messageOf(error)));
    }
    return true;
  }

  #showProgress(progress: FixProgress): void {
    if (performance.now() - this.#progressShownAt < PROGRESS_INTERVAL) return;
    this.#progressShownAt = performance.now();
    this.#update({}, { progress });
  }

  #update(state: HelpState, activity: HelpActivity = {}): void {
    if (Object.keys(state).length > 0) this.state = { ...this.state, ...state };
    this.activity = { ...this.activity, ...activity };
    this.onChange?.();
  }
}
