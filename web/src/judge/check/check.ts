import type { TrialRules } from '../../engine/mistakes.ts';
import { type Input, keyOf } from '../../problems/input.ts';
import type { Trial, TrialSet } from '../../problems/trial-set.ts';
import { isFatal, type LoadedSolution, type Submission } from '../run/results.ts';
import type { Runner } from '../run/runner.ts';
import type { MistakeMatch } from './match-mistakes.ts';
import { endedAlike, inputOf, isRight, ResultReader, type TrialResult } from './trial-result.ts';
import type { Failed, FailureCause, Verdict } from './verdict.ts';

/** Milliseconds after the first failure: for more evidence, and again for shrinking. */
const AFTER_FAILURE_LIMIT = 3000;
/** Once a grid has failed, larger ones than this add time and no evidence. */
export const EVIDENCE_CELLS = 30 * 30;
/** No mistake is named unless all the trials up to this size were tried. */
export const NAMING_CELLS = 8 * 8;
/** A search that recurses once for each ring may be right, and still too deep for a browser. */
const DEEP_LENGTH = 200;
const FAILURES_TO_SHRINK = 8;
const BATCH_GRIDS = 128;
const BATCH_CELLS = 20_000;

export type CheckProgress =
  { stage: 'trying'; done: number; total: number } | { stage: 'shrinking' | 'naming' };

export interface CheckSetup {
  runner: Runner;
  trialSet: TrialSet;
  submission: Submission;
  matchMistakes(rules: TrialRules, results: TrialResult[]): Promise<MistakeMatch | undefined>;
  onProgress?(progress: CheckProgress): void;
}

/** Tries a solution on every trial, then shrinks its first failure and looks for the cause. */
export async function check(setup: CheckSetup): Promise<Verdict> {
  const loaded = await setup.runner.load(setup.submission);
  return loaded.kind === 'ready' ? new Check(setup, loaded).run() : { kind: 'unloaded', loaded };
}

class Check {
  readonly #setup: CheckSetup;
  readonly #loaded: LoadedSolution;
  readonly #results: TrialResult[] = [];
  /** The runner must be loaded again before it is called. */
  #needsReload = false;
  readonly #reader: ResultReader;

  constructor(setup: CheckSetup, loaded: LoadedSolution) {
    this.#setup = setup;
    this.#loaded = loaded;
    this.#reader = new ResultReader(setup.trialSet);
  }

  async run(): Promise<Verdict> {
    const { runner, trialSet, onProgress } = this.#setup;
    const total = trialSet.trials.length;
    const seen = this.#results;
    const loaded = this.#loaded;
    let deadline = this.#setup.runner.now() + runner.language.totalLimit;

    for (let untried = trialSet.trials; untried.length > 0; ) {
      onProgress?.({ stage: 'trying', done: total - untried.length, total });
      if (this.#needsReload) {
        // Python may have to start anew, which is not the solution's time.
        const began = this.#setup.runner.now();
        await this.#reload({ withoutTests: false });
        deadline += this.#setup.runner.now() - began;
      }
      const batch = await this.#runBatch(untried.slice(0, BATCH_GRIDS));
      const tooDeep = batch.find(isTooDeep);
      seen.push(...batch.filter((one) => one !== tooDeep));
      untried = untried.slice(batch.length);
      if (tooDeep) untried = untried.filter(({ rings }) => rings < tooDeep.rings);

      const failure = batch.find((one) => one !== tooDeep && !isRight(one));
      if (failure && failure.outcome.kind !== 'slow') return this.#examineFailure(failure, untried);
      if (failure || (this.#setup.runner.now() > deadline && untried.length > 0)) {
        return { kind: 'slow', loaded, tried: seen.length, last: seen[seen.length - 1] };
      }
    }
    const tooDeep = total - seen.length;
    // A grid of a few rings shows more of what a print is for than one of a single cell.
    const printers = seen.filter(({ outcome }) => outcome.output !== '');
    const printing = printers.find(({ rings }) => rings >= 4) ?? printers[0];
    const { returnsPaths } = this.#reader;
    const largest = seen[seen.length - 1].grid;
    return { kind: 'passed', loaded, tried: seen.length, largest, tooDeep, printing, returnsPaths };
  }

  /** Gathers more results, makes sure that the failure repeats, shrinks it and names its cause. */
  async #examineFailure(first: TrialResult, untried: Trial[]): Promise<Failed> {
    const seen = this.#results;
    const before = seen.slice(0, seen.indexOf(first));
    const smallest = first.grid.cells.length <= this.#smallestCells;
    const failed = (cause: FailureCause, failure = first, more: Partial<Failed> = {}): Failed => ({
      kind: 'failed',
      loaded: this.#loaded,
      tried: seen.length,
      failure,
      isSmallest: smallest,
      cause,
      ...more,
    });
    if (isFatal(first.outcome)) return failed({ kind: 'unknown' });

    const more = untried.filter(({ grid }) => grid.cells.length <= EVIDENCE_CELLS);
    const evidence = await this.#runAll(more, this.#setup.runner.now() + AFTER_FAILURE_LIMIT);
    seen.push(...evidence);
    const isOutOfTime = !this.#needsReload || evidence.at(-1)?.outcome.kind === 'slow';
    const mayName = (untried[evidence.length]?.grid.cells.length ?? Infinity) > NAMING_CELLS;

    const alone = await this.#runAfresh([first]);
    if (!alone || !endedAlike(alone, first)) {
      return failed(await this.#whyAnswersDiffer(first, before), first, { isSmallest: false });
    }

    this.#setup.onProgress?.({ stage: 'shrinking' });
    const { from, failure } = await this.#shrink(first);
    const { length: cells } = failure.grid.cells;
    const details = {
      isSmallest: cells <= this.#smallestCells,
      shrunkFrom: cells < from.grid.cells.length ? from.grid : undefined,
    };
    const { mistakeRules } = this.#setup.trialSet;
    if (!mistakeRules) return failed({ kind: 'unknown' }, failure, details);
    if (!mayName) return failed({ kind: isOutOfTime ? 'outOfTime' : 'unknown' }, failure, details);

    this.#setup.onProgress?.({ stage: 'naming' });
    const match = await this.#setup.matchMistakes(
      mistakeRules,
      seen.filter(({ outcome }) => outcome.kind !== 'slow'),
    );
    return failed(match ? { kind: 'named', ...match } : { kind: 'unknown' }, failure, details);
  }

