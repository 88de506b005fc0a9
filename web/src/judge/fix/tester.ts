import { keyOf } from '../../problems/input.ts';
import type { Trial, TrialSet } from '../../problems/trial-set.ts';
import { inputOf, isRight, ResultReader, type TrialResult } from '../check/trial-result.ts';
import { type EntryPoint, isFatal, type Submission } from '../run/results.ts';
import type { Runner } from '../run/runner.ts';

/** In cells. Grids up to this size cost less to run than the code costs to load. */
const SMALL_GRID = 49;
const FIRST_GRIDS = 4;
const SAMPLE_GRIDS = 48;
const BATCH_GRIDS = 128;

/** How one version of the code did. */
export interface Score {
  /** Empty only if it passed every trial and every fresh grid. */
  failures: TrialResult[];
  /** How many grids of the small sample it got right. */
  right: number;
  /** Where the function that is given the grid is defined. */
  entryLine: number;
}

/** Runs versions of a solution, on the grids that are likeliest to refute them first. */
export class Tester {
  readonly #runner: Runner;
  readonly #problem: TrialSet;
  readonly #submission: Submission;
  readonly #onRun: (isProving: boolean) => void;
  /** Small trials of every sort, on which versions are compared. */
  readonly sample: Trial[];
  /** Grids that have refuted some version which passed the sample, the smallest first. */
  #refuting: Trial[];
  #fresh: Trial[] | undefined;
  #reader: ResultReader;
  /** Milliseconds that one grid may take in the version that is being scored. */
  #timeLimit = Number.POSITIVE_INFINITY;

  /** `onRun` is called before each use of the runner, and may throw to end the search. */
  constructor(
    runner: Runner,
    problem: TrialSet,
    submission: Submission,
    failing: Trial[],
    onRun: (isProving: boolean) => void,
  ) {
    this.#runner = runner;
    this.#problem = problem;
    this.#submission = submission;
    this.#onRun = onRun;
    this.#reader = new ResultReader(problem);
    this.sample = bySize([...failing.filter(isSmall), ...sampleOf(problem)]);
    // A large trial is left to its turn, because a smaller one may show the same fault sooner.
    this.#refuting = failing.filter((trial) => !isSmall(trial) && !isKnown(trial, problem));
  }

  get freshCount(): number {
    return this.#fresh?.length ?? 0;
  }

  /**
   * Scores a version of the code. Returns undefined if it does not load, or if it fails just as
   * the version that it was made from did.
   */
  async score(code: string, parent?: Score): Promise<Score | undefined> {
    const entry = await this.#load(code);
    const score = entry && (await this.#scoreLoaded(code, parent));
    return score && { ...score, entryLine: entry.line };
  }

  /** Makes ready, in one go, versions that are about to be scored. */
  async precompile(codes: string[]): Promise<void> {
    this.#onRun(false);
    if (codes.length > 1) await this.#runner.precompile?.(codes);
  }

  async #scoreLoaded(code: string, parent?: Score): Promise<Omit<Score, 'entryLine'> | undefined> {
    this.#timeLimit = this.#timeLimitAfter(parent?.failures[0]);
    const known = parent?.failures.filter(isSmall).slice(0, FIRST_GRIDS) ?? [];
    if (known.length > 0) {
      const results = await this.#runWhileLoaded(known);
      const isFatalNow = results.some(({ outcome }) => isFatal(outcome));
      const isSame = results.every((one, index) => endingOf(one) === endingOf(known[index]));
      const isBroken = results.every(isError) && !known.some(isError);
      if (isSame || isBroken || (isFatalNow && !results.some(isRight))) return undefined;
      if (isFatalNow) await this.#load(code);
    }

    const sampled = await this.#runSample(code);
    const right = sampled.filter(isRight).length;
    if (right < this.sample.length)
      return { failures: sampled.filter((one) => !isRight(one)), right };

    const refuted = await this.#firstFailure(this.#refuting, false);
    if (refuted) return { failures: [refuted], right };
    const failure = await this.#prove(code);
    if (failure) this.#refuting = bySize([...this.#refuting, failure]);
    return { failures: failure ? [failure] : [], right };
  }

