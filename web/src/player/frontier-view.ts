import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { counted, grouped } from '../common/format.ts';
import { cellText, type Size } from '../engine/grid.ts';
import { ringCss } from '../theme/rings.ts';
import type { Frontier, FrontierEntry } from '../timeline/timeline.ts';

/** The entries that wait in each queue or heap. They slide in, along and out. */
export class FrontierView {
  /** For each frontier, the entries that were on show last time. */
  #before: FrontierEntry[][] = [];

  /** `pointed` is the key of the entry to pick out. */
  render(frontiers: Frontier[], { rows, cols }: Size, pointed?: number): TemplateResult {
    const labels = frontiers.flatMap(({ entries }) => entries.map(({ label }) => label.length));
    const digits = Math.max(`${rows - 1}${cols - 1}`.length, ...labels);
    const before = this.#before;
    this.#before = frontiers.map(({ entries }) => entries);
    return html`<div class="queue" part="queue" .style=${`--digits:${digits}`}>
      ${frontiers.map((frontier, index) => frontierView(frontier, before[index], pointed))}
    </div>`;
  }
}

function frontierView(
  { name, order, ends, size, entries }: Frontier,
  before: FrontierEntry[] | undefined,
  pointed: number | undefined,
): TemplateResult {
  const isIn = (list: FrontierEntry[], entry: FrontierEntry) =>
    list.some(({ key }) => key === entry.key);
  // Entries that have just left are rendered once more, so that they can slide out.
  const gone = before?.filter((entry) => !isIn(entries, entry)) ?? [];
  const entryView = (entry: FrontierEntry) => {
    const place = entries.indexOf(entry);
    const isNew = before && !isIn(before, entry);
    const hasJoinedFront = ends && entries.slice(place).some((next) => isIn(before ?? [], next));
    return html`<li
      class="entry ${place < 0 ? 'away' : ''} ${isNew ? 'new' : ''} ${entry.key === pointed ? 'pointed' : ''}"
      part="entry"
      aria-hidden=${place < 0 ? 'true' : nothing}
      .style=${`--place:${place};--color:${ringCss(entry.ring, entry.rings)};--from:${hasJoinedFront ? -1 : 1}`}
    >
      <span class="disc">${entry.label}</span>
      <span class="where">${cellText(entry.cell)}</span>
    </li>`;
  };
  const hidden = size - entries.length;
  return html`<div class="frontier">
    <p class="heading">
      <b>${name}</b>
      <span>${size === 0 ? 'empty' : `${counted(size, 'entry', 'entries')}, ${order}`}</span>
    </p>
    <div class="strip" role="group" aria-label="${name}, ${order}"
      tabindex=${size > 0 ? 0 : -1} .style=${`--shown:${entries.length}`}>
      <ol>${repeat([...gone, ...entries], ({ key }) => key, entryView)}</ol>
      ${hidden > 0 ? html`<span class="more">and ${grouped(hidden)} more</span>` : ''}
    </div>
    ${ends && html`<p class="heading ends">${ends.map((end) => html`<span>${end}</span>`)}</p>`}
  </div>`;
}
