import type { Remote } from 'comlink';
import { CancellableWorker, Cancelled } from '../../common/cancellable-worker.ts';
import type { Input } from '../../problems/input.ts';
import { languageCacheName, siteRoot } from '../../site/caches.ts';
import type { Definition, Language } from '../languages/language.ts';
import type { Recording, TraceRequest } from '../trace/recording.ts';
import type { RuntimeFiles } from './download.ts';
import type { CallResult, LoadResult, Submission } from './results.ts';
import type { Runner } from './runner.ts';
import type { SandboxNotice, SandboxTasks } from './sandbox-worker.ts';
import { callLimitFor } from './time-limit.ts';

/** How many milliseconds past its own time limit a worker may stay silent before it is ended. */
const GRACE = 2000;
const TIMED_OUT = { kind: 'slow', output: '' } as const;

/** What the site holds for a language to download. */
export interface SiteFiles extends Pick<RuntimeFiles, 'sizes'> {
  language: string;
  /** A path within the site that ends in a slash. */
  folder: string;
}

/** How a language runs in the browser: `browser.ts` in its folder exports one as `setup`. */
export interface WorkerSetup {
  createWorker(): Worker;
  /** What the worker must download, if anything. */
  files?: SiteFiles;
  /** Whether each job gets a new worker. */
  servesOneJob?: boolean;
}

/** Slow work that comes before the user's code can run. */
export type SandboxStage =
  { stage: 'downloading'; loaded: number; total: number } | { stage: 'compiling' };

class WorkerHung extends Error {}

class CompilerHung extends Error {
  constructor(limit: number) {
    super(`the compiler was still at work after ${limit / 1000} seconds`);
  }
}

/** Runs code in a worker, which is replaced when it hangs, crashes or is stopped. */
export class Sandbox implements Runner {
  readonly language: Language;
  readonly now = () => Date.now() - this.#compileTimeInCalls;
  readonly #setup: WorkerSetup;
  readonly #worker: CancellableWorker<SandboxTasks>;
  readonly #onStage: ((stage: SandboxStage) => void) | undefined;
  /** What an earlier worker prepared, so that the next one starts quickly. */
  #kept: unknown;
  #isStarted = false;
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  /** The time limit of the largest input in the job that is being watched. */
  #callLimit = 0;
  /** The milliseconds of all compiling. */
  #compileTime = 0;
  /** A language may compile again in a call, to optimise. That is not the solution's time. */
  #compileTimeInCalls = 0;
  /** The results so far of the grids that are being run. */
  #results: CallResult[] = [];

  constructor(language: Language, setup: WorkerSetup, onStage?: (stage: SandboxStage) => void) {
    this.language = language;
    this.#setup = setup;
    this.#onStage = onStage;
    this.#worker = new CancellableWorker(() => {
      const worker = setup.createWorker();
      worker.addEventListener('message', ({ data }) => this.#onNotice(data));
      return worker;
    });
  }

  /** Starts the language. There is no time limit, because a download may take any time. */
  async start(): Promise<void> {
    if (this.#isStarted) return;
    const { files } = this.#setup;
    await this.#run((tasks) => tasks.start(files && locate(files), this.#kept));
    this.#isStarted = true;
  }

  async definitions(code: string): Promise<Definition[]> {
    await this.start();
    return (await this.#runWatched((tasks) => tasks.definitions(code))) ?? [];
  }

  async precompile(codes: string[]): Promise<void> {
    await this.start();
    await this.#runWatched((tasks) => tasks.precompile(codes));
  }

  async load(submission: Submission): Promise<LoadResult> {
    await this.start();
    return (await this.#runWatched((tasks) => tasks.load(submission))) ?? TIMED_OUT;
  }

  async call(inputs: Input[], turnLimit?: number): Promise<CallResult[]> {
    this.#results = [];
    const before = this.#compileTime;
    const count = await this.#runWatched((tasks) => tasks.call(inputs, turnLimit), inputs);
    this.#compileTimeInCalls += this.#compileTime - before;
    return count === undefined ? [...this.#results, TIMED_OUT] : this.#results;
  }

  trace(request: TraceRequest): Promise<Recording | undefined> {
    return this.#runWatched((tasks) => tasks.trace(request), [request]);
  }

  /** Ends the worker. Whatever is being waited for rejects with Cancelled. */
  stop(): void {
    this.#isStarted = false;
    this.#worker.stop();
  }

  /** Says that a check, a trace or a search for a fix is over. */
  endJob(): void {
    if (this.#setup.servesOneJob) this.stop();
  }

  #onNotice(message: SandboxNotice): void {
    const isWatched = this.#watchdog !== undefined;
    switch (message.notice) {
      case 'download':
        this.#onStage?.({ stage: 'downloading', loaded: message.loaded, total: message.total });
        break;
      case 'keep':
        this.#kept = message.value;
        break;
      case 'compiling':
        this.#onStage?.({ stage: 'compiling' });
        if (isWatched) this.#watchCompiler();
        break;
      case 'compiled':
        this.#compileTime += message.time;
        if (isWatched) this.#watchSolution();
        break;
      case 'result':
        this.#results.push(message.result);
        if (isWatched) this.#watchSolution();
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
    inputs: Input[] = [],
  ): Promise<T | undefined> {
    if (!this.#isStarted) throw new Cancelled();
    const limits = inputs.map((input) => callLimitFor(this.language, input));
    this.#callLimit = Math.max(this.language.callLimit, ...limits);
    this.#watchSolution();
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

  #watchSolution(): void {
    this.#endWorkerAfter(this.#callLimit + GRACE, () => new WorkerHung());
  }

  /** Compiling has a limit of its own, and running out of it is no verdict on the code's speed. */
  #watchCompiler(): void {
    const { callLimit, compileLimit = callLimit } = this.language;
    this.#endWorkerAfter(compileLimit, () => new CompilerHung(compileLimit));
  }

  #endWorkerAfter(delay: number, reason: () => Error): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#worker.stop(reason()), delay);
  }
}

function locate({ language, folder, sizes }: SiteFiles): RuntimeFiles {
  const root = siteRoot();
  return { folder: root + folder, sizes, cache: languageCacheName(root, language) };
}
