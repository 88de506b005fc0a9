import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { icon } from '../../common/elements.ts';
import { ICONS } from '../views/icons.ts';

export interface TabPanel {
  readonly name: 'generate' | 'import' | 'share' | 'export' | 'saved';
  readonly label: string;
  /** Called each time that the panel comes into view. */
  opened?(): void;
  render(): TemplateResult;
}

/** The panels beside the board, of which one shows. */
export class Tabs {
  readonly #panels: TabPanel[];
  readonly #update: () => void;
  #shown: TabPanel;

  constructor(panels: TabPanel[], update: () => void) {
    this.#panels = panels;
    this.#update = update;
    this.#shown = panels[0];
  }

  open(panel: TabPanel): void {
    this.#shown = panel;
    panel.opened?.();
    this.#update();
  }

  render(): TemplateResult {
    const { name } = this.#shown;
    const tab = (panel: TabPanel) =>
      html`<button
        type="button"
        role="tab"
        id="tab-${panel.name}"
        aria-controls="panel"
        aria-selected=${panel === this.#shown}
        tabindex=${panel === this.#shown ? 0 : -1}
        @click=${() => this.open(panel)}
      >
        ${icon(ICONS[panel.name])}${panel.label}
      </button>`;
    return html`<section class="card panels" aria-label="Grids in and out">
      <div role="tablist" @keydown=${(event: KeyboardEvent) => this.#pressed(event)}>
        ${this.#panels.map(tab)}
      </div>
      <div id="panel" role="tabpanel" class="stack" aria-labelledby="tab-${name}">
        ${keyed(name, this.#shown.render())}
      </div>
    </section>`;
  }

  #pressed(event: KeyboardEvent): void {
    const at = this.#panels.indexOf(this.#shown);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const panel = to !== undefined && this.#panels.at(to % this.#panels.length);
    if (!panel) return;
    event.preventDefault();
    this.open(panel);
    document.getElementById(`tab-${panel.name}`)?.focus();
  }
}
