import { proxy, type Remote } from 'comlink';
import { Cancelled } from '../../common/cancellable-worker.ts';
import { newLane } from './start.ts';
import type { Tasks } from './worker.ts';

export type Job<T> = (tasks: Remote<Tasks>, onProgress: (share: number) => void) => Promise<T>;

/** An idle worker with a larger heap than this is ended. */
const IDLE_HEAP_BYTES = 2 ** 25;

/** Work of one kind in a worker, with its progress. A new job takes the place of the last. */
export class Activity {
  /** `share` is undefined if the work cannot tell how far it has come. */
  progress?: { label: string; share?: number };
  readonly #lane = newLane();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Undefined if it was cancelled. */
  async run<T>(label: string, job: Job<T>): Promise<T | undefined> {
    const progress: Activity['progress'] = { label };
    const onProgress = (share: number) => {
      progress.share = share;
      this.#onChange();
    };
    this.progress = progress;
    this.#onChange();
    let heapBytes = Infinity;
    try {
      return await this.#lane.run(async (tasks) => {
        const value = await job(tasks, proxy(onProgress));
        heapBytes = await tasks.heapBytes();
        return value;
      });
    } catch (error) {
      if (error instanceof Cancelled) return undefined;
      throw error;
    } finally {
      if (this.progress === progress) {
        if (heapBytes > IDLE_HEAP_BYTES) this.#lane.stop();
        this.progress = undefined;
        this.#onChange();
      }
    }
  }

  cancel(): void {
    if (this.progress) this.#lane.stop();
  }
}
