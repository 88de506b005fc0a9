import { html } from 'lit';
import { entriesScene } from '../scenes.ts';
import { countText, workOnEmpty } from '../studies.ts';
import type { Span } from './figure.ts';
import { panel } from './parts.ts';
import { SteppedFigure, type View } from './stepped.ts';

const FIRST_SIDE = 2;
const LAST_SIDE = 14;

/** How often each cell is queued, when it is marked on queueing and when on pop. */
export class MarkingFigure extends SteppedFigure {
  protected readonly quantity = 'Side of the grid';
  protected override step = 5 - FIRST_SIDE;

  protected get last(): number {
    return LAST_SIDE - FIRST_SIDE;
  }

  protected override get spans(): Record<string, Span> {
    return { flood: [1, 10 - FIRST_SIDE] };
  }

  protected view(): View {
    const side = FIRST_SIDE + this.step;
    const [early, late] = (['on-push', 'on-pop'] as const).map((marking) => {
      const work = workOnEmpty(this.engine, side, marking);
      const total = countText(work.queued, work.complete);
      const note = work.complete ? `${total} entries` : 'Over the limit';
      return { scene: entriesScene(side, work), total, note };
    });
    const value = `${side} × ${side}`;
    return {
      picture: html`<div class="pair">
        ${panel('Mark when queued', early.scene, early.note)}
        ${panel('Mark when popped', late.scene, late.note)}
      </div>`,
      text: `On an empty ${value}, marking on pop makes ${late.total} entries in place of ${early.total}.`,
      value,
    };
  }
}
