import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { counted } from '../../common/format.ts';
import { type Drafts, isReplacement } from '../../common/storage/drafts.ts';
import { StoredList } from '../../common/storage/stored-list.ts';
import { type TextRecord, textRecordOf } from '../storage/stores.ts';

const EXAMPLE = '[[0,0,0],\n [1,1,0],\n [1,1,0]]';
/** A paste of up to this many characters may be meant to correct a single cell. */
const LONGEST_CELL = 5;
/** A paste that is at least this share of a refused text's length may be its corrected version. */
const CORRECTION_SHARE = 0.75;

/** The text field of Import. What is typed there is kept as a draft. */
export class ImportText {
  readonly earlier: StoredList<TextRecord>;
  readonly #drafts: Drafts<TextRecord>;
  #text: string;
  #isTyped = true;
  #isRead = false;
  #isReplacing = false;
  /** Set until a refused text is changed. `at` is the offset at which its error was selected. */
  #refusal?: { at?: number };

  constructor(drafts: Drafts<TextRecord>, restored: string, update: () => void) {
    this.#drafts = drafts;
    this.#text = restored;
    this.earlier = new StoredList({
      title: 'Earlier text',
      source: drafts,
      describe: ({ text }) => ({
        name: text.trim().slice(0, 60).replace(/\s+/g, ' '),
        detail: counted(text.trim().split('\n').length, 'line'),
      }),
      open: ({ text }) => {
        this.#set(text, true, true);
        update();
      },
      update,
    });
    drafts.onChange = () => this.earlier.refresh();
  }

  get text(): string {
    return this.#text;
  }

  get hasUnreadTyping(): boolean {
    return this.#isTyped && !this.#isRead && this.#text.trim() !== '';
  }

  /** Shows text that came from elsewhere. What was typed becomes earlier text. */
  show(text: string): void {
    if (text !== this.#text) this.#set(text, false, true);
  }

  /** Notes that the text was imported, so a paste on the page may now replace it. */
  markRead(): void {
    this.#isRead = true;
    this.#refusal = undefined;
  }

  /** Selects the character that `message` names by line and column, once the field is drawn. */
  markRefused(message: string): void {
    const at = offsetIn(this.#text, message);
    this.#refusal = { at };
    if (at === undefined) return;
    queueMicrotask(() => {
      const field = document.querySelector<HTMLTextAreaElement>('#grid-text');
      field?.setSelectionRange(at, at + 1);
      field?.focus({ preventScroll: true });
    });
  }

  /** `take` gets a paste that is a whole grid. Any other paste is an edit. */
  render(rows: number, take: (source: string | File) => void): TemplateResult {
    const fieldOf = ({ target }: Event) => target as HTMLTextAreaElement;
    const willType = (event: Event) => {
      const { selectionStart, selectionEnd, value } = fieldOf(event);
      this.#isReplacing = isReplacement(selectionEnd - selectionStart, value.length);
    };
    const pasted = (event: ClipboardEvent) => {
      const text = event.clipboardData?.getData('text/plain');
      const source = text || event.clipboardData?.files[0];
      if (!source || (text && !this.#isWholeGrid(text, fieldOf(event)))) return;
      event.preventDefault();
      take(source);
    };
    return html`<label class="field">
      <span>Code, a table, an ASCII maze or a map</span>
      <textarea
        id="grid-text"
        rows=${rows}
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        placeholder=${EXAMPLE}
        .value=${live(this.#text)}
        @beforeinput=${willType}
        @input=${(event: Event) => this.#set(fieldOf(event).value, true, this.#isReplacing)}
        @paste=${pasted}
      ></textarea>
    </label>`;
  }

  #isWholeGrid(pasted: string, field: HTMLTextAreaElement): boolean {
    const { selectionStart, selectionEnd, value } = field;
    if (selectionEnd - selectionStart === value.length) return true;
    if (!this.#refusal) return false;
    // The page selected the error by itself, so the user may not have meant to paste there.
    const isAtFault = selectionStart === this.#refusal.at && selectionEnd <= selectionStart + 1;
    const isAboutAsLong = pasted.length >= CORRECTION_SHARE * value.length;
    if (isAtFault) return isAboutAsLong || pasted.trim().length > LONGEST_CELL;
    return isAboutAsLong && !this.#isTyped;
  }

  #set(text: string, isTyped: boolean, replaces: boolean): void {
    const hadDraft = this.#isTyped && this.#text !== '';
    this.#isRead = false;
    [this.#text, this.#isTyped, this.#refusal] = [text, isTyped, undefined];
    if (!isTyped && !hadDraft) return;
    const record = textRecordOf(isTyped ? text : '');
    void (replaces ? this.#drafts.replace(record) : this.#drafts.save(record));
  }
}

function offsetIn(text: string, message: string): number | undefined {
  const [, line, column] = /line ([\d,]+), column ([\d,]*\d)/i.exec(message) ?? [];
  if (!line) return undefined;
  const [row, col] = [line, column].map((count) => Number(count.replaceAll(',', '')) - 1);
  const lines = text.split('\n');
  const above = lines.slice(0, row).reduce((sum, { length }) => sum + length + 1, 0);
  return above + [...(lines[row] ?? '')].slice(0, col).join('').length;
}