  /** Trials come smallest first, so a first failure of up to this size has no smaller one. */
  get #smallestCells(): number {
    return this.#setup.trialSet.completeUpTo + 1;
  }

  async #whyAnswersDiffer(first: TrialResult, before: TrialResult[]): Promise<FailureCause> {
    for (let round = 0; round < 3; round++) {
      const alone = await this.#runAfresh([first]);
      const replayed = await this.#runAfresh([...before, first], { withoutTests: false });
      if (!alone || !replayed) return { kind: 'unknown' };
      if (endedAlike(alone, first) || !endedAlike(replayed, first)) return { kind: 'unsteady' };
      if (!isRight(alone)) return { kind: 'unknown' };
    }
    return { kind: 'state', earlier: before.map(inputOf) };
  }

  /** Shrinks the first few failures of one kind, since some get stuck earlier than others. */
  async #shrink(first: TrialResult): Promise<{ from: TrialResult; failure: TrialResult }> {
    const unshrunk = { from: first, failure: first };
    if (first.grid.cells.length <= this.#setup.trialSet.completeUpTo) return unshrunk;
    const deadline = this.#setup.runner.now() + AFTER_FAILURE_LIMIT;
    const fails = (one: TrialResult) => !isRight(one) && one.outcome.kind === first.outcome.kind;
    const known = new Map(this.#results.map((one) => [keyOf(one), one]));
    let best = unshrunk;
    for (const from of this.#results.filter(fails).slice(0, FAILURES_TO_SHRINK)) {
      let failure = from;
      for (let next: TrialResult | undefined = from; next; ) {
        failure = next;
        next = await this.#simplerFailure(failure, fails, deadline, known);
      }
      if (sizeOf(failure) < sizeOf(best.failure)) best = { from, failure };
      if (best.failure.grid.cells.length <= this.#smallestCells) break;
    }
    // The grid that is shown must fail by itself, and not through the grids before it.
    const alone = await this.#runAfresh([best.failure]);
    return alone && endedAlike(alone, best.failure) ? best : unshrunk;
  }

  /** The first simpler input that still fails, or nothing if none does or the time is up. */
  async #simplerFailure(
    failure: Input,
    fails: (one: TrialResult) => boolean,
    deadline: number,
    known: Map<string, TrialResult>,
  ): Promise<TrialResult | undefined> {
    const { trialSet } = this.#setup;
    for (const input of trialSet.simplerThan(failure)) {
      if (this.#needsReload || this.#setup.runner.now() > deadline) break;
      let one = known.get(keyOf(input));
      if (!one) {
        [one] = await this.#runBatch([trialSet.trialOf(input)]);
        known.set(keyOf(input), one);
        this.#results.push(one);
      }
      if (fails(one)) return one;
    }
    return undefined;
  }

  /** Reloads the code, runs these trials, and returns the last one's result if it gets that far. */
  async #runAfresh(
    trials: Trial[],
    how = { withoutTests: true },
  ): Promise<TrialResult | undefined> {
    await this.#reload(how);
    const deadline = this.#setup.runner.now() + this.#setup.runner.language.totalLimit;
    return (await this.#runAll(trials, deadline))[trials.length - 1];
  }

  async #reload(how: { withoutTests: boolean }): Promise<void> {
    const loaded = await this.#setup.runner.load({ ...this.#setup.submission, ...how });
    this.#needsReload = loaded.kind !== 'ready';
  }

  async #runAll(trials: Trial[], deadline: number): Promise<TrialResult[]> {
    const seen: TrialResult[] = [];
    while (
      seen.length < trials.length &&
      !this.#needsReload &&
      this.#setup.runner.now() <= deadline
    ) {
      seen.push(...(await this.#runBatch(trials.slice(seen.length, seen.length + BATCH_GRIDS))));
    }
    return seen;
  }

  /** Runs the first few of these trials. */
  async #runBatch(trials: Trial[]): Promise<TrialResult[]> {
    const count = Math.max(1, BATCH_CELLS / trials[0].grid.cells.length);
    const outcomes = await this.#setup.runner.call(trials.slice(0, count).map(inputOf));
    this.#needsReload = outcomes.some(isFatal);
    return outcomes.map((outcome, index) => this.#reader.read(trials[index], outcome));
  }
}

function isTooDeep({ rings, outcome }: TrialResult): boolean {
  return (
    rings >= DEEP_LENGTH &&
    outcome.kind === 'error' &&
    /call stack|too much recursion|deeper than the browser/.test(outcome.fault.message)
  );
}

/** Orders grids by their number of cells, and then by their number of walls. */
function sizeOf({ grid: { cells } }: TrialResult): number {
  return cells.length + cells.filter((cell) => cell === 1).length / (cells.length + 1);
}
