import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from '../../common/elements.ts';
import { messageOf } from '../../engine/errors.ts';
import { sizeText } from '../../engine/grid.ts';
import { DEFAULT_THRESHOLD } from '../../formats/pixels.ts';
import { openPastedLink } from '../links.ts';
import { inverted, type Problem, problemFrom } from '../model/problem.ts';
import type { Notice, Session } from '../session.ts';
import { ICONS } from '../views/icons.ts';
import { wholeNumber } from '../views/numbers.ts';
import { errorLine, form, numberField, scrollToPart, slider } from '../views/parts.ts';
import { isPictureFile, type Reading } from '../work/reading.ts';
import type { Panel } from './tabs.ts';

const FORM_NAMES: Record<Reading['format'], string> = {
  array: 'an array',
  table: 'a table',
  ascii: 'an ASCII grid',
  'moving-ai': 'a Moving AI map',
  pbm: 'a PBM picture',
  picture: 'a picture',
};
/** A text field with more than this would make the page slow. */
const MOST_TEXT_SHOWN = 300_000;
const EXAMPLE = '[[0,0,0],\n [1,1,0],\n [1,1,0]]';

/** Reads what is typed, pasted, dropped or picked, and says what it made of it. */
export class ImportPanel implements Panel {
  readonly name = 'import';
  readonly label = 'Import';
  readonly #session: Session;
  readonly #reveal: () => void;
  #text = '';
  #picture?: { file: File; cellSize: string; threshold: number };
  #error?: string;

  /** `reveal` brings this panel into view. */
  constructor(session: Session, reveal: () => void) {
    this.#session = session;
    this.#reveal = reveal;
  }

  async take(source: string | File): Promise<void> {
    const isText = typeof source === 'string';
    if (isText && openPastedLink(source)) return;
    const isPicture = !isText && (await isPictureFile(source).catch(() => false));
    this.#picture = isPicture
      ? { file: source, cellSize: '1', threshold: DEFAULT_THRESHOLD }
      : undefined;
    if (isText && source.length <= MOST_TEXT_SHOWN) this.#text = source;
    if (isPicture) this.#reveal();
    await this.#read(source, false);
  }

  refuse(message: string): void {
    this.#error = message;
    // What an earlier import read would seem to be about this one.
    this.#session.tell(undefined);
    this.#reveal();
    scrollToPart('#panel .error');
  }

