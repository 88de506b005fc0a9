import type { ProblemId } from '../../engine/mistakes.ts';
import type { Engine } from '../../engine/wasm.ts';
import { beforeUpdate } from '../../site/before-update.ts';
import { LANGUAGES, type LanguageId } from '../languages/index.ts';
import { Checking } from './checking.ts';
import { type Draft, readDraft, writeDraft } from './draft.ts';
import { Editor } from './editor.ts';
import { element } from './element.ts';
import { Findings } from './findings.ts';
import { guessLanguage } from './guess-language.ts';
import type { Changes } from './report.ts';
import { SAMPLES } from './samples.ts';
import { lineOf } from './summary.ts';

const SAVE_DELAY_MS = 400;
const NOT_SAVED = 'This browser cannot save your draft. Keep a copy.';

/** The editor, its choices and its buttons. */
export class Desk {
  readonly #engine: Engine;
  readonly #onLanguage: (language: LanguageId) => void;
  readonly #language = element<HTMLSelectElement>('language');
  readonly #problem = element<HTMLSelectElement>('problem');
  readonly #findings = new Findings();
  readonly #checking: Checking;
  readonly #editor: Editor;
  /** The function that the reader chose. It counts for as long as the code has one of that name. */
  #entry: string | undefined;
  /** A tab that has changed nothing must not write over another tab's draft. */
  #isUnsaved = false;
  #saving: ReturnType<typeof setTimeout> | undefined;

  constructor(engine: Engine, onLanguage: (language: LanguageId) => void) {
    const { code, language, problem } = readDraft();
    this.#engine = engine;
    this.#onLanguage = onLanguage;
    this.#checking = new Checking(engine, this.#findings);
    this.#editor = new Editor(element('editor'), {
      code,
      language,
      onChange: (isNew) => this.#edited(isNew),
      onSubmit: () => this.#check(),
    });
    this.#problem.value = problem;
    this.#setLanguage(language);
    this.#offerSample();

    const form = element('form');
    form.addEventListener('submit', () => this.#check());
    form.addEventListener('change', () => {
      this.#setLanguage(this.#draft.language);
      this.#changed();
    });
    element('stop').addEventListener('click', () => this.#checking.stop());
    element('sample').addEventListener('click', () => {
      element('check').focus();
      this.#editor.code = SAMPLES[this.#draft.language];
      this.#problem.value = 'eight';
      this.#note('This one has a mistake. Can you see it?');
    });
    addEventListener('pagehide', () => this.#save());
    beforeUpdate(() => this.#save());
  }

  get #draft(): Draft {
    return {
      language: this.#language.value as LanguageId,
      problem: this.#problem.value as ProblemId,
      code: this.#editor.code,
    };
  }

  #setLanguage(language: LanguageId): void {
    this.#language.value = language;
    this.#editor.setLanguage(language);
    this.#onLanguage(language);
  }

  #edited(isNew: boolean): void {
    this.#changed();
    this.#offerSample();
    if (!isNew) return;
    this.#entry = undefined;
    const guess = guessLanguage(this.#editor.code);
    if (guess === undefined || guess === 'other' || guess === this.#draft.language) return;
    this.#setLanguage(guess);
    this.#note(`That looks like ${LANGUAGES[guess].name}, so it is chosen.`);
  }

  #offerSample(): void {
    element('sample').hidden = this.#editor.code.trim() !== '';
  }

  #changed(): void {
    this.#isUnsaved = true;
    if (element('note').textContent !== NOT_SAVED) this.#note('');
    clearTimeout(this.#saving);
    this.#saving = setTimeout(() => this.#save(), SAVE_DELAY_MS);
  }

  /** Whether the draft is now safe. */
  #save(): boolean {
    if (this.#isUnsaved) this.#isUnsaved = !writeDraft(this.#draft);
    if (this.#isUnsaved) this.#note(NOT_SAVED);
    else if (element('note').textContent === NOT_SAVED) this.#note('');
    return !this.#isUnsaved;
  }

  #note(text: string): void {
    if (element('note').textContent !== text) element('note').textContent = text;
  }

  #recheck({ language, problem, entry }: Changes): void {
    if (language) this.#setLanguage(language);
    if (problem) this.#problem.value = problem;
    if (entry) this.#entry = entry;
    // The button that asked for this is about to go.
    element('check').focus({ preventScroll: true });
    this.#check();
  }

  async #check(): Promise<void> {
    if (this.#checking.isRunning) return;
    const draft = this.#draft;
    if (draft.code.trim() === '') {
      const text = 'There is no code yet. Paste your solution, or try the example.';
      this.#findings.showMessage({ tone: 'bad', heading: 'Error', text });
      this.#findings.reveal();
      return;
    }
    this.#changed();
    this.#save();
    this.#editor.markLine(undefined);
    this.#showRunning(true);
    const verdict = await this.#checking.run(draft, this.#entry);
    this.#showRunning(false);
    if (!verdict) return;
    if (this.#editor.code === draft.code) this.#editor.markLine(lineOf(verdict));
    this.#findings.showReport({
      ...draft,
      engine: this.#engine,
      verdict,
      recheck: (changes) => this.#recheck(changes),
      goToLine: (line) => this.#editor.goToLine(line),
    });
  }

  #showRunning(isRunning: boolean): void {
    const [check, stop] = [element('check'), element('stop')];
    if (document.activeElement === stop) check.focus();
    check.setAttribute('aria-disabled', String(isRunning));
    stop.hidden = !isRunning;
  }
}
