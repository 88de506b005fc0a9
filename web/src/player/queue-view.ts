import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { counted, grouped } from '../common/format.ts';
import { distanceOf, type Run } from '../engine/run.ts';
import { ringCss } from '../theme/rings.ts';
import { cellOfEntry, type Moment } from '../timeline/moment.ts';

const MOST_SHOWN = 32;
/** Entries just outside the queue are kept, unseen, so that they can slide in and out. */
const IN_THE_WINGS = 8;

export function queueView(run: Run, moment: Moment, pointed: number | undefined): TemplateResult {
  const { popped, queued } = moment;
  const length = queued - popped;
  const shown = Math.min(length, MOST_SHOWN);
  const first = Math.max(popped - IN_THE_WINGS, 0);
  const end = Math.min(popped + shown + IN_THE_WINGS, run.cells.length);
  const entries = Array.from({ length: end - first }, (_, at) => first + at);
  const digits = `${run.grid.rows - 1}${run.grid.cols - 1}`.length;

  const entryView = (entry: number) => {
    const place = entry - popped;
    const isShown = place >= 0 && place < shown;
    const distance = distanceOf(run, entry);
    const color = ringCss(distance, run.ringStarts.length);
    return html`<li
      class="entry ${isShown ? '' : 'away'} ${entry === pointed ? 'pointed' : ''}"
      part="entry"
      aria-hidden=${isShown ? nothing : 'true'}
      .style=${`--place:${Math.min(Math.max(place, -1), shown + 1)};--color:${color}`}
    >
      <span class="disc">${distance}</span>
      <span class="where">(${cellOfEntry(run, entry).join(', ')})</span>
    </li>`;
  };

  return html`<div class="queue" part="queue">
    <p class="heading">
      <b>Queue</b>
      <span>${length === 0 ? 'empty' : `${counted(length, 'entry', 'entries')}, front first`}</span>
    </p>
    <div
      class="strip"
      role="group"
      aria-label="Queue entries: distance, then row and column"
      tabindex=${length > 0 ? 0 : -1}
      .style=${`--digits:${digits};--shown:${shown}`}
    >
      <ol>
        ${repeat(entries, (entry) => entry, entryView)}
      </ol>
      ${length > shown ? html`<span class="more">and ${grouped(length - shown)} more</span>` : ''}
    </div>
  </div>`;
}
