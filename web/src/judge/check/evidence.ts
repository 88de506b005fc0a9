import { answerVariations, type Deviation, type TrialRules } from '../../engine/mistakes.ts';
import { RULE_OPTIONS } from '../../engine/query.ts';
import type { FlatGrid } from '../../engine/types.ts';
import type { Engine } from '../../engine/wasm.ts';
import type { Answer } from '../../problems/input.ts';
import { answerOf, isRight, type TrialResult } from './trial-result.ts';

/** In cells searched. An order that is not found by then is given up, and no mistake is named. */
const ORDER_BUDGET = 6_000_000;
const SAMPLE_STRIDE = 127;
const SAMPLED_GRIDS = 60;

/** Code often gives up in three places, and not always with the same value. */
const DEAD_ENDS = ['start', 'goal', 'queue'] as const;
type DeadEnd = (typeof DEAD_ENDS)[number];

function deadEndOf({ cells }: FlatGrid): DeadEnd {
  if (cells[0] === 1) return 'start';
  return cells.at(-1) === 1 ? 'goal' : 'queue';
}

/** A solution's answers, and the tests of whether a variation of the search gives the same. */
export class Evidence {
  /** The results with the failures first, because those rule out the most. */
  readonly results: TrialResult[];
  /** Grids of one cell are kept apart, as code so often treats them apart. */
  readonly oneCellResults: TrialResult[];
  readonly #engine: Engine;
  readonly #rules: TrialRules;
  readonly #raises: boolean;
  /** What the solution says where the search would say -1. */
  readonly #noPath: Record<DeadEnd, Answer>;

  constructor(engine: Engine, rules: TrialRules, all: TrialResult[]) {
    this.#engine = engine;
    this.#rules = rules;
    this.#raises = all.some(({ outcome }) => outcome.kind === 'error');
    this.oneCellResults = all.filter(({ grid }) => grid.cells.length === 1);
    this.results = all
      .filter(({ grid }) => grid.cells.length > 1)
      .sort(
        (a, b) =>
          Number(isRight(a)) - Number(isRight(b)) || a.grid.cells.length - b.grid.cells.length,
      );
    const [start, goal, queue = -1] = DEAD_ENDS.map((end) => {
      const answers = new Set(this.#answersAt(end));
      return answers.size === 1 ? [...answers][0] : undefined;
    });
    this.#noPath = { start: start ?? queue, goal: goal ?? queue, queue };
  }

  /** Whether every path is found and measured, and some dead end never gives -1. */
  get failsOnlyWithoutPath(): boolean {
    const isUniform = (answers: (Answer | undefined)[]) =>
      !answers.includes(undefined) && new Set(answers.map((answer) => answer === -1)).size <= 1;
    return (
      !this.results.every(isRight) &&
      this.results.every((one) => one.expected === -1 || isRight(one)) &&
      DEAD_ENDS.every((end) => isUniform(this.#answersAt(end)))
    );
  }

  /** Whether nearly every path gets the same answer. Too many mistakes do that to tell which. */
  get hasTooFewAnswers(): boolean {
    const withPath = this.results.filter(({ expected }) => expected !== -1);
    return !this.#raises && new Set(withPath.map(answerOf)).size < 3;
  }

  /** Whether every failure is a path that is longer than it need be. */
  get onlyDetours(): boolean {
    return this.results.every((one) => {
      const answer = answerOf(one);
      return one.expected === -1 || (typeof answer === 'number' && answer >= Number(one.expected));
    });
  }

  /** The move lists with which these deviations agree with every result. */
  agreeing(deviations: Deviation[], lists: Uint32Array): Uint32Array {
    let left = lists;
    for (const result of this.results) {
      if (left.length === 0) break;
      left = this.#agreeingOn(result, deviations, left);
    }
    return left;
  }

  /** Finds one agreeing list among very many. A grid that refutes the first also filters the rest. */
  anyAgreeing(deviations: Deviation[], lists: Uint32Array): number | undefined {
    if (!deviations.includes('stack') && !this.#isWithinReach(deviations, lists)) return undefined;
    let left = lists;
    for (let work = 0; left.length > 0; ) {
      const first = left.slice(0, 1);
      const refuting = this.results.find(
        (one) => this.#agreeingOn(one, deviations, first).length === 0,
      );
      if (!refuting) return first[0];
      work += left.length * refuting.grid.cells.length;
      if (work > ORDER_BUDGET) break;
      left = this.#agreeingOn(refuting, deviations, left);
    }
    return undefined;
  }

  /** Whether the solution has a value of its own where this variation says -1. */
  hasOwnNoPath(deviations: Deviation[], list: number): boolean {
    return this.results.some(
      (one) =>
        this.#noPath[deadEndOf(one.grid)] !== -1 &&
        this.#answers(one, deviations, Uint32Array.of(list)).answers[0] === -1,
    );
  }

  /** Whether a grid of one cell fails in a way that this variation does not account for. */
  failsOnOneCell(deviations: Deviation[], list: number): boolean {
    const others = deviations.filter((quirk) => quirk !== 'testsNeighbours');
    return this.oneCellResults.some(
      (one) => !isRight(one) && this.#agreeingOn(one, others, Uint32Array.of(list)).length === 0,
    );
  }

  /** A quick test on a sample of the orders, for deviations whose answers vary little with them. */
  #isWithinReach(deviations: Deviation[], lists: Uint32Array): boolean {
    const sample =
      lists.length > SAMPLE_STRIDE
        ? lists.filter((_, index) => index % SAMPLE_STRIDE === 0)
        : lists;
    // On most grids the first order agrees, which saves trying the others.
    const attempts = [sample.subarray(0, 1), sample.subarray(1)];
    return this.results
      .slice(0, SAMPLED_GRIDS)
      .every((one) => attempts.some((some) => this.#agreeingOn(one, deviations, some).length > 0));
  }

  #answersAt(end: DeadEnd): (Answer | undefined)[] {
    return this.results
      .filter(({ grid, expected }) => expected === -1 && deadEndOf(grid) === end)
      .map(answerOf);
  }

  #answers({ grid }: TrialResult, deviations: Deviation[], lists: Uint32Array) {
    return answerVariations(this.#engine, grid, deviations, lists, RULE_OPTIONS[this.#rules]);
  }

  #agreeingOn(result: TrialResult, deviations: Deviation[], lists: Uint32Array): Uint32Array {
    const { answers, strayed } = this.#answers(result, deviations, lists);
    const answer = answerOf(result);
    if (answer === undefined) return lists.filter((_, index) => strayed[index] === 1);
    const deadEnd = deadEndOf(result.grid);
    const gaveUp = answer === this.#noPath[deadEnd];
    // Code that takes the grid for a square may still test the true corner, as grid[-1][-1].
    if (gaveUp && deadEnd === 'goal' && deviations.includes('assumesSquare')) return lists;
    // Wrapping code that raises anywhere must raise wherever it strays before its queue is empty.
    const mustRaise = this.#raises && deadEnd === 'queue' && deviations.includes('wraps');
    return lists.filter((_, index) =>
      answers[index] === -1 ? gaveUp && !(mustRaise && strayed[index]) : answers[index] === answer,
    );
  }
}
