import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { icon } from '../../common/elements.ts';
import { capitalised } from '../../common/format.ts';
import { ICONS } from '../views/icons.ts';

const NAMES = ['generate', 'import', 'share', 'export', 'saved'] as const;
type TabName = (typeof NAMES)[number];

export interface TabPanel {
  /** Called each time that the panel comes into view. */
  opened?(): void;
  render(): TemplateResult;
}

/** The panels beside the board, of which one shows. */
export function tabbed(panels: Record<TabName, TabPanel>, update: () => void) {
  let shown: TabName = NAMES[0];

  function open(name: TabName): void {
    shown = name;
    panels[name].opened?.();
    update();
  }

  function render(): TemplateResult {
    const tab = (name: TabName) =>
      html`<button
        type="button"
        role="tab"
        id="tab-${name}"
        aria-controls="panel"
        aria-selected=${name === shown}
        tabindex=${name === shown ? 0 : -1}
        @click=${() => open(name)}
      >
        ${icon(ICONS[name])}${capitalised(name)}
      </button>`;
    return html`<section class="card panels" aria-label="Grids in and out">
      <div role="tablist" @keydown=${pressed}>${NAMES.map(tab)}</div>
      <div id="panel" role="tabpanel" class="stack" aria-labelledby="tab-${shown}">
        ${keyed(shown, panels[shown].render())}
      </div>
    </section>`;
  }

  function pressed(event: KeyboardEvent): void {
    const at = NAMES.indexOf(shown);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const name = to !== undefined && NAMES.at(to % NAMES.length);
    if (!name) return;
    event.preventDefault();
    open(name);
    document.getElementById(`tab-${name}`)?.focus();
  }

  return { open, render };
}
