import { html, type TemplateResult } from 'lit';
import { smallButton } from '../../common/elements.ts';
import '../../common/copy-button.ts';
import { WRITERS } from '../../formats/write.ts';
import { download } from '../../site/download.ts';
import { lastStop } from '../../timeline/grains.ts';
import { pack } from '../model/packed.ts';
import type { PageState } from '../page-state.ts';
import type { Viewer } from '../viewer.ts';
import { form, formErrors, iconButton, numberField } from '../views/controls.ts';
import { wholeNumber } from '../views/numbers.ts';
import type { Job } from '../work/job-runner.ts';
import type { ExportSettings } from '../work/worker.ts';

type TextFormat = keyof typeof WRITERS;

/** Up to this many cells, text is written at once, since Safari copies only during a click. */
const INSTANT_CELLS = 2 ** 18;

export function exportPanel(page: PageState, viewer: Viewer) {
  const range = { from: '', to: '' };
  const errors = formErrors(page.update);
  let status = '';
  // The range's labels name the player's grain, which a click on the player may change.
  viewer.player.addEventListener('click', page.update);

  function downloadGrid(format: TextFormat): Promise<void> {
    const packed = pack(page.setup);
    return downloadResult(`.${WRITERS[format].extension}`, (tasks) => tasks.text(packed, format));
  }

  function render(): TemplateResult {
    const { grain } = viewer.player;
    const gridRow = (format: TextFormat) => {
      const { name } = WRITERS[format];
      return html`<li class="row spread">
        <span>${name}</span>
        <ringwalk-copy label="Copy as ${name}" caption="" look="quiet" .text=${() => textToCopy(format)}></ringwalk-copy>
        ${iconButton(`Download as ${name}`, 'export', () => downloadGrid(format))}
      </li>`;
    };
    const still = (kind: 'png' | 'svg') => () => {
      const [settings, position] = [currentSettings(), viewer.position];
      return downloadResult(`.${kind}`, (tasks) => tasks[kind](settings, position));
    };
    const pops = () => {
      const settings = currentSettings();
      return downloadResult('-pops.csv', (tasks, onProgress) => tasks.pops(settings, onProgress));
    };
    const rangeFields = html`
      ${numberField(`From ${grain}`, range.from, (text) => (range.from = text), 'start')}
      ${numberField(`To ${grain}`, range.to, (text) => (range.to = text), 'end')}
      <button class="button small">Animated GIF</button>`;

    return html`<ul class="forms" aria-label="The grid as text">
        ${(Object.keys(WRITERS) as TextFormat[]).map(gridRow)}
      </ul>
      <div class="row spread" role="group" aria-labelledby="this-step">
        <span id="this-step">This step</span>
        ${smallButton('PNG', still('png'))} ${smallButton('SVG', still('svg'))}
      </div>
      <div class="row spread"><span>Every pop</span>${smallButton('Table of pops', pops)}</div>
      ${form('fields', gif, rangeFields)} ${errors.render()}
      <p class="download-status" aria-live="polite">${status}</p>`;
  }

  function currentSettings(): ExportSettings {
    const { setup, solveOptions: options } = page;
    const { player } = viewer;
    return { packed: pack(setup), options, grain: player.grain, palette: player.board.palette };
  }

  function gif(): Promise<void> {
    return attempt(async () => {
      const { timeline } = viewer;
      if (!timeline)
        throw new Error('There is nothing to animate yet. Let the search finish first.');
      const settings = currentSettings();
      const last = lastStop(timeline, settings.grain);
      const stop = (name: string, text: string, least: number, blank: number) =>
        text.trim() ? wholeNumber(`“${name} ${settings.grain}”`, text, least, last - 1) : blank;
      const from = stop('From', range.from, 0, 0);
      const to = stop('To', range.to, from, last);
      await downloadResult('.gif', (tasks, onProgress) =>
        tasks.gif(settings, [from, to], onProgress),
      );
    });
  }

  function downloadResult(ending: string, job: Job<Blob>): Promise<void> {
    const { rows, cols } = page.setup.grid;
    return attempt(async () => {
      const file = await page.exporting.queue('Exporting', job);
      if (!file) return;
      const name = `ringwalk-${rows}x${cols}${ending}`;
      download(name, file);
      status = `Downloaded ${name}`;
    });
  }

  function textToCopy(format: TextFormat): string | Promise<string | undefined> {
    const { setup, exporting } = page;
    if (setup.grid.cells.length <= INSTANT_CELLS) return WRITERS[format].write(setup.grid, setup);
    const packed = pack(setup);
    return attempt(async () => {
      const file = await exporting.queue('Exporting', (tasks) => tasks.text(packed, format));
      return file?.text();
    });
  }

  function attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
    status = '';
    return errors.attempt(work);
  }

  return { render, downloadGrid };
}
