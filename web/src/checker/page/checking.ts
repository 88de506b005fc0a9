import { messageOf } from '../../engine/errors.ts';
import type { Engine } from '../../engine/wasm.ts';
import { createAnalysisWorker } from '../../judge/check/analysis.ts';
import { type CheckProgress, check } from '../../judge/check/check.ts';
import type { Verdict } from '../../judge/check/verdict.ts';
import { LANGUAGES } from '../../judge/languages/index.ts';
import { problemOf } from '../../judge/run/identify.ts';
import type { SandboxStage } from '../../judge/run/sandbox.ts';
import { problemWithId } from '../../problems/index.ts';
import type { Problem } from '../../problems/problem.ts';
import { loadTrialSet } from '../../problems/trial-set.ts';
import type { Draft } from './draft.ts';
import type { ResultPanel } from './result-panel.ts';
import { type Sandboxes, wasCancelled } from './sandboxes.ts';

const STAGES: Record<CheckProgress['stage'], string> = {
  trying: 'Trying your code on grid after grid, starting with the smallest.',
  shrinking: 'One grid fails. Looking for a smaller one.',
  naming: 'One grid fails. Comparing your answers with the common mistakes.',
};

/** Runs one check at a time, and tells the reader how it is going. */
export class Checking {
  readonly #engine: Engine;
  readonly #panel: ResultPanel;
  readonly #sandboxes: Sandboxes;
  readonly #analysis = createAnalysisWorker();
  #isRunning = false;

  constructor(engine: Engine, sandboxes: Sandboxes, panel: ResultPanel) {
    this.#engine = engine;
    this.#sandboxes = sandboxes;
    this.#panel = panel;
  }

  get isRunning(): boolean {
    return this.#isRunning;
  }

  stop(): void {
    if (this.#isRunning) this.#sandboxes.cancel();
  }

  /** Returns nothing if the check was stopped or could not run. The panel then says why. `onProblem` hears which problem the code is taken for. */
  async run(
    { code, language, problem }: Draft,
    entry: string | undefined,
    onProblem: (problem: Problem) => void,
  ): Promise<Verdict | undefined> {
    const panel = this.#panel;
    const { name } = LANGUAGES[language];
    let hasStarted = false;
    this.#isRunning = true;
    this.#sandboxes.onStage = (stage) => this.#showStage(name, stage);
    panel.showProgress('Checking', `Starting ${name}.`);
    panel.reveal();
    try {
      return await this.#sandboxes.run(language, async (runner, signal) => {
        signal.addEventListener('abort', () => runner.stop());
        await runner.start();
        hasStarted = true;
        panel.showProgress('Checking', 'Reading your code.');
        const taken = problemOf(await runner.definitions(code), problemWithId(problem));
        onProblem(taken);
        const trialSet = await loadTrialSet(this.#engine, taken);
        return check({
          runner,
          trialSet,
          submission: { code, entry, signature: trialSet.problem.signature },
          matchMistakes: (rules, seen) =>
            this.#analysis.run((tasks) => tasks.matchMistakes(rules, seen), signal),
          onProgress: (progress) =>
            panel.showProgress(
              'Checking',
              STAGES[progress.stage],
              'done' in progress ? progress.done / progress.total : undefined,
            ),
        });
      });
    } catch (error) {
      const text = hasStarted
        ? `The check could not finish (${messageOf(error)}). Press Check to try again.`
        : `${name} could not be loaded (${messageOf(error)}). It needs a connection the first time. Connect and press Check again, and the download will carry on.`;
      panel.showMessage(
        wasCancelled(error)
          ? { tone: 'plain', heading: 'Stopped', text: 'Press Check to start again.' }
          : { tone: 'bad', heading: 'Error', text },
      );
      return undefined;
    } finally {
      this.#isRunning = false;
      // A replay may start the language or compile again, and that must not replace the verdict.
      this.#sandboxes.onStage = undefined;
    }
  }

  #showStage(name: string, stage: SandboxStage): void {
    if (stage.stage === 'compiling') {
      this.#panel.showProgress('Checking', `Compiling your ${name}.`);
    } else if (stage.loaded === stage.total) {
      this.#panel.showProgress('Checking', `Starting ${name}.`);
    } else {
      const text = `${Math.round(stage.total / 1e6)} MB, just this once. After that it works offline too.`;
      this.#panel.showProgress(`Downloading ${name}`, text, stage.loaded / stage.total);
    }
  }
}
