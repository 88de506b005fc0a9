import { html, nothing, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { icon, smallButton } from '../../common/elements.ts';
import { allOf } from '../../common/format.ts';
import { messageOf } from '../../engine/errors.ts';
import { sameCell, sizeText } from '../../engine/grid.ts';
import { DEFAULT_THRESHOLD } from '../../formats/pixels.ts';
import { isStrayText } from '../../formats/stray-text.ts';
import { openPastedLink } from '../links.ts';
import { type End, type GridSetup, inverted, setupFrom } from '../model/setup.ts';
import type { Notice, PageState } from '../page-state.ts';
import { errorLine, form, numberField, scrollToPart, slider } from '../views/controls.ts';
import { ICONS } from '../views/icons.ts';
import { wholeNumber } from '../views/numbers.ts';
import { type ImportedGrid, isPictureFile } from '../work/read-grid.ts';
import type { ImportText } from './import-text.ts';

const FORM_NAMES: Record<ImportedGrid['format'], string> = {
  array: 'an array',
  table: 'a table',
  ascii: 'an ASCII grid',
  'moving-ai': 'a Moving AI map',
  pbm: 'a PBM picture',
  picture: 'a picture',
};
/** A text field with more than this would make the page slow. */
const MOST_TEXT_SHOWN = 300_000;

/** A text or file, and how it is being read. */
interface Import {
  source: string | File;
  invert: boolean;
  picture?: { name: string; cellSize: string; threshold: number };
  /** The setup that the last reading gave. */
  setup?: GridSetup;
}

/**
 * Reads what is typed, pasted, dropped or picked, and says what it made of it. `reveal` brings
 * this panel into view.
 */
export function importPanel(page: PageState, field: ImportText, reveal: () => void) {
  let latest: Import | undefined;
  let errorMessage: string | undefined;
  /** Where to go with a refused grid that is another problem's. */
  let pointer: Promise<TemplateResult | undefined> | undefined;
  /** A refused paste that was kept out of the field, because the field holds typed text. */
  let refusedPaste: string | undefined;

  /** Takes a paste or drop that was not aimed at the field, and so may be an accident. */
  async function takeFromPage(source: string | File): Promise<void> {
    if (typeof source !== 'string' || !isStrayText(source)) {
      await take(source, !field.hasUnreadTyping);
    } else if (!openPastedLink(source)) {
      const text =
        'That text doesn’t look like a grid. If it is one, paste it into the Import panel.';
      page.showNotice({ text, isError: true });
      scrollToPart('.notice');
    }
  }

  async function take(given: string | File, showsText = true): Promise<void> {
    const fits = typeof given === 'string' && given.length <= MOST_TEXT_SHOWN;
    // A text field turns CRLF into LF, and the source must stay equal to the field's text.
    const source = fits ? given.replaceAll('\r\n', '\n') : given;
    const isText = typeof source === 'string';
    if (isText && openPastedLink(source)) return;
    const isPicture = !isText && (await isPictureFile(source).catch(() => false));
    const picture = isPicture
      ? { name: source.name, cellSize: '1', threshold: DEFAULT_THRESHOLD }
      : undefined;
    latest = { source, invert: false, picture };
    if (isText && fits && showsText) field.show(source);
    if (isPicture) reveal();
    await read(latest);
  }

  function refuse(message: string): void {
    refusedPaste = undefined;
    pointer = undefined;
    errorMessage = message;
    // The notice from an earlier import would seem to be about this one.
    page.showNotice(undefined);
    reveal();
    scrollToPart('#panel .error');
  }

  function render(): TemplateResult {
    const picked = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      if (input.files?.[0]) void take(input.files[0]);
      // Clear the input, or picking the same file again would fire no event.
      input.value = '';
    };
    return html`${latest && pictureForm(latest)}
      ${field.render(latest?.picture ? 2 : 6, take)}
      ${errorLine(errorMessage && html`${errorMessage} ${until(pointer)}`)}
      <div class="row">
        ${smallButton('Read the text', () => take(field.text), 'primary')}
        <label class="button small picker">
          <input type="file" class="visually-hidden" @change=${picked} />
          ${icon(ICONS.import)}Choose a file
        </label>
        ${refusedPaste === undefined ? nothing : smallButton('Show what was pasted', showPaste)}
      </div>
      <p class="hint">Or paste or drop anywhere on the page. Pictures work too.</p>
      ${field.earlier.render()}`;
  }

  function showPaste(): void {
    field.show(refusedPaste ?? field.text);
    refusedPaste = undefined;
    page.update();
    field.markRefused(errorMessage ?? '');
  }

  function pictureForm(item: Import) {
    const { picture } = item;
    if (!picture) return nothing;
    const again = () => read(item);
    const setThreshold = (threshold: number) => {
      picture.threshold = threshold;
      page.update();
    };
    const threshold = { value: picture.threshold, least: 1, most: 255 };
    const cellSize = numberField('Pixels per cell', picture.cellSize, (text) => {
      picture.cellSize = text;
    });
    return html`<div class="stack inset">
      <h2>${picture.name}</h2>
      ${form('fields', again, html`${cellSize}<button class="button small">Read again</button>`)}
      ${slider('Threshold', threshold, setThreshold, again)}
    </div>`;
  }

  async function read(item: Import): Promise<void> {
    const { source, invert, picture } = item;
    refusedPaste = undefined;
    errorMessage = undefined;
    try {
      const cellSize = wholeNumber('Pixels per cell', picture?.cellSize ?? '1', 1, 4096);
      const options = { invert, cellSize, threshold: picture?.threshold };
      const reading = await page.loading.run<ImportedGrid>('Reading', (tasks) =>
        tasks.read(source, options),
      );
      if (!reading) return;
      const before = item.setup;
      item.setup = setupFrom(reading, page.setup.rules);
      const notice = noticeOf(reading, source);
      notice.actions = [{ label: 'Swap walls and open cells', act: () => swap(item) }];
      if (picture && reading.format === 'picture' && reading.exactCellSize > cellSize) {
        const act = () => {
          picture.cellSize = String(reading.exactCellSize);
          return read(item);
        };
        notice.actions.push({ label: `Use ${reading.exactCellSize} pixels per cell`, act });
      }
      if (source === field.text) field.markRead();
      page.replace('importing', withMovedEnds(item.setup, before, page.setup), notice);
      scrollToPart('.notice');
    } catch (error) {
      refuseSource(source, messageOf(error));
      // Offline before all has been saved, the refusal stands by itself.
      pointer = import('./problem-pointer.ts')
        .then(({ problemPointer }) => problemPointer(page.engine, source))
        .catch(() => undefined);
    }
  }

  function refuseSource(source: string | File, message: string): void {
    if (typeof source !== 'string') {
      refuse(`${source.name}: ${message}`);
    } else if (source === field.text) {
      refuse(message);
      field.markRefused(message);
    } else {
      refuse(`The pasted text could not be read. ${message}`);
      if (source.length <= MOST_TEXT_SHOWN) refusedPaste = source;
    }
  }

  /** Reads the source again, which keeps marked ends open. After an edit it inverts instead. */
  function swap(item: Import): void {
    item.invert = !item.invert;
    if (page.setup === item.setup) void read(item);
    else page.replace('inverting', inverted(page.setup));
  }

  return { opened: () => field.earlier.refresh(), render, takeFromPage, refuse };
}

/** Reading the same source again leaves an end where the user has moved it since `before`. */
function withMovedEnds(
  read: GridSetup,
  before: GridSetup | undefined,
  shown: GridSetup,
): GridSetup {
  const isSameSize = (other: GridSetup) => sizeText(other.grid) === sizeText(read.grid);
  if (!before || !isSameSize(before) || !isSameSize(shown)) return read;
  const placeOf = (end: End) => (sameCell(before[end], shown[end]) ? read[end] : shown[end]);
  return { ...read, start: placeOf('start'), goal: placeOf('goal') };
}

function noticeOf(reading: ImportedGrid, source: string | File): Notice {
  const { format, wall, notes } = reading;
  const name = typeof source === 'string' ? 'the text' : source.name;
  const symbols = wall.split(' ').map((symbol) => (symbol === 'blank' ? 'blanks' : `“${symbol}”`));
  const named = format === 'picture' ? `${wall} pixels` : allOf(symbols);
  const walls = wall === '' ? 'It has no walls.' : `Walls are ${named}.`;
  const text = `Read ${name} as ${FORM_NAMES[format]} of ${sizeText(reading)} cells. ${walls}`;
  return { text, details: notes, offersEnds: true };
}
