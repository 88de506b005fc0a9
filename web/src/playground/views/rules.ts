import { html, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { RULE_LABELS } from '../../common/rule-labels.ts';
import { gridFromRows } from '../../engine/examples.ts';
import { cellAt } from '../../engine/grid.ts';
import { distancesFrom } from '../../engine/library.ts';
import { RULE_OPTIONS, type Rules } from '../../engine/query.ts';
import type { Engine } from '../../engine/wasm.ts';
import type { PageState } from '../page-state.ts';

/** One wall is enough to tell the three rule sets apart. */
const SAMPLE = gridFromRows(['000', '001', '000']);

export function rulesView(page: PageState): TemplateResult {
  const choice = (rules: Rules) =>
    html`<label class="choice">
      <input
        type="radio"
        name="rules"
        value=${rules}
        .checked=${live(rules === page.setup.rules)}
        @change=${() => page.editor.setQuery('changing the rules', { rules })}
      />
      <span class="choice-label">
        ${guard([], () => pictureOf(page.engine, rules))}<b>${RULE_LABELS[rules].moves}</b> <small>${RULE_LABELS[rules].detail}</small>
      </span>
    </label>`;
  return html`<fieldset class="card rules">
    <legend class="visually-hidden">Rules</legend>
    ${(Object.keys(RULE_LABELS) as Rules[]).map(choice)}
  </fieldset>`;
}

/** An arrow for each move that the engine allows from the middle cell. */
function pictureOf(engine: Engine, rules: Rules): TemplateResult {
  const distances = distancesFrom(engine, SAMPLE, { ...RULE_OPTIONS[rules], start: [1, 1] });
  const cells = Array.from(distances, (distance, index) => {
    const [row, col] = cellAt(SAMPLE, index);
    const [x, y] = [(col - 1) * 18, (row - 1) * 18];
    const kind = { 1: 'from', 2: 'to' }[distance] ?? (SAMPLE.cells[index] ? 'wall' : 'open');
    const turn = (Math.atan2(y, x) * 180) / Math.PI;
    return svg`<g transform="translate(${x} ${y})">
      <rect class=${kind} x="-8" y="-8" width="16" height="16" rx="3"></rect>
      ${kind === 'to' ? svg`<path d="M-4 0h8M1-3l3 3-3 3" transform="rotate(${turn})"></path>` : ''}
      ${kind === 'from' ? svg`<circle r="3"></circle>` : ''}
    </g>`;
  });
  return html`<svg class="moves" viewBox="-26 -26 52 52" aria-hidden="true">${cells}</svg>`;
}
