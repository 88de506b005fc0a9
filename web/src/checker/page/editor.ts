import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
} from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { ChangeSet, type ChangeSpec, Compartment } from '@codemirror/state';
import { type Command, EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { isReplacement } from '../../common/storage/drafts.ts';
import type { LanguageId } from '../../judge/languages/index.ts';
import { EDITOR_MODES } from './editor-modes.ts';
import { editorTheme } from './editor-theme.ts';
import { type LineMark, lineMarks, markLines } from './line-marks.ts';

const HINT = 'Paste your solution here.';

/**
 * Replaces selected text with what is typed. Chromium would copy the old text's colour into an
 * inline style, which the page's content security policy forbids.
 */
const typingOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    // Only Chromium has this on a shadow root.
    const selection = (view.root as Partial<Document>).getSelection?.();
    if (inputType !== 'insertText' || !data || selection?.type !== 'Range') return false;
    // The editor's selection may lag behind the browser's, which covers only the lines drawn.
    const { startContainer, startOffset, endContainer, endOffset } = selection.getRangeAt(0);
    const drawn = {
      from: view.posAtDOM(startContainer, startOffset),
      to: view.posAtDOM(endContainer, endOffset),
    };
    const { main } = view.state.selection;
    const { from, to } = main.from <= drawn.from && drawn.to <= main.to ? main : drawn;
    const insert = view.state.toText(data);
    view.dispatch({
      changes: { from, to, insert },
      selection: { anchor: from + insert.length },
      userEvent: 'input.type',
      scrollIntoView: true,
    });
    return true;
  },
});

export interface Change {
  /** It took away all or most of the code that was there. */
  replaces: boolean;
  /** It pasted or dropped text, and nothing of the old code is left. */
  isNew: boolean;
}

export interface EditorSetup {
  code: string;
  onChange(edit: Change): void;
  onSubmit(): void;
}

export class Editor {
  readonly #view: EditorView;
  readonly #mode = new Compartment();
  readonly #hint = new Compartment();
  #language?: LanguageId;
  /** Tab indents only after a click in the editor, so that it never traps a keyboard user. */
  #tabIndents = false;

  constructor(host: HTMLElement, { code, onChange, onSubmit }: EditorSetup) {
    // The page's policy forbids the <style> that CodeMirror would put in a document.
    const root = host.attachShadow({ mode: 'open' });
    const ifTabIndents = (command: Command) => (view: EditorView) =>
      this.#tabIndents && command(view);
    const submit = () => {
      onSubmit();
      return true;
    };
    this.#view = new EditorView({
      root,
      parent: root,
      doc: code,
      extensions: [
        this.#mode.of([]),
        this.#hint.of([]),
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        lineMarks,
        typingOverSelection,
        editorTheme,
        keymap.of([
          { key: 'Mod-Enter', run: submit },
          { key: 'Tab', run: ifTabIndents(indentMore), shift: ifTabIndents(indentLess) },
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        EditorView.contentAttributes.of({ 'aria-label': 'Your solution', tabindex: '0' }),
        EditorView.domEventObservers({
          pointerup: () => {
            this.#tabIndents = true;
          },
          blur: () => {
            this.#tabIndents = false;
          },
        }),
        EditorView.updateListener.of(({ docChanged, changes, transactions, startState }) => {
          if (!docChanged) return;
          const isPaste = transactions.some(
            (one) => one.isUserEvent('input.paste') || one.isUserEvent('input.drop'),
          );
          const { from, to } = startState.selection.main;
          const kept = startState.sliceDoc(0, from) + startState.sliceDoc(to);
          let removed = 0;
          changes.iterChangedRanges((start, end) => {
            removed += end - start;
          });
          const isNew = isPaste && kept.trim() === '';
          onChange({ isNew, replaces: isNew || isReplacement(removed, startState.doc.length) });
        }),
      ],
    });
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  set code(insert: string) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
  }

  /** `starter` is shown while the editor is empty. */
  setLanguage(language: LanguageId, starter: string): void {
    this.#language = language;
    const hint = placeholder(`${HINT}\n\n${starter.trimEnd()}`);
    this.#view.dispatch({ effects: this.#hint.reconfigure(hint) });
    // If the grammar cannot be fetched, the code is shown without colours.
    void EDITOR_MODES[language]()
      .catch(() => [])
      .then((mode) => {
        if (this.#language !== language) return;
        this.#view.dispatch({ effects: this.#mode.reconfigure(mode) });
      });
  }

  markLines(marks: LineMark[]): void {
    markLines(this.#view, marks);
  }

  /** One undo takes the changes back, and nothing with them. */
  apply(changes: ChangeSpec): void {
    this.#view.dispatch({ changes, annotations: isolateHistory.of('full') });
  }

  /** Takes back changes that were applied to `original`. It works after a reload too, unlike undo. */
  revert(changes: ChangeSpec, original: string): void {
    this.apply(ChangeSet.of(changes, original.length).invert(this.#view.state.toText(original)));
  }

  goToLine(line: number): void {
    const { doc } = this.#view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).from;
    this.#view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
    this.#view.focus();
  }
}
