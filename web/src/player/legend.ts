import { html, type TemplateResult } from 'lit';
import type { LegendKey } from '../timeline/timeline.ts';

const KEYS = (['wall', 'queued', 'done', 'path'] as const).map((name): LegendKey => [name, name]);

/** The line under the board: what the reader points at, or else what the shapes mean. */
export function legendView(info: string | undefined, legend = KEYS): TemplateResult {
  const keys = legend.map(
    ([name, shape, style = '']) =>
      html`<span class="key"><i class=${shape} .style=${style}></i>${name}</span>`,
  );
  // Screen readers skip the legend, because the board already tells them the same.
  return html`<p class="legend" part="legend" aria-hidden="true">
    ${info ? html`<span class="info">${info}</span>` : keys}
  </p>`;
}
