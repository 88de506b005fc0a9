import { html, type TemplateResult } from 'lit';

const KEYS = ['wall', 'queued', 'done', 'path'];

/** The line under the board: what the reader points at, or else what the shapes mean. */
export function legendView(info: string | undefined): TemplateResult {
  const keys = KEYS.map((name) => html`<span class="key"><i class=${name}></i>${name}</span>`);
  // Screen readers skip the legend, because the board already tells them the same.
  return html`<p class="legend" part="legend" aria-hidden="true">
    ${info ? html`<span class="info">${info}</span>` : keys}
  </p>`;
}
