import { html } from 'lit';
import { cellText } from '../../engine/grid.ts';
import { shortestPath } from '../../engine/library.ts';
import { lengthOf } from '../../engine/run.ts';
import type { Engine } from '../../engine/wasm.ts';
import { cellOfEntry } from '../../searches/steps.ts';
import { exampleRun, overwritten } from '../engine-queries.ts';
import { overwrittenScene } from '../scenes.ts';
import { panel } from './parts.ts';
import type { Stepper } from './stepped.ts';

/** What marking with 1s does to the caller's grid. A step is one cell marked. */
export function overwrite(engine: Engine): Stepper {
  const run = exampleRun(engine, 'four-way');
  const last = run.cells.length;
  const textAt = (step: number) => {
    if (step === 0) return 'The search hasn’t touched the grid yet.';
    if (step === last) return 'The search is over. Every visited cell is now a wall.';
    return `${cellText(cellOfEntry(run, step - 1))} joins the queue, so its 0 becomes a 1.`;
  };
  const answerAt = (step: number) => shortestPath(engine, overwritten(run, step), { moves: 4 });
  return {
    quantity: 'Cells marked',
    opening: 3,
    last,
    view: (step) => ({
      picture: html`<div class="pair">
        ${panel('The grid passed in', overwrittenScene(run, 0), `Answer: ${lengthOf(run)}`)}
        ${panel('The same grid now', overwrittenScene(run, step), `Asked again: ${answerAt(step).length}`)}
      </div>`,
      text: textAt(step),
      value: `${step} of ${last}`,
    }),
  };
}
