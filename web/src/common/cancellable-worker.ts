import { type Remote, wrap } from 'comlink';

/** What a job's promise rejects with when it is stopped, or a newer job takes its place. */
export class Cancelled extends Error {
  override readonly name = 'Cancelled';
}

/**
 * A worker that does one job at a time. WebAssembly cannot be interrupted, so a job is stopped by
 * ending the worker; the next job starts another.
 */
export class CancellableWorker<Tasks> {
  readonly #createWorker: () => Worker;
  #running?: { worker: Worker; tasks: Remote<Tasks> };
  #rejectJob?: (reason: unknown) => void;

  constructor(createWorker: () => Worker) {
    this.#createWorker = createWorker;
  }

  /** Cancels the job before it, whose result can then never arrive. `signal` stops this one. */
  run<T>(job: (tasks: Remote<Tasks>) => Promise<T>, signal?: AbortSignal): Promise<T> {
    if (this.#rejectJob) this.stop();
    return new Promise<T>((resolve, reject) => {
      signal?.throwIfAborted();
      this.#running ??= this.#start();
      this.#rejectJob = reject;
      const isCurrent = () => this.#rejectJob === reject;
      signal?.addEventListener('abort', () => isCurrent() && this.stop(signal.reason));
      const finished = () => {
        if (isCurrent()) this.#rejectJob = undefined;
      };
      job(this.#running.tasks).finally(finished).then(resolve, reject);
    });
  }

  /** Cancels any job, and frees the worker's heap, which never shrinks by itself. */
  stop(reason: unknown = new Cancelled()): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
    this.#rejectJob?.(reason);
    this.#rejectJob = undefined;
  }

  #start(): { worker: Worker; tasks: Remote<Tasks> } {
    const worker = this.#createWorker();
    worker.addEventListener('error', () => {
      if (this.#running?.worker !== worker) return;
      this.stop(new Error('A background task failed. Check your connection and reload the page.'));
    });
    return { worker, tasks: wrap<Tasks>(worker) };
  }
}
