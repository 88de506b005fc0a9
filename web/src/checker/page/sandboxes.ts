import { LANGUAGES, type LanguageId } from '../../judge/languages/index.ts';
import { Sandbox, type SandboxStage, type WorkerSetup } from '../../judge/run/sandbox.ts';

const SETUPS = import.meta.glob<WorkerSetup>('../../judge/languages/*/browser.ts', {
  eager: true,
  import: 'setup',
});

/** How many milliseconds a job has to give way, before its worker is ended. */
const GRACE = 1000;

export function wasCancelled(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

/** A sandbox for each language, lent to one job at a time. None has a worker until it is used. */
export class Sandboxes {
  readonly #all = new Map<LanguageId, Sandbox>();
  #latest?: AbortController;
  #idle: Promise<unknown> = Promise.resolve();
  onStage?: (stage: SandboxStage) => void;

  /** Cancels the job before this one. A cancelled job rejects at once, even if it is still ending. */
  run<T>(
    language: LanguageId,
    job: (sandbox: Sandbox, signal: AbortSignal) => Promise<T>,
  ): Promise<T> {
    this.cancel();
    this.#latest = new AbortController();
    const { signal } = this.#latest;
    const sandbox = this.#sandboxFor(language);
    const result = this.#idle.then(async () => {
      signal.throwIfAborted();
      // A language may take seconds to start again, so a job is first left to end by itself.
      let stopping: ReturnType<typeof setInterval> | undefined;
      const stopSoon = () => {
        stopping = setInterval(() => sandbox.stop(), GRACE);
      };
      signal.addEventListener('abort', stopSoon);
      try {
        return await job(sandbox, signal);
      } finally {
        signal.removeEventListener('abort', stopSoon);
        clearInterval(stopping);
        // A job that has ended must hear of no cancelling, or it might end the next one's worker.
        if (this.#latest?.signal === signal) this.#latest = undefined;
        sandbox.endJob();
      }
    });
    this.#idle = result.catch(() => 'The caller hears of it.');
    return new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason));
      result.then(resolve, reject);
    });
  }

  cancel(): void {
    this.#latest?.abort();
  }

  #sandboxFor(id: LanguageId): Sandbox {
    const setup = SETUPS[`../../judge/languages/${id}/browser.ts`];
    const sandbox =
      this.#all.get(id) ?? new Sandbox(LANGUAGES[id], setup, (stage) => this.onStage?.(stage));
    this.#all.set(id, sandbox);
    return sandbox;
  }
}
