import { shortestPath } from '../../engine/library.ts';
import { makeTrials, type Problem, type Trial, type Trials } from '../../engine/mistakes.ts';
import { RULE_OPTIONS } from '../../engine/query.ts';
import type { FlatGrid } from '../../engine/types.ts';
import type { Engine } from '../../engine/wasm.ts';
import { isFatal, type Language, type Source } from '../run/protocol.ts';
import type { Runner } from '../run/sandbox.ts';
import type { Diagnosis } from './diagnose.ts';
import { areAlike, isRight, type Observation } from './observation.ts';
import { shrink } from './shrink.ts';
import type { Cause, Failed, Ready, Verdict } from './verdict.ts';

/** Milliseconds for all the grids together. */
export const TOTAL_LIMIT: Record<Language, number> = { python: 25_000, javascript: 10_000 };
/** Milliseconds after the first failure: for more evidence, and again for shrinking. */
const FOLLOW_UP_LIMIT = 3000;
/** Once a grid has failed, larger ones than this add time and no evidence. */
const EVIDENCE_CELLS = 30 * 30;
/** No mistake is named unless all the trials up to this size were tried. */
const NAMING_CELLS = 8 * 8;
/** A search that recurses once for each ring may be right, and still too deep for a browser. */
const DEEP_LENGTH = 200;
const FAILURES_TO_SHRINK = 8;
const BATCH_GRIDS = 128;
const BATCH_CELLS = 20_000;

export type Progress =
  { stage: 'trying'; done: number; total: number } | { stage: 'shrinking' | 'naming' };

export interface CheckSetup {
  engine: Engine;
  runner: Runner;
  problem: Problem;
  source: Source;
  diagnose(observations: Observation[]): Promise<Diagnosis | undefined>;
  onProgress?(progress: Progress): void;
}

/** Tries a solution on every trial, then shrinks its first failure and looks for the cause. */
export async function check(setup: CheckSetup): Promise<Verdict> {
  const loaded = await setup.runner.load(setup.source);
  return loaded.kind === 'ready' ? new Check(setup, loaded).run() : { kind: 'unloaded', loaded };
}

class Check {
  readonly #setup: CheckSetup;
  readonly #loaded: Ready;
  readonly #trials: Trials;
  readonly #seen: Observation[] = [];
  /** The runner must be loaded again before it is called. */
  #halted = false;

  constructor(setup: CheckSetup, loaded: Ready) {
    this.#setup = setup;
    this.#loaded = loaded;
    this.#trials = makeTrials(setup.engine, setup.problem);
  }

  async run(): Promise<Verdict> {
    const { runner, onProgress } = this.#setup;
    const total = this.#trials.list.length;
    const seen = this.#seen;
    const loaded = this.#loaded;
    let deadline = Date.now() + TOTAL_LIMIT[runner.language];

    for (let untried = this.#trials.list; untried.length > 0; ) {
      onProgress?.({ stage: 'trying', done: total - untried.length, total });
      if (this.#halted) {
        // Python may have to start anew, which is not the solution's time.
        const began = Date.now();
        await this.#reload({ withoutTests: false });
        deadline += Date.now() - began;
      }
      const batch = await this.#observe(untried.slice(0, BATCH_GRIDS));
      const tooDeep = batch.find(isTooDeep);
      seen.push(...batch.filter((one) => one !== tooDeep));
      untried = untried.slice(batch.length);
      if (tooDeep) untried = untried.filter(({ length }) => length < tooDeep.length);

      const failure = batch.find((one) => one !== tooDeep && !isRight(one));
      if (failure && failure.outcome.kind !== 'slow') return this.#follow(failure, untried);
      if (failure || (Date.now() > deadline && untried.length > 0)) {
        return { kind: 'slow', loaded, tried: seen.length, last: seen[seen.length - 1] };
      }
    }
    const tooDeep = total - seen.length;
    // A grid of a few rings shows more of what a print is for than one of a single cell.
    const printers = seen.filter(({ outcome }) => outcome.output !== '');
    const printing = printers.find(({ length }) => length >= 4) ?? printers[0];
    const largest = seen[seen.length - 1].grid;
    return { kind: 'passed', loaded, tried: seen.length, largest, tooDeep, printing };
  }

  async #follow(first: Observation, untried: Trial[]): Promise<Failed> {
    const seen = this.#seen;
    const before = seen.slice(0, seen.indexOf(first));
    const smallest = first.grid.cells.length <= this.#smallestCells;
    const failed = (cause: Cause, failure = first, more: Partial<Failed> = {}): Failed => ({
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
    const evidence = await this.#observeAll(more, Date.now() + FOLLOW_UP_LIMIT);
    seen.push(...evidence);
    const mayName = (untried[evidence.length]?.grid.cells.length ?? Infinity) > NAMING_CELLS;

    const alone = await this.#afresh([first]);
    if (!alone || !areAlike(alone, first)) {
      return failed(await this.#whyAnswersDiffer(first, before), first, { isSmallest: false });
    }

    this.#setup.onProgress?.({ stage: 'shrinking' });
    const { from, failure } = await this.#shrink(first);
    const { length: cells } = failure.grid.cells;
    const details = {
      isSmallest: cells <= this.#smallestCells,
      shrunkFrom: cells < from.grid.cells.length ? from.grid : undefined,
    };
    if (!mayName) return failed({ kind: 'unknown' }, failure, details);

    this.#setup.onProgress?.({ stage: 'naming' });
    const diagnosis = await this.#setup.diagnose(
      seen.filter(({ outcome }) => outcome.kind !== 'slow'),
    );
    return failed(
      diagnosis ? { kind: 'named', ...diagnosis } : { kind: 'unknown' },
      failure,
      details,
    );
  }

  /** Trials come smallest first, so a first failure of up to this size has no smaller one. */
  get #smallestCells(): number {
    return this.#trials.completeUpTo + 1;
  }

