// Tries edits of a wrong solution, the likeliest first, until one is proven.

import type { Trial, TrialSet } from '../../problems/trial-set.ts';
import { EDIT_TABLES } from '../languages/edit-tables.ts';
import type { LanguageId } from '../languages/index.ts';
import type { Submission } from '../run/results.ts';
import type { Runner } from '../run/runner.ts';
import { type Candidate, fixOf, withOneEditLess } from './candidate.ts';
import { guardProbe } from './dead-guard.ts';
import type { EditTable } from './edit-table.ts';
import { editsOf } from './edits/index.ts';
import { followCost } from './progress.ts';
import { symptomCost } from './symptoms.ts';
import { flawCount } from './syntax/flaws.ts';
import { Source } from './syntax/source.ts';
import { endingOf, type Score, Tester } from './tester.ts';
import type { FixProgress, FixResult } from './types.ts';

const DEFAULT_BUDGET = 20_000;
/** How many budgets may have passed when a batch is left unfinished. */
const LATEST = 1.25;
const MOST_EDITS = 3;
/** The cost of each line between an edit and the nearest suspect line, and the most for all. */
const LINE_COST = 0.25;
const MOST_DISTANCE_COST = 1.5;

export interface FixSetup {
  /** The search loads other code into it, so it must serve nothing else until the search ends. */
  runner: Runner;
  language: LanguageId;
  problem: TrialSet;
  submission: Submission;
  /** Grids on which the code is known to fail. */
  failing?: Trial[];
  /** The lines where the run first went wrong. Edits near them are tried first. */
  lines?: number[];
  /** Milliseconds after which no further edit is tried. A proof that has begun is finished. */
  budget?: number;
  signal?: AbortSignal;
  onProgress?(progress: FixProgress): void;
}

/** Finds a small edit with which the code passes every trial and a fresh set of random grids. */
export function findFix(setup: FixSetup): Promise<FixResult> {
  return new FixSearch(setup).run();
}

/** A version of the code that has been run, and whose own edits may be tried. */
interface Version extends Candidate {
  score: Score;
  /** These two are set once its edits have been listed. */
  source?: Source;
  flaws?: number;
  /** What is added to the cost of each of its edits. */
  cost: number;
}

/** Something to do, in order of cost: list the edits of a version, or try one of them. */
interface Task {
  cost: number;
  parent: Version;
  candidate?: Candidate;
}

class FixSearch {
  readonly #setup: FixSetup;
  readonly #original: string;
  readonly #table: EditTable;
  readonly #budget: number;
  readonly #tester: Tester;
  readonly #began: number;
  readonly #listedCode = new Set<string>();
  /** How many versions have been followed that fail in each way. */
  readonly #followed = new Map<string, number>();
  /** The cheapest is last. */
  #tasks: Task[] = [];
  #tried = 0;

  constructor(setup: FixSetup) {
    const { runner, problem, submission, failing = [], signal, onProgress } = setup;
    this.#setup = setup;
    this.#table = EDIT_TABLES[setup.language];
    this.#budget = setup.budget ?? DEFAULT_BUDGET;
    this.#began = runner.now();
    this.#original = submission.code.replaceAll('\r\n', '\n');
    this.#tester = new Tester(runner, problem, submission, failing, (isProving) => {
      signal?.throwIfAborted();
      const stage = isProving && this.#tried > 0 ? 'proving' : 'searching';
      onProgress?.({ stage, tried: this.#tried, spent: this.#spent });
    });
  }

