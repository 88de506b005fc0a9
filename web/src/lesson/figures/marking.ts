import { html } from 'lit';
import { state } from 'lit/decorators.js';
import { entriesChart } from '../charts/entries.ts';
import { countText, countWorkOnEmpty } from '../engine-queries.ts';
import type { StepRange } from './figure.ts';
import { chartTemplate } from './parts.ts';
import { SteppedFigure, type StepView } from './stepped.ts';

const FIRST_SIDE = 2;
const LAST_SIDE = 14;
const TITLES = { 'on-push': 'Mark when queued', 'on-pop': 'Mark when popped' };

/** How often each cell is queued, when it is marked on queueing and when on pop. */
export class MarkingFigure extends SteppedFigure {
  protected readonly quantity = 'Side of the grid';
  protected override step = 5 - FIRST_SIDE;
  @state() private marking: keyof typeof TITLES = 'on-pop';

  protected get last(): number {
    return LAST_SIDE - FIRST_SIDE;
  }

  protected override get spans(): Record<string, StepRange> {
    return { flood: [1, 10 - FIRST_SIDE] };
  }

  protected view(): StepView {
    const side = FIRST_SIDE + this.step;
    const [early, late] = (['on-push', 'on-pop'] as const).map((marking) => {
      const work = countWorkOnEmpty(this.engine, side, marking);
      const total = countText(work.queued, work.complete);
      const note = work.complete ? `${total} entries` : 'Over the limit';
      const choose = () => {
        this.marking = marking;
      };
      const button = html`<button type="button" class="panel" aria-pressed=${marking === this.marking} @click=${choose}>
        <span class="panel-title">${TITLES[marking]}</span> <span class="panel-note">${note}</span>
      </button>`;
      return { work, total, button };
    });
    const value = `${side} × ${side}`;
    return {
      picture: html`${chartTemplate(entriesChart(side, (this.marking === 'on-pop' ? late : early).work))}
        <div class="pair">${early.button} ${late.button}</div>`,
      text: `On an empty ${value}, marking on pop makes ${late.total} entries instead of ${early.total}.`,
      value,
    };
  }
}
