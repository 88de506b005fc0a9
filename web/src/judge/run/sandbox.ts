import type { Remote } from 'comlink';
import { CancellableWorker, Cancelled } from '../../common/cancellable-worker.ts';
import type { Input } from '../../problems/input.ts';
import type { Definition, Language } from '../languages/language.ts';
import type { Recording, TraceRequest } from '../trace/recording.ts';
import type { RuntimeFiles } from './download.ts';
import type { CallResult, LoadResult, Submission } from './results.ts';
import type { Runner } from './runner.ts';
import type { SandboxNotice, SandboxTasks } from './sandbox-worker.ts';

/** How many milliseconds past its own time limit a worker may stay silent before it is ended. */
const GRACE = 2000;
const TIMED_OUT = { kind: 'slow', output: '' } as const;

/** How a language runs in the browser: `browser.ts` in its folder exports one as `setup`. */
export interface WorkerSetup {
  createWorker(): Worker;
  /** What the worker must download, if anything. */
  files?(): RuntimeFiles;
}

export type DownloadListener = (loaded: number, total: number) => void;

class WorkerHung extends Error {}

/** Runs code in a worker, which is replaced when it hangs, crashes or is stopped. */
export class Sandbox implements Runner {
  readonly language: Language;
  readonly now = Date.now;
  readonly #setup: WorkerSetup;
  readonly #worker: CancellableWorker<SandboxTasks>;
  readonly #onDownload: DownloadListener | undefined;
  #isStarted = false;
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  /** The results so far of the grids that are being run. */
  #results: CallResult[] = [];

  constructor(language: Language, setup: WorkerSetup, onDownload?: DownloadListener) {
    this.language = language;
    this.#setup = setup;
    this.#onDownload = onDownload;
    this.#worker = new CancellableWorker(() => {
      const worker = setup.createWorker();
      worker.addEventListener('message', ({ data }) => this.#onNotice(data));
      return worker;
    });
  }

  /** Starts the language. There is no time limit, because a download may take any time. */
  async start(): Promise<void> {
    if (this.#isStarted) return;
    await this.#run((tasks) => tasks.start(this.#setup.files?.()));
    this.#isStarted = true;
  }

  async definitions(code: string): Promise<Definition[]> {
    await this.start();
    return (await this.#runWatched((tasks) => tasks.definitions(code))) ?? [];
  }

  async load(submission: Submission): Promise<LoadResult> {
    await this.start();
    return (await this.#runWatched((tasks) => tasks.load(submission))) ?? TIMED_OUT;
  }

  async call(inputs: Input[], turnLimit?: number): Promise<CallResult[]> {
    this.#results = [];
    const count = await this.#runWatched((tasks) => tasks.call(inputs, turnLimit));
    return count === undefined ? [...this.#results, TIMED_OUT] : this.#results;
  }

  trace(request: TraceRequest): Promise<Recording | undefined> {
    return this.#runWatched((tasks) => tasks.trace(request));
  }

  /** Ends the worker. Whatever is being waited for rejects with Cancelled. */
  stop(): void {
    this.#isStarted = false;
    this.#worker.stop();
  }

  #onNotice(message: SandboxNotice): void {
    if (message.notice === 'download') this.#onDownload?.(message.loaded, message.total);
    if (message.notice === 'result') {
      this.#results.push(message.result);
      if (this.#watchdog !== undefined) this.#resetWatchdog();
    }
  }

  async #run<T>(job: (tasks: Remote<SandboxTasks>) => Promise<T>): Promise<T> {
    try {
      return await this.#worker.run(job);
    } catch (error) {
      if (!(error instanceof Cancelled)) this.stop();
      throw error;
    }
  }

  /** Runs a job that runs the user's code. Returns undefined if the worker had to be ended. */
  async #runWatched<T>(
    job: (tasks: Remote<SandboxTasks>) => Promise<{ value: T; broken: boolean }>,
  ): Promise<T | undefined> {
    if (!this.#isStarted) throw new Cancelled();
    this.#resetWatchdog();
    try {
      const { value, broken } = await this.#run(job);
      if (broken) this.stop();
      return value;
    } catch (error) {
      if (error instanceof WorkerHung) return undefined;
      throw error;
    } finally {
      clearTimeout(this.#watchdog);
      this.#watchdog = undefined;
    }
  }

  #resetWatchdog(): void {
    clearTimeout(this.#watchdog);
    const end = () => this.#worker.stop(new WorkerHung());
    this.#watchdog = setTimeout(end, this.language.callLimit + GRACE);
  }
}
