import { transfer } from 'comlink';
import { Cancelled } from '../../common/cancellable-worker.ts';
import { messageOf } from '../../engine/errors.ts';
import type { Engine } from '../../engine/wasm.ts';
import { type PackedSetup, pack } from '../model/packed.ts';
import type { GridSetup } from '../model/setup.ts';
import { newWorker } from './new-worker.ts';
import {
  buffersOf,
  type GridSummary,
  type Solution,
  type SolveOptions,
  solve,
  summarise,
} from './solution.ts';

/** Up to this many cells, a search takes less time than a message to a worker and back. */
const INSTANT_CELLS = 2 ** 14;
/** Past this many cells, a recording is too slow to follow a stroke and too large to keep twice. */
export const LARGE_CELLS = 2 ** 20;

export type SolverStatus =
  | { state: 'solved'; solution: Solution }
  /** `path` is the fast search's. `before` is the last solution for the same grid. */
  | { state: 'solving'; path?: Int32Array; before?: Solution }
  | { state: 'stopped'; reason: string };

interface SolverRequest {
  setup: GridSetup;
  options: SolveOptions;
  /** More edits are about to follow. */
  isStroking: boolean;
}

/** Solves the latest request. An older answer never replaces a newer one. */
export class Solver {
  answer: SolverStatus = { state: 'solving' };
  /** The summary of the latest setup. From a worker it arrives a while after the answer. */
  summary?: GridSummary;
  readonly #engine: Engine;
  readonly #onChange: () => void;
  readonly #worker = newWorker();
  #latest?: SolverRequest;
  /** A running job that will end sooner than a new worker could start, so it is not cancelled. */
  #quickJob?: SolverRequest;

  constructor(engine: Engine, onChange: () => void) {
    this.#engine = engine;
    this.#onChange = onChange;
  }

  request(request: SolverRequest): void {
    const { grid } = request.setup;
    const isSameGrid = this.#latest?.setup.grid === grid;
    if (request.setup !== this.#latest?.setup) this.summary = undefined;
    this.#latest = request;
    if (grid.cells.length <= INSTANT_CELLS) {
      this.#stopWorker();
      this.summary ??= summarise(this.#engine, request.setup);
      this.#publish({
        state: 'solved',
        solution: solve(this.#engine, request.setup, request.options),
      });
      return;
    }
    this.#publish({ state: 'solving', ...(isSameGrid ? this.#resultsToKeepShowing(request) : {}) });
    if (!isSameGrid || !this.#quickJob) void this.#work(request);
  }

  cancel(): void {
    this.#stopWorker();
    this.#publish({ state: 'stopped', reason: 'The search was cancelled.' });
  }

  /** What to go on showing, so that the board does not blink at each edit. */
  #resultsToKeepShowing({ setup }: SolverRequest): { path?: Int32Array; before?: Solution } {
    const { answer } = this;
    if (answer.state === 'stopped') return {};
    if (answer.state === 'solving') return { path: answer.path, before: answer.before };
    return setup.grid.cells.length > LARGE_CELLS ? {} : { before: answer.solution };
  }

  async #work(request: SolverRequest): Promise<void> {
    const { setup, options, isStroking } = request;
    const packed = pack(setup);
    const isLarge = setup.grid.cells.length > LARGE_CELLS;
    try {
      this.#quickJob = request;
      if (isLarge) {
        const path = await this.#worker.run((tasks) => tasks.pathIndices(packed));
        this.#quickJob = undefined;
        this.#publish({ state: 'solving', path });
      }
      if (request === this.#latest && !(isLarge && isStroking)) {
        const solution = await this.#worker.run((tasks) => tasks.solve(packed, options));
        this.#quickJob = undefined;
        if (isLarge) this.#worker.stop();
        const isLatest = request === this.#latest;
        this.#publish(
          isLatest ? { state: 'solved', solution } : { state: 'solving', before: solution },
        );
      }
      if (this.#latest && request !== this.#latest) void this.#work(this.#latest);
      // A large grid's summary takes seconds and hundreds of megabytes, so the user must ask for it.
      else if (!isStroking && !isLarge && !this.summary) this.#summarise(packed);
    } catch (error) {
      if (error instanceof Cancelled) return;
      this.#stopWorker();
      this.#publish({ state: 'stopped', reason: messageOf(error) });
    }
  }

  /** Computes the summary until an edit cancels it. If it fails, the answer is shown without it. */
  #summarise(packed: PackedSetup): void {
    const finish = (summary: GridSummary) => {
      this.summary = summary;
      this.#onChange();
    };
    this.#worker.run((tasks) => tasks.summarise(packed)).then(finish, () => {});
  }

  #stopWorker(): void {
    this.#quickJob = undefined;
    this.#worker.stop();
  }

  #publish(answer: SolverStatus): void {
    const old = this.answer;
    this.answer = answer;
    this.#onChange();
    if (old.state === 'solved' && old.solution.run.entryOf.length > LARGE_CELLS) {
      // The timeout lets the page stop showing the old solution first.
      setTimeout(() => discard(old.solution));
    }
  }
}

/**
 * Frees a solution's buffers now, or 200 MB might still be uncollected when the next run arrives.
 * The only sure way to free a buffer is to transfer it to a worker and end that worker.
 */
function discard(solution: Solution): void {
  const buffers = buffersOf(solution);
  const worker = newWorker();
  const stop = () => worker.stop();
  worker.run((tasks) => tasks.discard(transfer(buffers, buffers))).then(stop, stop);
}