  get #elapsed(): number {
    return this.#setup.runner.now() - this.#began;
  }

  get #spent(): number {
    return this.#elapsed < this.#budget ? this.#elapsed / this.#budget : 1;
  }

  async run(): Promise<FixResult> {
    const code = this.#original;
    const score = await this.#tester.score(code);
    if (!score?.failures.length) return { kind: 'nothing-to-fix', tried: 0 };

    this.#listedCode.add(code);
    this.#listEdits({ code, edits: [], score, cost: 0 });

    const { first = 1, most = 1 } = this.#table.batch ?? {};
    for (let size = first; this.#tasks.length > 0; size = Math.min(2 * size, most)) {
      if (this.#spent >= 1) return { kind: 'out-of-time', tried: this.#tried };
      const batch = this.#nextBatch(size);
      await this.#tester.precompile(batch.map(({ candidate }) => candidate.code));
      for (const { parent, candidate } of batch) {
        // What has been compiled is worth running, even a little late.
        if (this.#elapsed >= LATEST * this.#budget)
          return { kind: 'out-of-time', tried: this.#tried };
        this.#tried++;
        const result = await this.#tester.score(candidate.code, parent.score);
        if (result?.failures.length === 0) {
          const plainest = await this.#withoutDeadGuard(candidate, parent);
          return this.#fixed(await this.#smallest(plainest, score));
        }
        if (result) this.#follow(candidate, result, parent);
      }
    }
    return { kind: 'none', tried: this.#tried };
  }

  /** The cheapest edits that are left, without those that a compiler is sure to refuse. */
  #nextBatch(size: number): Required<Task>[] {
    const batch: Required<Task>[] = [];
    while (batch.length < size) {
      const task = this.#tasks.pop();
      if (!task) break;
      const { parent, candidate } = task;
      if (!candidate) this.#listEdits(parent);
      else if (this.#flawsIn(candidate.code, parent) <= (parent.flaws ?? 0))
        batch.push({ ...task, candidate });
    }
    return batch;
  }

  #sourceOf(code: string, { score }: Version): Source {
    return new Source(code, this.#table, this.#setup.problem, score.entryLine);
  }

  #flawsIn(code: string, version: Version): number {
    return this.#table.typing ? flawCount(this.#sourceOf(code, version)) : 0;
  }

  #listEdits(parent: Version): void {
    const { lines = [] } = this.#setup;
    const source = this.#sourceOf(parent.code, parent);
    parent.source = source;
    parent.flaws = this.#flawsIn(parent.code, parent);
    const [{ outcome }] = parent.score.failures;
    const errorLine = outcome.kind === 'error' ? outcome.fault.line : undefined;
    const suspects = errorLine === undefined ? lines : [errorLine, ...lines];
    const edits = editsOf(source).filter(({ code }) => !this.#listedCode.has(code));
    this.#add(
      edits.map((edit) => {
        this.#listedCode.add(edit.code);
        const distances = edit.changes.flatMap(({ from }) =>
          suspects.map((line) => Math.abs(source.lineAt(from) - line) * LINE_COST),
        );
        const distance = suspects.length > 0 ? Math.min(MOST_DISTANCE_COST, ...distances) : 0;
        const cost =
          parent.cost + edit.cost + distance + symptomCost(edit.mends, parent.score.failures);
        return { cost, parent, candidate: { code: edit.code, edits: [...parent.edits, edit] } };
      }),
    );
  }

  /** Plans to edit a version further if it has made progress. */
  #follow(candidate: Candidate, score: Score, parent: Version): void {
    const lastCost = candidate.edits[candidate.edits.length - 1].cost;
    const step = followCost(parent.score, score, this.#tester.sample.length, lastCost);
    if (step === undefined || candidate.edits.length >= MOST_EDITS) return;
    // Many edits have the same effect, and the first of them is the most natural.
    const behaviour = score.failures
      .map((one) => `${one.grid.cells.join('')} ${endingOf(one)}`)
      .join();
    const alike = this.#followed.get(behaviour) ?? 0;
    this.#followed.set(behaviour, alike + 1);
    if (alike > 1) return;
    const cost = parent.cost + step + lastCost / 3 + 2 * alike;
    this.#add([{ cost: cost + 1, parent: { ...candidate, score, cost } }]);
  }

  #add(tasks: Task[]): void {
    // The sort is stable, so of two that cost the same, the one that was listed first is tried first.
    this.#tasks = [...tasks.toReversed(), ...this.#tasks].sort((a, b) => b.cost - a.cost);
  }

  async #withoutDeadGuard(proven: Candidate, parent: Version): Promise<Candidate> {
    const probe = parent.source && guardProbe(parent.source, proven.edits[parent.edits.length]);
    if (!probe) return proven;
    const { code, removal } = probe;
    await this.#tester.precompile([code, removal.code]);
    const isDead =
      (await this.#passes(code, parent.score)) && (await this.#passes(removal.code, parent.score));
    return isDead ? { code: removal.code, edits: [...parent.edits, removal] } : proven;
  }

  async #passes(code: string, before: Score): Promise<boolean> {
    this.#tried++;
    return (await this.#tester.score(code, before))?.failures.length === 0;
  }

  async #smallest(proven: Candidate, original: Score): Promise<Candidate> {
    const shorter = withOneEditLess(this.#original, proven);
    await this.#tester.precompile(shorter.map(({ code }) => code));
    for (const smaller of shorter) {
      if (await this.#passes(smaller.code, original)) return this.#smallest(smaller, original);
    }
    return proven;
  }

  #fixed(candidate: Candidate): FixResult {
    const { submission, problem } = this.#setup;
    const passed = { trials: problem.trials.length, fresh: this.#tester.freshCount };
    return {
      kind: 'fixed',
      fix: { ...fixOf(submission.code, candidate), passed },
      tried: this.#tried,
    };
  }
}
