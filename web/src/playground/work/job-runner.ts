import { proxy, type Remote } from 'comlink';
import { Cancelled } from '../../common/cancellable-worker.ts';
import { newWorker } from './new-worker.ts';
import type { Tasks } from './worker.ts';

export type Job<T> = (tasks: Remote<Tasks>, onProgress: (share: number) => void) => Promise<T>;

/** An idle worker with a larger heap than this is ended. */
const IDLE_HEAP_BYTES = 2 ** 25;

/** Work of one kind in a worker, with its progress. */
export class JobRunner {
  /** `share` is undefined if the work cannot tell how far it has come. */
  progress?: { label: string; share?: number };
  readonly #worker = newWorker();
  /** How many jobs are waiting for their turn. */
  waiting = 0;
  readonly #onChange: () => void;
  #lastQueued: Promise<unknown> = Promise.resolve();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Like `run`, but it waits until the jobs that were queued before it are over. */
  queue<T>(label: string, job: Job<T>): Promise<T | undefined> {
    this.waiting++;
    this.#onChange();
    const result = this.#lastQueued.then(() => {
      this.waiting--;
      return this.run(label, job);
    });
    this.#lastQueued = Promise.allSettled([result]);
    return result;
  }

  /** Runs a job, and cancels the one before it. Resolves to undefined if it is cancelled itself. */
  async run<T>(label: string, job: Job<T>): Promise<T | undefined> {
    const progress: JobRunner['progress'] = { label };
    const onProgress = (share: number) => {
      progress.share = share;
      this.#onChange();
    };
    this.progress = progress;
    this.#onChange();
    let heapBytes = Infinity;
    try {
      return await this.#worker.run(async (tasks) => {
        const value = await job(tasks, proxy(onProgress));
        heapBytes = await tasks.heapBytes();
        return value;
      });
    } catch (error) {
      if (error instanceof Cancelled) return undefined;
      throw error;
    } finally {
      if (this.progress === progress) {
        if (heapBytes > IDLE_HEAP_BYTES) this.#worker.stop();
        this.progress = undefined;
        this.#onChange();
      }
    }
  }

  cancel(): void {
    if (this.progress) this.#worker.stop();
  }
}
