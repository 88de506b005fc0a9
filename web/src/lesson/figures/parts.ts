import { html, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import '../../board/index.ts';
import type { Scene } from '../../timeline/scene.ts';

/** A board to look at. The keyboard can still visit its cells. */
export function board(label: string, scene: Scene): TemplateResult {
  return html`<ringwalk-board labels label=${label} .scene=${scene}></ringwalk-board>`;
}

/** One of two boards side by side. */
export function panel(title: string, scene: Scene, note: string): TemplateResult {
  return html`<div class="panel">
    <p class="panel-title">${title}</p>
    <ringwalk-board still label=${title} .scene=${scene}></ringwalk-board>
    <p class="panel-note">${note}</p>
  </div>`;
}

/** Inserts a chart's SVG. That is safe, because charts escape all their text. */
export function chartTemplate(chart: string): TemplateResult {
  return html`${unsafeHTML(chart)}`;
}
