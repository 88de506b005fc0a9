import { messageOf } from '../../engine/errors.ts';
import type { Engine } from '../../engine/wasm.ts';
import { createAnalysisWorker } from '../judge/analysis.ts';
import { type CheckProgress, check } from '../judge/check.ts';
import type { Verdict } from '../judge/verdict.ts';
import { LANGUAGES } from '../languages/index.ts';
import type { Draft } from './draft.ts';
import type { Findings } from './findings.ts';
import { makeSandboxes } from './sandboxes.ts';

const STAGES: Record<CheckProgress['stage'], string> = {
  trying: 'Trying it on grid after grid, the smallest first.',
  shrinking: 'One grid fails. Shrinking it.',
  naming: 'One grid fails. Comparing your answers with those of the usual mistakes.',
};

/** Runs one check at a time, and tells the reader how it is going. */
export class Checking {
  readonly #engine: Engine;
  readonly #findings: Findings;
  readonly #sandboxes = makeSandboxes((loaded, total) => this.#showDownload(loaded, total));
  readonly #analysis = createAnalysisWorker();
  #running: AbortController | undefined;

  constructor(engine: Engine, findings: Findings) {
    this.#engine = engine;
    this.#findings = findings;
  }

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  stop(): void {
    this.#running?.abort();
  }

  /** Nothing if it was stopped or could not run; the findings then say why. */
  async run({ code, language, problem }: Draft, entry?: string): Promise<Verdict | undefined> {
    const findings = this.#findings;
    const runner = this.#sandboxes[language];
    this.#running = new AbortController();
    const { signal } = this.#running;
    signal.addEventListener('abort', () => runner.stop());
    let hasStarted = false;
    try {
      findings.showProgress('Checking', `Starting ${LANGUAGES[language].name}.`);
      findings.reveal();
      await runner.start();
      hasStarted = true;
      findings.showProgress('Checking', STAGES.trying, 0);
      return await check({
        engine: this.#engine,
        runner,
        problem,
        submission: { code, entry },
        matchMistakes: (seen) =>
          this.#analysis.run((tasks) => tasks.matchMistakes(problem, seen), signal),
        onProgress: (progress) =>
          findings.showProgress(
            'Checking',
            STAGES[progress.stage],
            'done' in progress ? progress.done / progress.total : undefined,
          ),
      });
    } catch (error) {
      const text = hasStarted
        ? `The check broke off (${messageOf(error)}). Press Check to try again.`
        : `${LANGUAGES[language].name} could not be loaded (${messageOf(error)}). It needs a connection the first time. Connect, and press Check again.`;
      findings.showMessage(
        signal.aborted
          ? { tone: 'plain', heading: 'Stopped', text: 'Press Check to start again.' }
          : { tone: 'bad', heading: 'Error', text },
      );
      return undefined;
    } finally {
      this.#running = undefined;
      // A new JavaScript worker costs little, and has none of this code's globals and timers.
      this.#sandboxes.javascript.stop();
    }
  }

  #showDownload(loaded: number, total: number): void {
    if (loaded === total) {
      this.#findings.showProgress('Checking', 'Starting Python.');
      return;
    }
    const text = `${Math.round(total / 1e6)} MB, this once. After that it works offline too.`;
    this.#findings.showProgress('Loading Python', text, loaded / total);
  }
}
