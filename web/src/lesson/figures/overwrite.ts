import { html } from 'lit';
import { cellText } from '../../engine/grid.ts';
import { shortestPath } from '../../engine/library.ts';
import { lengthOf } from '../../engine/run.ts';
import { cellOfEntry } from '../../searches/steps.ts';
import { exampleRun, overwritten } from '../engine-queries.ts';
import { overwrittenScene } from '../scenes.ts';
import { panel } from './parts.ts';
import { SteppedFigure, type StepView } from './stepped.ts';

/** What marking with 1s does to the caller's grid. A step is one cell marked. */
export class OverwriteFigure extends SteppedFigure {
  protected readonly quantity = 'Cells marked';
  readonly #run = exampleRun(this.engine, 'four-way');
  protected override step = 3;

  protected get last(): number {
    return this.#run.cells.length;
  }

  protected view(): StepView {
    const run = this.#run;
    const { step } = this;
    const again = shortestPath(this.engine, overwritten(run, step), { moves: 4 }).length;
    return {
      picture: html`<div class="pair">
        ${panel('The grid passed in', overwrittenScene(run, 0), `Answer: ${lengthOf(run)}`)}
        ${panel('The same grid now', overwrittenScene(run, step), `Asked again: ${again}`)}
      </div>`,
      text: this.#text(),
      value: `${step} of ${this.last}`,
    };
  }

  #text(): string {
    if (this.step === 0) return 'The search hasn’t touched the grid yet.';
    if (this.step === this.last) return 'The search is over. Every visited cell is now a wall.';
    return `${cellText(cellOfEntry(this.#run, this.step - 1))} joins the queue, so its 0 becomes a 1.`;
  }
}
