import { html, type TemplateResult } from 'lit';
import '../../common/copy-button.ts';
import { messageOf } from '../../engine/errors.ts';
import { WRITERS } from '../../formats/write.ts';
import { download } from '../../site/download.ts';
import { readPalette } from '../../theme/palette.ts';
import { lastStop } from '../../timeline/grains.ts';
import { pack } from '../model/packed.ts';
import type { PageState } from '../page-state.ts';
import type { Viewer } from '../viewer.ts';
import { errorLine, form, iconButton, numberField, textButton } from '../views/controls.ts';
import { wholeNumber } from '../views/numbers.ts';
import type { Job } from '../work/job-runner.ts';
import type { ExportSettings } from '../work/worker.ts';
import type { TabPanel } from './tabs.ts';

type TextFormat = keyof typeof WRITERS;

/** Up to this many cells, text is written at once, since Safari copies only during a click. */
const INSTANT_CELLS = 2 ** 18;

export class ExportPanel implements TabPanel {
  readonly name = 'export';
  readonly label = 'Export';
  readonly #page: PageState;
  readonly #viewer: Viewer;
  readonly #range = { from: '', to: '' };
  #status = '';
  #error?: string;

  constructor(page: PageState, viewer: Viewer) {
    this.#page = page;
    this.#viewer = viewer;
    // The range's labels name the player's grain, which a click on the player may change.
    viewer.player.addEventListener('click', page.update);
  }

  downloadGrid(format: TextFormat): Promise<void> {
    const packed = pack(this.#page.setup);
    return this.#download(`.${WRITERS[format].extension}`, (tasks) => tasks.text(packed, format));
  }

  render(): TemplateResult {
    const range = this.#range;
    const { grain } = this.#viewer.player;
    const gridRow = (format: TextFormat) => {
      const { name } = WRITERS[format];
      return html`<li>
        <span>${name}</span>
        <ringwalk-copy label="Copy as ${name}" caption="" look="quiet" .text=${() => this.#textToCopy(format)}></ringwalk-copy>
        ${iconButton(`Download as ${name}`, 'export', () => this.downloadGrid(format))}
      </li>`;
    };
    const still = (kind: 'png' | 'svg') => () => {
      const [settings, position] = [this.#settings(), this.#viewer.position];
      return this.#download(`.${kind}`, (tasks) => tasks[kind](settings, position));
    };
    const pops = () => {
      const settings = this.#settings();
      return this.#download('-pops.csv', (tasks, onProgress) => tasks.pops(settings, onProgress));
    };
    const rangeFields = html`
      ${numberField(`From ${grain}`, range.from, (text) => (range.from = text), 'start')}
      ${numberField(`To ${grain}`, range.to, (text) => (range.to = text), 'end')}
      <button class="button small">Animated GIF</button>`;

    return html`<ul class="list forms" aria-label="The grid as text">
        ${(Object.keys(WRITERS) as TextFormat[]).map(gridRow)}
      </ul>
      <div class="row spread" role="group" aria-labelledby="this-step">
        <span id="this-step">This step</span>
        ${textButton('PNG', still('png'))} ${textButton('SVG', still('svg'))}
      </div>
      <div class="row spread"><span>Every pop</span>${textButton('Table of pops', pops)}</div>
      ${form('fields', () => this.#gif(), rangeFields)} ${errorLine(this.#error)}
      <p class="download-status" aria-live="polite">${this.#status}</p>`;
  }

  #settings(): ExportSettings {
    const { setup, solveOptions: options } = this.#page;
    const { player } = this.#viewer;
    return { packed: pack(setup), options, grain: player.grain, palette: readPalette(player) };
  }

  #gif(): Promise<void> {
    return this.#attempt(async () => {
      const { timeline } = this.#viewer;
      if (!timeline)
        throw new Error('There is nothing to animate yet. Let the search finish first.');
      const settings = this.#settings();
      const last = lastStop(timeline, settings.grain);
      const stop = (name: string, text: string, least: number, blank: number) =>
        text.trim() ? wholeNumber(`“${name} ${settings.grain}”`, text, least, last - 1) : blank;
      const from = stop('From', this.#range.from, 0, 0);
      const to = stop('To', this.#range.to, from, last);
      await this.#download('.gif', (tasks, onProgress) =>
        tasks.gif(settings, [from, to], onProgress),
      );
    });
  }

  #download(ending: string, job: Job<Blob>): Promise<void> {
    const { rows, cols } = this.#page.setup.grid;
    return this.#attempt(async () => {
      const file = await this.#page.exporting.queue('Exporting', job);
      if (!file) return;
      const name = `ringwalk-${rows}x${cols}${ending}`;
      download(name, file);
      this.#status = `Downloaded ${name}`;
    });
  }

  #textToCopy(format: TextFormat): string | Promise<string | undefined> {
    const { setup, exporting } = this.#page;
    if (setup.grid.cells.length <= INSTANT_CELLS) return WRITERS[format].write(setup.grid, setup);
    const packed = pack(setup);
    return this.#attempt(async () => {
      const file = await exporting.queue('Exporting', (tasks) => tasks.text(packed, format));
      return file?.text();
    });
  }

  async #attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
    this.#status = '';
    this.#error = undefined;
    try {
      return await work();
    } catch (error) {
      this.#error = messageOf(error);
      return undefined;
    } finally {
      this.#page.update();
    }
  }
}
