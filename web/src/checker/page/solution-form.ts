import type { Drafts } from '../../common/storage/drafts.ts';
import type { Engine } from '../../engine/wasm.ts';
import { LANGUAGES, type LanguageId } from '../../judge/languages/index.ts';
import { beforeUpdate } from '../../site/before-update.ts';
import { Checking } from './checking.ts';
import { type Draft, type DraftRecord, type OpenedDrafts, recordOf } from './draft.ts';
import { showEarlierWork } from './earlier-work.ts';
import { type Change, Editor } from './editor.ts';
import { element } from './element.ts';
import { guessLanguage } from './guess-language.ts';
import { readLastCheck } from './last-check.ts';
import type { Changes } from './report.ts';
import { ResultPanel } from './result-panel.ts';
import { SAMPLES } from './samples.ts';
import { Sandboxes } from './sandboxes.ts';

const NOT_SAVED = {
  full: 'This browser cannot save your draft because its storage is full. Keep a copy.',
  blocked: 'This browser cannot save your draft. Keep a copy.',
};

/** The editor, its choices and its buttons. */
export class SolutionForm {
  readonly #onLanguage: (language: LanguageId) => void;
  readonly #language = element<HTMLSelectElement>('language');
  readonly #problem = element<HTMLSelectElement>('problem');
  readonly #result: ResultPanel;
  readonly #checking: Checking;
  readonly #editor: Editor;
  readonly #drafts: Drafts<DraftRecord>;
  /** The function that the reader chose. It applies while the code has a function of that name. */
  #entry: string | undefined;
  #note = '';

  constructor(engine: Engine, opened: OpenedDrafts, onLanguage: (language: LanguageId) => void) {
    const { code, language, problem } = opened.draft;
    this.#drafts = opened.drafts;
    this.#onLanguage = onLanguage;
    const sandboxes = new Sandboxes();
    this.#result = new ResultPanel(engine, sandboxes, {
      draft: () => this.#draft,
      recheck: (changes) => this.#recheck(changes),
      goToLine: (line) => this.#editor.goToLine(line),
      markLines: (marks) => this.#editor.markLines(marks),
      applyChanges: (changes) => this.#editor.apply(changes),
      revertChanges: (changes, original) => this.#editor.revert(changes, original),
    });
    this.#checking = new Checking(engine, sandboxes, this.#result);
    this.#editor = new Editor(element('editor'), {
      code,
      onChange: (edit) => this.#edited(edit),
      onSubmit: () => this.#check(),
    });
    this.#problem.value = problem;
    this.#setLanguage(language);
    this.#offerSample();
    this.#showNote('');
    const lastCheck = readLastCheck();
    this.#entry = lastCheck?.checked.entry;
    if (lastCheck) void this.#result.showVerdict(lastCheck.checked, lastCheck.help);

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
      this.#open({ language, problem: '1091', code: SAMPLES[language] });
      this.#showNote('This one has a mistake. Can you see it?');
    });
    beforeUpdate(() => this.#drafts.flush());
  }

  get #draft(): Draft {
    return {
      language: this.#language.value as LanguageId,
      problem: this.#problem.value,
      code: this.#editor.code,
    };
  }

  #setLanguage(language: LanguageId): void {
    this.#language.value = language;
    this.#editor.setLanguage(language);
    this.#onLanguage(language);
  }

  #open({ code, language, problem }: Draft): void {
    // The button that was pressed is about to disappear, and would take the focus with it.
    element('check').focus();
    this.#entry = undefined;
    this.#problem.value = problem;
    this.#setLanguage(language);
    this.#editor.code = code;
  }

  #edited({ isNew, replaces }: Change): void {
    if (isNew) this.#entry = undefined;
    const guess = isNew ? guessLanguage(this.#editor.code) : undefined;
    const isOther = guess !== undefined && guess !== 'other' && guess !== this.#draft.language;
    if (isOther) this.#setLanguage(guess);
    this.#changed(replaces);
    this.#offerSample();
    if (isOther) this.#showNote(`That looks like ${LANGUAGES[guess].name}, so we switched to it.`);
  }

  #offerSample(): void {
    element('sample').hidden = this.#editor.code.trim() !== '';
  }

  #changed(replaces = false): void {
    const record = recordOf(this.#draft);
    void (replaces ? this.#drafts.replace(record) : this.#drafts.save(record));
    this.#showNote('');
    this.#result.update();
  }

  /** A warning that the draft cannot be saved takes the place of any other note. */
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
    // The button that was pressed is about to disappear, and would take the focus with it.
    element('check').focus({ preventScroll: true });
    this.#check();
  }

  async #check(): Promise<void> {
    if (this.#checking.isRunning) return;
    const draft = this.#draft;
    if (draft.code.trim() === '') {
      const text = 'There is no code yet. Paste your solution, or try the example.';
      this.#result.showMessage({ tone: 'bad', heading: 'Error', text });
      this.#result.reveal();
      return;
    }
    this.#showNote('');
    this.#showRunning(true);
    const entry = this.#entry;
    const verdict = await this.#checking.run(draft, entry);
    this.#showRunning(false);
    if (!verdict) return;
    await this.#result.showVerdict({ ...draft, entry, verdict });
    this.#result.reveal();
  }

  #showRunning(isRunning: boolean): void {
    const [check, stop] = [element('check'), element('stop')];
    if (document.activeElement === stop) check.focus();
    check.setAttribute('aria-disabled', String(isRunning));
    stop.hidden = !isRunning;
  }
}