  /** Code that is too slow only on large grids could pass by luck, so its edits must be well in time. */
  #timeLimitAfter(failure: TrialResult | undefined): number {
    const largest = this.#problem.trials.at(-1)?.grid.cells.length ?? 0;
    const wasNarrow = failure?.outcome.kind === 'slow' && failure.grid.cells.length > largest / 4;
    return wasNarrow ? this.#runner.language.callLimit / 2 : Number.POSITIVE_INFINITY;
  }

  /** Does as the judge does, from a new start, and goes on to the fresh grids. */
  async #prove(code: string): Promise<TrialResult | undefined> {
    const { trials } = this.#problem;
    const tooSlow: TrialResult = {
      ...trials[trials.length - 1],
      outcome: { kind: 'slow', output: '' },
    };
    if (!(await this.#load(code, { withoutTests: false }))) return tooSlow;
    this.#reader = new ResultReader(this.#problem);
    const began = this.#runner.now();
    const failure = await this.#firstFailure(trials, true);
    if (failure) return failure;
    if (this.#runner.now() - began > this.#runner.language.totalLimit) return tooSlow;
    this.#fresh ??= this.#problem.freshTrials();
    return this.#firstFailure(this.#fresh, true);
  }

  async #load(code: string, how = { withoutTests: true }): Promise<EntryPoint | undefined> {
    this.#onRun(false);
    const loaded = await this.#runner.load({ ...this.#submission, code, ...how });
    return loaded.kind === 'ready' ? loaded.entry : undefined;
  }

  /** Goes on past a few endless loops, since a version with one may still be a step forward. */
  async #runSample(code: string): Promise<TrialResult[]> {
    const results: TrialResult[] = [];
    for (let starts = 0; starts < FIRST_GRIDS && results.length < this.sample.length; starts++) {
      // A stack that overflowed may have taken the runtime with it, and that is slow to replace.
      const mayGoOn = results.at(-1)?.outcome.kind === 'slow';
      if (starts > 0 && !(mayGoOn && (await this.#load(code)))) break;
      results.push(...(await this.#runWhileLoaded(this.sample.slice(results.length))));
    }
    return results;
  }

  async #runWhileLoaded(trials: Trial[]): Promise<TrialResult[]> {
    const results: TrialResult[] = [];
    while (results.length < trials.length && !results.some(({ outcome }) => isFatal(outcome))) {
      results.push(...(await this.#runBatch(trials.slice(results.length), false)));
    }
    return results;
  }

  async #firstFailure(trials: Trial[], isProving: boolean): Promise<TrialResult | undefined> {
    for (let done = 0; done < trials.length; ) {
      const results = await this.#runBatch(trials.slice(done, done + BATCH_GRIDS), isProving);
      const failure = results.find((one) => !isRight(one));
      if (failure) return failure;
      done += results.length;
    }
    return undefined;
  }

  /** Runs the first few trials: those that are near enough in size to share a limit. */
  async #runBatch(trials: Trial[], isProving: boolean): Promise<TrialResult[]> {
    this.#onRun(isProving);
    const limit = 2 * turnLimit(trials[0]);
    const end = trials.findIndex((one) => turnLimit(one) > limit || 4 * turnLimit(one) < limit);
    const inputs = (end < 0 ? trials : trials.slice(0, end)).map(inputOf);
    const began = this.#runner.now();
    const outcomes = await this.#runner.call(inputs, limit);
    if (this.#runner.now() - began > this.#timeLimit && !isSmall(trials[0])) {
      outcomes[outcomes.length - 1] = { kind: 'slow', output: '' };
    }
    return outcomes.map((outcome, index) => this.#reader.read(trials[index], outcome));
  }
}

/** One small trial of each sort, or an even spread of them if there are many sorts. */
function sampleOf({ trials }: TrialSet): Trial[] {
  const sortOf = ({ grid: { rows, cols, cells }, expected }: Trial) =>
    [rows + cols, expected, cells[0], cells.at(-1)].join();
  const sorts = [...new Map(trials.filter(isSmall).map((one) => [sortOf(one), one])).values()];
  const step = Math.max(1, Math.floor(sorts.length / SAMPLE_GRIDS));
  return sorts.filter(({ grid }, index) => index % step === 0 || grid.cells.length === 1);
}

function isError({ outcome }: TrialResult): boolean {
  return outcome.kind === 'error';
}

/** Enough for a search that sweeps the whole grid once for each ring. */
function turnLimit({ grid: { cells }, rings }: Trial): number {
  return 1500 + 30 * cells.length * Math.max(Math.sqrt(cells.length), rings / 2);
}

function isSmall({ grid }: Trial): boolean {
  return grid.cells.length <= SMALL_GRID;
}

function isKnown(trial: Trial, { trials }: TrialSet): boolean {
  const key = keyOf(trial);
  return trials.some((one) => one.grid.cols === trial.grid.cols && keyOf(one) === key);
}

function bySize(trials: Trial[]): Trial[] {
  return trials.toSorted((a, b) => a.grid.cells.length - b.grid.cells.length);
}

/** How a call ended, in a form that can be compared. */
export function endingOf({ outcome }: TrialResult): string {
  if (outcome.kind === 'answer') return `${outcome.answer}`;
  return outcome.kind === 'error' ? outcome.fault.message : outcome.kind;
}