  render(): TemplateResult {
    const typed = ({ target }: Event) => {
      this.#text = (target as HTMLTextAreaElement).value;
    };
    const picked = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      if (input.files?.[0]) void this.take(input.files[0]);
      // Or picking the same file again would do nothing.
      input.value = '';
    };
    return html`${this.#pictureForm()}
      <label class="field">
        <span>Code, a table, an ASCII maze or a map</span>
        <textarea
          id="grid-text"
          rows=${this.#picture ? 2 : 6}
          wrap="off"
          spellcheck="false"
          autocapitalize="off"
          placeholder=${EXAMPLE}
          .value=${live(this.#text)}
          @input=${typed}
          @paste=${(event: ClipboardEvent) => this.#pasted(event)}
        ></textarea>
      </label>
      ${errorLine(this.#error)}
      <div class="row">
        <button type="button" class="button primary small" @click=${() => this.take(this.#text)}>
          Read the text
        </button>
        <label class="button small picker">
          <input type="file" class="visually-hidden" @change=${picked} />
          ${icon(ICONS.import)}Choose a file
        </label>
      </div>
      <p class="hint">Or paste or drop anywhere on the page. Pictures work too.</p>`;
  }

  #pictureForm() {
    const picture = this.#picture;
    if (!picture) return nothing;
    const again = () => this.#read(picture.file, false);
    const setThreshold = (threshold: number) => {
      picture.threshold = threshold;
      this.#session.update();
    };
    const threshold = { value: picture.threshold, least: 1, most: 255 };
    const cellSize = numberField('Pixels a cell', picture.cellSize, (text) => {
      picture.cellSize = text;
    });
    return html`<div class="stack inset">
      <h2>${picture.file.name}</h2>
      ${form('fields', again, html`${cellSize}<button class="button small">Read again</button>`)}
      ${slider('Threshold', threshold, setThreshold, again)}
    </div>`;
  }

  /** A paste that fills the whole field is read at once. Any other is an edit. */
  #pasted(event: ClipboardEvent): void {
    const { selectionStart, selectionEnd, value } = event.target as HTMLTextAreaElement;
    const text = event.clipboardData?.getData('text/plain');
    const source = text || event.clipboardData?.files[0];
    if (!source || (text && selectionEnd - selectionStart < value.length)) return;
    event.preventDefault();
    void this.take(source);
  }

  async #read(source: string | File, invert: boolean): Promise<void> {
    const session = this.#session;
    const picture = source === this.#picture?.file ? this.#picture : undefined;
    this.#error = undefined;
    try {
      const cellSize = wholeNumber('Pixels a cell', picture?.cellSize ?? '1', 1, 4096);
      const options = { invert, cellSize, threshold: picture?.threshold ?? DEFAULT_THRESHOLD };
      const reading = await session.loading.run<Reading>('Reading', (tasks) =>
        tasks.read(source, options),
      );
      if (!reading) return;
      const problem = problemFrom(reading, session.problem.rules);
      const notice = noticeOf(reading, source);
      notice.actions = [
        { label: 'Swap open and wall', act: () => this.#swap(problem, source, invert) },
      ];
      if (picture && reading.format === 'picture' && reading.exactCellSize > cellSize) {
        const act = () => {
          picture.cellSize = String(reading.exactCellSize);
          return this.#read(source, invert);
        };
        notice.actions.push({ label: `Use ${reading.exactCellSize} pixels a cell`, act });
      }
      session.replace('importing', problem, notice);
      scrollToPart('.notice');
    } catch (error) {
      const message = messageOf(error);
      this.refuse(typeof source === 'string' ? message : `${source.name}: ${message}`);
      if (source === this.#text) queueMicrotask(() => selectPlace(message));
    }
  }

  /** Reading again keeps marked ends open, but would lose edits made since. */
  #swap(read: Problem, source: string | File, invert: boolean): void {
    const session = this.#session;
    if (session.problem === read) void this.#read(source, !invert);
    else session.replace('inverting', inverted(session.problem));
  }
}

function noticeOf(reading: Reading, source: string | File): Notice {
  const { format, wall, notes } = reading;
  const name = typeof source === 'string' ? 'the text' : source.name;
  const symbols = wall.split(' ').map((symbol) => (symbol === 'blank' ? 'blanks' : `“${symbol}”`));
  const named = format === 'picture' ? `${wall} pixels` : new Intl.ListFormat('en').format(symbols);
  const walls = wall === '' ? 'It has no walls.' : `Walls are ${named}.`;
  const text = `Read ${name} as ${FORM_NAMES[format]} of ${sizeText(reading)} cells. ${walls}`;
  return { text, details: notes, offersEnds: true };
}

/** Selects the character that a message names by line and column. */
function selectPlace(message: string): void {
  const field = document.querySelector<HTMLTextAreaElement>('#grid-text');
  const [, line, column] = /line ([\d,]+), column ([\d,]*\d)/i.exec(message) ?? [];
  if (!field || !line) return;
  const [row, col] = [line, column].map((count) => Number(count.replaceAll(',', '')) - 1);
  const lines = field.value.split('\n');
  const above = lines.slice(0, row).reduce((sum, text) => sum + text.length + 1, 0);
  const at = above + [...(lines[row] ?? '')].slice(0, col).join('').length;
  field.setSelectionRange(at, at + 1);
  field.focus({ preventScroll: true });
}
