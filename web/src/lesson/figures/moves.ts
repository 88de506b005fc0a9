import { html } from 'lit';
import { lengthOf, type Run } from '../../engine/run.ts';
import { exampleRun } from '../engine-queries.ts';
import { stopScene } from '../scenes.ts';
import { panel } from './parts.ts';
import { SteppedFigure, type StepView } from './stepped.ts';

/** One grid under eight moves and under four, ring by ring. */
export class MovesFigure extends SteppedFigure {
  protected readonly quantity = 'Ring';
  readonly #eight = exampleRun(this.engine, 'four-way', 8);
  readonly #four = exampleRun(this.engine, 'four-way');
  protected override step = this.last;

  protected get last(): number {
    return lengthOf(this.#four) - 1;
  }

  protected view(): StepView {
    const ring = this.step + 1;
    const hasArrived = (run: Run) => ring >= lengthOf(run);
    const side = (title: string, run: Run) =>
      hasArrived(run)
        ? panel(title, stopScene(run, 'ring'), `Answer: ${lengthOf(run)}`)
        : panel(title, stopScene(run, 'ring', ring), `Ring ${ring}`);
    const described = (run: Run) =>
      hasArrived(run) ? `reaches the goal in ring ${lengthOf(run)}` : `is at ring ${ring}`;
    return {
      picture: html`<div class="pair">
        ${side('Eight moves', this.#eight)} ${side('Four moves', this.#four)}
      </div>`,
      text: `With eight moves, BFS ${described(this.#eight)}. With four, it ${described(this.#four)}.`,
      value: `Ring ${ring}`,
    };
  }
}