  async #whyAnswersDiffer(first: Observation, before: Observation[]): Promise<Cause> {
    for (let round = 0; round < 3; round++) {
      const alone = await this.#afresh([first]);
      const replayed = await this.#afresh([...before, first], { withoutTests: false });
      if (!alone || !replayed) return { kind: 'unknown' };
      if (areAlike(alone, first) || !areAlike(replayed, first)) return { kind: 'unsteady' };
      if (!isRight(alone)) return { kind: 'unknown' };
    }
    return { kind: 'state' };
  }

  /** Shrinks the first few failures of one kind, since some get stuck earlier than others. */
  async #shrink(first: Observation): Promise<{ from: Observation; failure: Observation }> {
    const unshrunk = { from: first, failure: first };
    if (first.grid.cells.length <= 9) return unshrunk;
    const deadline = Date.now() + FOLLOW_UP_LIMIT;
    const fails = (one: Observation) => !isRight(one) && one.outcome.kind === first.outcome.kind;
    const known = new Map(this.#seen.map((one) => [keyOf(one.grid), one]));
    let best = unshrunk;
    for (const from of this.#seen.filter(fails).slice(0, FAILURES_TO_SHRINK)) {
      const failure = await shrink(from, this.#setup.problem, (grids) =>
        this.#firstOf(grids, fails, deadline, known),
      );
      if (sizeOf(failure) < sizeOf(best.failure)) best = { from, failure };
      if (best.failure.grid.cells.length <= this.#smallestCells) break;
    }
    // The grid that is shown must fail by itself, and not through the grids before it.
    const alone = await this.#afresh([best.failure]);
    return alone && areAlike(alone, best.failure) ? best : unshrunk;
  }

  async #firstOf(
    grids: Iterable<FlatGrid>,
    fails: (one: Observation) => boolean,
    deadline: number,
    known: Map<string, Observation>,
  ): Promise<Observation | undefined> {
    const { engine, problem } = this.#setup;
    for (const grid of grids) {
      if (this.#halted || Date.now() > deadline) break;
      let one = known.get(keyOf(grid));
      if (!one) {
        const { length } = shortestPath(engine, grid, RULE_OPTIONS[problem]);
        [one] = await this.#observe([{ grid, length }]);
        known.set(keyOf(grid), one);
        this.#seen.push(one);
      }
      if (fails(one)) return one;
    }
    return undefined;
  }

  /** The last of these grids, as newly loaded code answers it. Nothing if it is not reached. */
  async #afresh(trials: Trial[], how = { withoutTests: true }): Promise<Observation | undefined> {
    await this.#reload(how);
    const deadline = Date.now() + TOTAL_LIMIT[this.#setup.runner.language];
    return (await this.#observeAll(trials, deadline))[trials.length - 1];
  }

  async #reload(how: { withoutTests: boolean }): Promise<void> {
    const loaded = await this.#setup.runner.load({ ...this.#setup.source, ...how });
    this.#halted = loaded.kind !== 'ready';
  }

  async #observeAll(trials: Trial[], deadline: number): Promise<Observation[]> {
    const seen: Observation[] = [];
    while (seen.length < trials.length && !this.#halted && Date.now() <= deadline) {
      seen.push(...(await this.#observe(trials.slice(seen.length, seen.length + BATCH_GRIDS))));
    }
    return seen;
  }

  /** Runs the first few of these trials. */
  async #observe(trials: Trial[]): Promise<Observation[]> {
    const count = Math.max(1, BATCH_CELLS / trials[0].grid.cells.length);
    const outcomes = await this.#setup.runner.call(trials.slice(0, count).map(({ grid }) => grid));
    this.#halted = outcomes.some(isFatal);
    return outcomes.map((outcome, index) => ({ ...trials[index], outcome }));
  }
}

function isTooDeep({ length, outcome }: Observation): boolean {
  return (
    length > DEEP_LENGTH &&
    outcome.kind === 'error' &&
    /call stack|too much recursion|deeper than the browser/.test(outcome.fault.message)
  );
}

function keyOf({ cols, cells }: FlatGrid): string {
  return `${cols}:${cells.join('')}`;
}

/** Cells count first, then walls. */
function sizeOf({ grid: { cells } }: Observation): number {
  return cells.length + cells.filter((cell) => cell === 1).length / (cells.length + 1);
}
