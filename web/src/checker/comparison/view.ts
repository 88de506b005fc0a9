import { html, type TemplateResult } from 'lit';
import '../../player/index.ts';
import './comparison.css';
import type { Timeline } from '../../timeline/timeline.ts';

/** It opens on the two answers. Play then runs up to their first difference, and waits there. */
export function comparisonView(comparison: Timeline): TemplateResult {
  return html`<ringwalk-player class="comparison" .timeline=${comparison} position="end"
    views="caption" controls="basic" grain="cell"></ringwalk-player>`;
}
