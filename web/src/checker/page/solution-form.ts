import type { Drafts } from '../../common/storage/drafts.ts';
import type { Engine } from '../../engine/wasm.ts';
import { LANGUAGES, type LanguageId } from '../../judge/languages/index.ts';
import { problemWithId } from '../../problems/index.ts';
import type { Problem } from '../../problems/problem.ts';
import { markSolved, watchSolved } from '../../problems/solved.ts';
import { beforeUpdate } from '../../site/before-update.ts';
import { Checking } from './checking.ts';
import { type Draft, type DraftRecord, isStarter, type OpenedDrafts, recordOf } from './draft.ts';
import { showEarlierWork } from './earlier-work.ts';
import { type Change, Editor } from './editor.ts';
import { element } from './element.ts';
import { ElsewherePanel } from './elsewhere/panel.ts';
import { guessLanguage } from './guess-language.ts';
import { readLastCheck } from './last-check.ts';
import {
  draftAfterChoice,
  draftInAddress,
  fillProblemMenu,
  pastedProblem,
  starterOf,
} from './problem-choice.ts';
import type { Changes, CheckedDraft } from './report.ts';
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
  readonly #elsewhere: ElsewherePanel;
  readonly #editor: Editor;
  readonly #drafts: Drafts<DraftRecord>;
  /** The function that the reader chose. It applies while the code has a function of that name. */
  #entry: string | undefined;
  #note = '';
  /** The problem that the code is for. The menu runs ahead of it while another's draft is fetched. */
  #problemId!: string;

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
    this.#elsewhere = new ElsewherePanel(engine, this.#result, {
      draft: () => this.#draft,
      check: () => this.#check(),
    });
    this.#editor = new Editor(element('editor'), {
      code,
      onChange: (edit) => this.#edited(edit),
      onSubmit: () => this.#check(),
    });
    fillProblemMenu(this.#problem);
    watchSolved(() => fillProblemMenu(this.#problem));
    this.#choose({ language, problem });
    this.#offerSample();
    this.#showNote('');
    const lastCheck = readLastCheck();
    this.#entry = lastCheck ? lastCheck.checked.entry : this.#elsewhere.entry;
    if (lastCheck) void this.#result.showVerdict(lastCheck.checked, lastCheck);
    else this.#elsewhere.reopen();

    const refreshEarlierWork = showEarlierWork(this.#drafts, (draft) => this.#openByButton(draft));
    this.#drafts.onChange = () => {
      this.#showNote(this.#note);
      refreshEarlierWork();
    };
    element('form').addEventListener('submit', () => this.#check());
    this.#language.addEventListener('change', () => this.#languageChosen());
    this.#problem.addEventListener('change', () => this.#problemChosen());
    addEventListener('hashchange', () => this.#followAddress());
    void this.#followAddress();
    element('stop').addEventListener('click', () => this.#checking.stop());
    element('sample').addEventListener('click', () => {
      const { language } = this.#draft;
      this.#openByButton({ language, problem: '1091', code: SAMPLES[language] });
      this.#showNote('This one has a mistake. Can you see it?');
    });
    beforeUpdate(() => this.#drafts.flush());
  }

  get #draft(): Draft {
    return {
      language: this.#language.value as LanguageId,
      problem: this.#problemId,
      code: this.#editor.code,
    };
  }

  #choose({ language = this.#draft.language, problem = this.#problemId }: Changes): void {
    this.#language.value = language;
    this.#problem.value = this.#problemId = problem;
    this.#editor.setLanguage(language, starterOf(problemWithId(problem), language).code);
    this.#onLanguage(language);
  }

  #open(draft: Draft): void {
    this.#choose(draft);
    if (draft.code === this.#editor.code) this.#changed();
    else {
      this.#entry = undefined;
      this.#editor.code = draft.code;
    }
  }

  #openByButton(draft: Draft): void {
    // The button that was pressed is about to disappear, and would take the focus with it.
    element('check').focus();
    this.#open(draft);
  }

  #languageChosen(): void {
    const draft = this.#draft;
    this.#open(
      isStarter(draft.code) ? starterOf(problemWithId(draft.problem), draft.language) : draft,
    );
  }

  async #problemChosen(): Promise<void> {
    const chosen = problemWithId(this.#problem.value);
    const before = this.#draft;
    const draft = await draftAfterChoice(this.#drafts, before, chosen);
    // The arrow keys may have moved the menu on meanwhile, and the reader may have typed.
    if (this.#problem.value !== chosen.id) return;
    if (this.#editor.code !== before.code) return this.#problemChosen();
    this.#open(draft);
    if (draft.code !== before.code && before.code.trim() !== '' && !isStarter(before.code)) {
      this.#showNote(`Your code for ${problemWithId(before.problem).name} is kept.`);
    }
  }

  async #followAddress(): Promise<void> {
    const draft = await draftInAddress(this.#drafts, this.#draft);
    if (draft) this.#open(draft);
  }

  #edited({ isNew, replaces }: Change): void {
    if (isNew) this.#entry = undefined;
    const guess = isNew ? guessLanguage(this.#editor.code) : undefined;
    const language = guess === 'other' || guess === this.#draft.language ? undefined : guess;
    const problem = isNew ? pastedProblem(this.#draft) : undefined;
    const names = [language && LANGUAGES[language].name, problem?.name].filter(Boolean);
    if (names.length > 0) this.#choose({ language, problem: problem?.id });
    this.#changed(replaces);
    this.#offerSample();
    if (names.length > 0)
      this.#showNote(`That looks like ${names.join(' for ')}, so we switched to it.`);
  }

  /** Moves the form to the problem that its code turned out to be for. */
  #problemFound({ code, problem }: Draft, { id, name }: Problem): void {
    if (id === problem || this.#editor.code !== code) return;
    this.#choose({ problem: id });
    this.#changed();
    this.#showNote(`Your function is for ${name}, so we switched to it.`);
  }

  #offerSample(): void {
    element('sample').hidden = this.#editor.code.trim() !== '';
  }

  #changed(replaces = false): void {
    const record = recordOf(this.#draft);
    void (replaces ? this.#drafts.replace(record) : this.#drafts.save(record));
    this.#showNote('');
    this.#result.update();
    this.#elsewhere.update();
  }

  /** A warning that the draft cannot be saved takes the place of any other note. */
  #showNote(note: string): void {
    this.#note = note;
    const { failure } = this.#drafts;
    const text = failure ? NOT_SAVED[failure] : note;
    if (element('note').textContent !== text) element('note').textContent = text;
  }

  #recheck({ language, problem, entry }: Changes): void {
    this.#choose({ language, problem });
    if (entry) this.#entry = entry;
    this.#changed();
    // The button that was pressed is about to disappear, and would take the focus with it.
    element('check').focus({ preventScroll: true });
    this.#check();
  }

  async #check(): Promise<void> {
    if (this.#checking.isRunning || this.#elsewhere.isRunning) return;
    const draft = this.#draft;
    const { runsElsewhere } = LANGUAGES[draft.language];
    if (!runsElsewhere || draft.code.trim() === '') this.#elsewhere.close();
    if (draft.code.trim() === '') {
      const text = 'There is no code yet. Paste your solution, or try the example.';
      this.#result.showMessage({ tone: 'bad', heading: 'Error', text });
      this.#result.reveal();
      return;
    }
    this.#showNote('');
    this.#showRunning(!runsElsewhere);
    const entry = this.#entry;
    let { problem } = draft;
    const checking = runsElsewhere ? this.#elsewhere : this.#checking;
    const verdict = await checking.run(draft, entry, (found) => {
      problem = found.id;
      this.#problemFound(draft, found);
    });
    if (verdict) await this.#showVerdict({ ...draft, problem, entry, verdict });
    this.#showRunning(false);
  }

  async #showVerdict(checked: CheckedDraft): Promise<void> {
    this.#elsewhere.close();
    if (checked.verdict.kind === 'passed') {
      markSolved(checked.problem);
      fillProblemMenu(this.#problem);
    }
    await this.#result.showVerdict(checked);
    this.#result.reveal();
  }

  #showRunning(isRunning: boolean): void {
    const [check, stop] = [element('check'), element('stop')];
    if (document.activeElement === stop) check.focus();
    check.setAttribute('aria-disabled', String(isRunning));
    stop.hidden = !isRunning;
  }
}
