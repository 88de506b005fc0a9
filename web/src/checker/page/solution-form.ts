import type { Drafts } from '../../common/storage/drafts.ts';
import type { ProblemId } from '../../engine/mistakes.ts';
import type { Engine } from '../../engine/wasm.ts';
import { beforeUpdate } from '../../site/before-update.ts';
import { LANGUAGES, type LanguageId } from '../languages/index.ts';
import { Checking } from './checking.ts';
import { type Draft, type DraftRecord, type OpenedDrafts, recordOf } from './draft.ts';
import { showEarlierWork } from './earlier-work.ts';
import { type Edit, Editor } from './editor.ts';
import { element } from './element.ts';
import { Findings } from './findings.ts';
import { guessLanguage } from './guess-language.ts';
import { type LastCheck, readLastCheck, writeLastCheck } from './last-check.ts';
import type { Changes } from './report.ts';
import { SAMPLES } from './samples.ts';
import { lineOf } from './summary.ts';

const NOT_SAVED = {
  full: 'This browser cannot save your draft, as its storage is full. Keep a copy.',
  blocked: 'This browser cannot save your draft. Keep a copy.',
};

/** The editor, its choices and its buttons. */
export class SolutionForm {
  readonly #engine: Engine;
  readonly #onLanguage: (language: LanguageId) => void;
  readonly #language = element<HTMLSelectElement>('language');
  readonly #problem = element<HTMLSelectElement>('problem');
  readonly #findings = new Findings();
  readonly #checking: Checking;
  readonly #editor: Editor;
  readonly #drafts: Drafts<DraftRecord>;
  /** The function that the reader chose. It counts for as long as the code has one of that name. */
  #entry: string | undefined;
  #lastCheck = readLastCheck();
  #note = '';

  constructor(engine: Engine, opened: OpenedDrafts, onLanguage: (language: LanguageId) => void) {
    const { code, language, problem } = opened.draft;
    this.#drafts = opened.drafts;
    this.#engine = engine;
    this.#onLanguage = onLanguage;
    this.#checking = new Checking(engine, this.#findings);
    this.#editor = new Editor(element('editor'), {
      code,
      language,
      onChange: (edit) => this.#edited(edit),
      onSubmit: () => this.#check(),
    });
    this.#problem.value = problem;
    this.#setLanguage(language);
    this.#offerSample();
    this.#showNote('');
    this.#entry = this.#lastCheck?.entry;
    if (this.#lastCheck) this.#showCheck(this.#lastCheck);

    const refreshEarlierWork = showEarlierWork(this.#drafts, (draft) => this.#open(draft));
    this.#drafts.onChange = () => {
      this.#showNote(this.#note);
      refreshEarlierWork();
    };
    const form = element('form');
    form.addEventListener('submit', () => this.#check());
    form.addEventListener('change', () => {
      this.#setLanguage(this.#draft.language);
      this.#changed();
    });
    element('stop').addEventListener('click', () => this.#checking.stop());
    element('sample').addEventListener('click', () => {
      const { language } = this.#draft;
      this.#open({ language, problem: 'eight', code: SAMPLES[language] });
      this.#showNote('This one has a mistake. Can you see it?');
    });
    // A link within the page makes a new entry in the history.
    addEventListener('popstate', () => writeLastCheck(this.#lastCheck));
    beforeUpdate(() => this.#drafts.flush());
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

  #open({ code, language, problem }: Draft): void {
    // The button that asked for this is about to go.
    element('check').focus();
    this.#entry = undefined;
    this.#problem.value = problem;
    this.#setLanguage(language);
    this.#editor.code = code;
  }

  #edited({ isNew, replaces }: Edit): void {
    if (isNew) this.#entry = undefined;
    const guess = isNew ? guessLanguage(this.#editor.code) : undefined;
    const isOther = guess !== undefined && guess !== 'other' && guess !== this.#draft.language;
    if (isOther) this.#setLanguage(guess);
    this.#changed(replaces);
    this.#offerSample();
    if (isOther) this.#showNote(`That looks like ${LANGUAGES[guess].name}, so it is chosen.`);
  }

  #offerSample(): void {
    element('sample').hidden = this.#editor.code.trim() !== '';
  }

  #changed(replaces = false): void {
    const record = recordOf(this.#draft);
    void (replaces ? this.#drafts.replace(record) : this.#drafts.save(record));
    this.#showNote('');
    this.#findings.compareWith(this.#draft);
  }

  /** That the draft cannot be saved matters more than any other note. */
  #showNote(note: string): void {
    this.#note = note;
    const { failure } = this.#drafts;
    const text = failure ? NOT_SAVED[failure] : note;
    if (element('note').textContent !== text) element('note').textContent = text;
  }

  #recheck({ language, problem, entry }: Changes): void {
    if (language) this.#setLanguage(language);
    if (problem) this.#problem.value = problem;
    if (entry) this.#entry = entry;
    this.#changed();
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
    this.#showNote('');
    this.#remember(undefined);
    this.#editor.markLine(undefined);
    this.#showRunning(true);
    const verdict = await this.#checking.run(draft, this.#entry);
    this.#showRunning(false);
    if (!verdict) return;
    const check = { draft, entry: this.#entry, verdict };
    this.#remember(check);
    this.#showCheck(check);
    this.#findings.reveal();
  }

  #remember(check: LastCheck | undefined): void {
    this.#lastCheck = check;
    writeLastCheck(check);
  }

  #showCheck({ draft, verdict }: LastCheck): void {
    if (this.#editor.code === draft.code) this.#editor.markLine(lineOf(verdict));
    this.#findings.showReport({
      ...draft,
      engine: this.#engine,
      verdict,
      recheck: (changes) => this.#recheck(changes),
      goToLine: (line) => this.#editor.goToLine(line),
    });
    this.#findings.compareWith(this.#draft);
  }

  #showRunning(isRunning: boolean): void {
    const [check, stop] = [element('check'), element('stop')];
    if (document.activeElement === stop) check.focus();
    check.setAttribute('aria-disabled', String(isRunning));
    stop.hidden = !isRunning;
  }
}
