import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { StrokeDetail } from '../../board/events.ts';
import type { RingwalkBoard } from '../../board/index.ts';
import { define, stylesOf } from '../../common/elements.ts';
import type { StoredItem } from '../../common/storage/stored-item.ts';
import { RingwalkError } from '../../engine/errors.ts';
import type { Engine } from '../../engine/wasm.ts';
import { isStrayText } from '../../formats/stray-text.ts';
import type { Input } from '../../problems/input.ts';
import type { Problem } from '../../problems/problem.ts';
import { inputText, readInput } from '../../problems/read-input.ts';
import styles from './editor.css?inline';
import { type InputHistory, inputHistory } from './history.ts';
import { Tools } from './tools.ts';

const MOST_INPUTS_KEPT = 100;

export interface EditorSetup {
  engine: Engine;
  problem: Problem;
  /** The input to begin with, and the last that Undo goes back to. */
  first: Input;
  /** The board that the reader draws on. The owner places it, and paints each input on it. */
  board: RingwalkBoard;
  /** The tab keeps the reader's inputs under this name. Without one, they last until a reload. */
  storedAs?: string;
  /** Gets each legal input, at once with the first. It may refuse one with a RingwalkError. */
  show(input: Input, isWholeNew: boolean): void;
}

/** Where a refusal is shown: beside the board's tools, or under the text field. */
type Place = 'board' | 'form';

/** The tools, the text field and Undo, with which a reader changes a problem's input. */
export class InputEditor extends LitElement {
  static override styles = stylesOf(styles);

  /** The input on show. */
  @state() input: Input;
  @state() private history: InputHistory;
  @state() private isTyping: boolean;
  @state() private refusal?: { place: Place; text: string };
  readonly #setup: EditorSetup;
  readonly #stored?: StoredItem<InputHistory>;
  readonly #tools: Tools;

  constructor(setup: EditorSetup) {
    super();
    const { problem, first, board, storedAs } = setup;
    this.#setup = setup;
    this.#tools = new Tools(problem);
    this.#stored = storedAs ? inputHistory(storedAs) : undefined;
    this.input = first;
    this.history = this.#stored?.read() ?? { inputs: [] };
    this.isTyping = this.history.typed !== undefined;
    board.drawable = true;
    board.addEventListener('board-stroke', ({ detail }) => this.#draw(detail));
    if (!this.#attempt('board', () => this.#showKept())) this.#show(first);
  }

  /** The input on show, as LeetCode's examples write it. */
  get text(): string {
    return inputText(this.#setup.problem, this.input);
  }

  /** Shows a whole new input, which Undo can take back. Throws if it is refused. */
  take(text: string): void {
    this.#show(this.#read(text), true);
    this.refusal = undefined;
    this.#keep();
  }

  /** Takes a paste on or around the board as an input. One that is refused goes to the field. */
  paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain');
    if (!text || event.composedPath()[0] instanceof HTMLTextAreaElement || isStrayText(text))
      return;
    event.preventDefault();
    if (this.#attempt('form', () => this.take(text))) return;
    this.isTyping = true;
    this.#store({ typed: this.history.typed ?? text });
  }

  protected override render(): TemplateResult {
    const { isTyping, history, refusal } = this;
    const change = (input: Input) => {
      if (this.#attempt('board', () => this.#show(input))) this.#keep();
    };
    const toggleField = () => {
      this.isTyping = !isTyping;
      void this.updateComplete.then(() => this.renderRoot.querySelector('textarea')?.select());
    };
    return html`<div class="toolbar">
        ${this.#tools.render(this.input, change, () => this.requestUpdate())}
        <p class="tip" role="status">
          ${refusal?.place === 'board' ? html`<b>${refusal.text}</b>` : this.#tools.tip}
        </p>
        <span class="actions">
          <button type="button" class="button small" data-repeats
            aria-disabled=${history.inputs.length === 0} @click=${this.#undo}>Undo</button>
          <button type="button" class="button small" aria-expanded=${isTyping}
            @click=${toggleField}>Paste</button>
        </span>
      </div>
      ${isTyping ? this.#form() : nothing}`;
  }

  #form(): TemplateResult {
    const { refusal } = this;
    const { problem, first } = this.#setup;
    const text = this.history.typed ?? this.text;
    const typed = ({ target }: Event) =>
      this.#store({ typed: (target as HTMLTextAreaElement).value });
    const submit = (event: Event) => {
      event.preventDefault();
      if (this.#attempt('form', () => this.take(text))) this.#store({ typed: undefined });
    };
    return html`<form @submit=${submit}>
      <label>
        Paste or type an input, as LeetCode shows it
        <textarea rows="3" spellcheck="false" autocapitalize="off" .value=${live(text)}
          @input=${typed}></textarea>
      </label>
      ${refusal?.place === 'form' ? html`<p class="error" role="alert">${refusal.text}</p>` : nothing}
      <div class="actions">
        <button class="button small primary">Show it</button>
        <button type="button" class="button small"
          @click=${() => this.take(inputText(problem, first))}>Back to the first input</button>
      </div>
    </form>`;
  }

  #read(text: string): Input {
    return readInput(this.#setup.engine, this.#setup.problem, text);
  }

  #show(input: Input, isWholeNew = false): void {
    const refusal = this.#setup.problem.refusal(input);
    if (refusal) throw new RingwalkError('bad-grid', refusal);
    this.#setup.show(input, isWholeNew);
    this.input = input;
  }

  #showKept(): void {
    const text = this.history.inputs.at(-1);
    this.#show(text === undefined ? this.#setup.first : this.#read(text));
  }

  /** Makes the input on show one that Undo can take back. */
  #keep(): void {
    const { inputs } = this.history;
    if (this.text === (inputs.at(-1) ?? inputText(this.#setup.problem, this.#setup.first))) return;
    this.#store({ inputs: [...inputs, this.text].slice(-MOST_INPUTS_KEPT) });
  }

  #undo(): void {
    if (this.history.inputs.length === 0) return;
    this.#store({ inputs: this.history.inputs.slice(0, -1) });
    this.#attempt('board', () => this.#showKept());
  }

  #store(change: Partial<InputHistory>): void {
    this.history = { ...this.history, ...change };
    this.#stored?.write(this.history);
  }

  #draw(stroke: StrokeDetail): void {
    const edited = this.#tools.apply(this.input, stroke);
    if (stroke.phase === 'cancel') this.#attempt('board', () => this.#showKept());
    else if (edited) this.#attempt('board', () => this.#show(edited));
    if (stroke.phase === 'end') this.#keep();
  }

  /** Returns whether the work was done. If it was refused, the reason shows at `place`. */
  #attempt(place: Place, work: () => void): boolean {
    try {
      work();
      this.refusal = undefined;
    } catch (error) {
      if (!(error instanceof RingwalkError)) throw error;
      this.refusal = { place, text: error.message };
    }
    return !this.refusal;
  }
}

define('ringwalk-input-editor', InputEditor);
