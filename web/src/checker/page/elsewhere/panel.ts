import { nothing, render } from 'lit';
import { allOf } from '../../../common/format.ts';
import { messageOf } from '../../../engine/errors.ts';
import type { Engine } from '../../../engine/wasm.ts';
import { createAnalysisWorker } from '../../../judge/check/analysis.ts';
import type { Verdict } from '../../../judge/check/verdict.ts';
import type { Exchange } from '../../../judge/elsewhere/exchange.ts';
import { loadWriter } from '../../../judge/elsewhere/program.ts';
import { LANGUAGES } from '../../../judge/languages/index.ts';
import { problemOf } from '../../../judge/run/identify.ts';
import { problemWithId } from '../../../problems/index.ts';
import type { Problem } from '../../../problems/problem.ts';
import { loadTrialSet } from '../../../problems/trial-set.ts';
import { bringIntoView } from '../attention.ts';
import { changedParts, type Draft } from '../draft.ts';
import { element } from '../element.ts';
import type { ResultPanel } from '../result-panel.ts';
import { exchangeView } from './exchange-view.ts';

/** What outlasts a reload, in the tab's history. */
interface Saved {
  isOpen: boolean;
  entry?: string;
  output: string;
  /** The file that `output` has given a verdict on, if it has. */
  judgedFile?: string;
  /** Whether `output` has been refused. It is read again after a reload, to say why. */
  isRefused?: boolean;
}

interface Shown {
  draft: Draft;
  exchange: Exchange;
  refusal?: string;
}

export interface ElsewhereForm {
  draft(): Draft;
  /** Does as the Check button does. */
  check(): void;
}

/** Checks code in a language that no browser runs: it hands out a file, and reads what that prints. */
export class ElsewherePanel {
  readonly #engine: Engine;
  readonly #result: ResultPanel;
  readonly #form: ElsewhereForm;
  readonly #element = element('elsewhere');
  readonly #analysis = createAnalysisWorker();
  #saved: Saved = { isOpen: false, output: '', ...history.state?.elsewhere };
  #shown?: Shown;
  /** Whether the next run is to judge the pasted output, and not only to make the file. */
  #isReading = false;
  isRunning = false;

  constructor(engine: Engine, result: ResultPanel, form: ElsewhereForm) {
    this.#engine = engine;
    this.#result = result;
    this.#form = form;
    // A link within the page makes a new entry in the history.
    addEventListener('popstate', () => this.#save({}));
  }

  /** The function that was chosen, if the panel was open before a reload. */
  get entry(): string | undefined {
    return this.#saved.isOpen ? this.#saved.entry : undefined;
  }

  /** Opens the panel if it was open before a reload. That runs none of the reader's code. */
  reopen(): void {
    const { isOpen, isRefused = false } = this.#saved;
    if (isOpen && LANGUAGES[this.#form.draft().language].runsElsewhere) this.#check(isRefused);
  }

  /** As Checking.run, but it also returns nothing while the file still has to be run. */
  async run(
    draft: Draft,
    entry: string | undefined,
    onProblem: (problem: Problem) => void,
  ): Promise<Verdict | undefined> {
    const isReading = this.#isReading;
    this.#isReading = false;
    this.isRunning = true;
    if (!this.#shown) this.#result.showProgress('Checking', 'Reading your code.');
    try {
      const { problem, exchange } = await this.#prepare(draft, entry);
      onProblem(problem);
      if (exchange.kind !== 'exchange') return exchange;
      const read = isReading ? await exchange.judge(this.#saved.output) : undefined;
      if (read && 'kind' in read) {
        this.#save({ judgedFile: exchange.program.fileName, isRefused: false });
        return read;
      }
      this.#show({ draft: { ...draft, problem: problem.id }, exchange, ...read }, entry);
    } catch (error) {
      this.close();
      const text = `The check could not finish (${messageOf(error)}). Press Check to try again.`;
      this.#result.showMessage({ tone: 'bad', heading: 'Error', text });
    } finally {
      this.isRunning = false;
    }
    return undefined;
  }

  close(): void {
    // The box that was pasted into is about to disappear, and would take the focus with it.
    if (this.#element.contains(document.activeElement))
      element('check').focus({ preventScroll: true });
    this.#shown = undefined;
    this.#isReading = false;
    render(nothing, this.#element);
    if (this.#saved.isOpen) this.#save({ isOpen: false });
  }

  /** The file is offered only beside the draft that it was made from. */
  update(): void {
    if (!this.#shown) return;
    const { draft, exchange, refusal } = this.#shown;
    const now = this.#form.draft();
    const changed = changedParts(draft, now);
    const { name } = LANGUAGES[draft.language];
    const isOffered = LANGUAGES[now.language].runsElsewhere;
    const again = isOffered ? 'for a new file' : 'to try it';
    this.#result.showMessage(
      changed.length > 0
        ? {
            tone: 'plain',
            heading: 'Not checked yet',
            text: `You have changed the ${allOf(changed)}. Press Check ${again}.`,
          }
        : {
            tone: 'plain',
            heading: 'Run it yourself',
            text: `${name} cannot run on this page, so here is a file for you to run.`,
          },
    );
    const view = exchangeView({
      exchange,
      draft,
      isOutdated: changed.length > 0,
      output: this.#saved.output,
      refusal,
      onEdit: (output) => this.#edited(output),
      onRead: () => this.#check(true),
    });
    render(isOffered ? view : nothing, this.#element);
  }

  #check(isReading: boolean): void {
    this.#isReading = isReading && !this.isRunning;
    this.#form.check();
  }

  #show(shown: Shown, entry: string | undefined): void {
    const { fileName } = shown.exchange.program;
    const { judgedFile = fileName } = this.#saved;
    const isRefused = shown.refusal !== undefined;
    // Output that has had its verdict is of no use for other code.
    if (judgedFile !== fileName && !isRefused) this.#save({ output: '', judgedFile: undefined });
    this.#save({ isOpen: true, entry, isRefused });
    this.#shown = shown;
    this.update();
    bringIntoView(isRefused ? '#paste-step' : '#result', 'nearest');
  }

  async #prepare({ code, language, problem: chosen }: Draft, entry: string | undefined) {
    const [{ prepareExchange }, writer] = await Promise.all([
      import('../../../judge/elsewhere/exchange.ts'),
      loadWriter(language),
    ]);
    const definitions = writer.definitions(code);
    const problem = problemOf(Array.isArray(definitions) ? definitions : [], problemWithId(chosen));
    const exchange = await prepareExchange({
      language: LANGUAGES[language],
      writer,
      trialSet: await loadTrialSet(this.#engine, problem),
      submission: { code, entry, signature: problem.signature },
      matchMistakes: (rules, seen) =>
        this.#analysis.run((tasks) => tasks.matchMistakes(rules, seen)),
    });
    return { problem, exchange };
  }

  #edited(output: string): void {
    this.#save({ output, judgedFile: undefined, isRefused: false });
    if (this.#shown) this.#shown.refusal = undefined;
    this.update();
  }

  #save(changes: Partial<Saved>): void {
    this.#saved = { ...this.#saved, ...changes };
    try {
      history.replaceState({ ...history.state, elsewhere: this.#saved }, '');
    } catch {
      // The panel works without it, until the next reload.
    }
  }
}
