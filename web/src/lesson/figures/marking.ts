import { html } from 'lit';
import type { Engine } from '../../engine/wasm.ts';
import { entriesChart } from '../charts/entries.ts';
import { countText, countWorkOnEmpty } from '../engine-queries.ts';
import { chartTemplate } from './parts.ts';
import type { Stepper } from './stepped.ts';

const FIRST_SIDE = 2;
const LAST_SIDE = 14;
const TITLES = { onPush: 'Mark when queued', onPop: 'Mark when popped' };

/** How often each cell is queued, when it is marked on queueing and when on pop. */
export function marking(engine: Engine): Stepper {
  let chosen: keyof typeof TITLES = 'onPop';
  return {
    quantity: 'Side of the grid',
    opening: 5 - FIRST_SIDE,
    last: LAST_SIDE - FIRST_SIDE,
    cues: { flood: [1, 10 - FIRST_SIDE] },
    view(step, seek) {
      const side = FIRST_SIDE + step;
      const [early, late] = (['onPush', 'onPop'] as const).map((when) => {
        const work = countWorkOnEmpty(engine, side, when);
        const total = countText(work.queued, work.complete);
        const note = work.complete ? `${total} entries` : 'Over the limit';
        const choose = () => {
          chosen = when;
          seek(step);
        };
        const button = html`<button type="button" class="panel" aria-pressed=${when === chosen} @click=${choose}>
          <span class="panel-title">${TITLES[when]}</span> <span class="panel-note">${note}</span>
        </button>`;
        return { work, total, button };
      });
      const value = `${side} × ${side}`;
      return {
        picture: html`${chartTemplate(entriesChart(side, (chosen === 'onPop' ? late : early).work))}
          <div class="pair">${early.button} ${late.button}</div>`,
        text: `On an empty ${value}, marking on pop makes ${late.total} entries instead of ${early.total}.`,
        value,
      };
    },
  };
}
