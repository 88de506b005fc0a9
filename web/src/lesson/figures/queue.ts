import { html } from 'lit';
import { counted } from '../../common/format.ts';
import { distanceOf, lengthOf } from '../../engine/run.ts';
import { bfsTimeline } from '../../searches/bfs/index.ts';
import type { SearchState } from '../../searches/steps.ts';
import { lastStop, positionOfStop } from '../../timeline/grains.ts';
import { queueStrip } from '../charts/queue-strip.ts';
import { exampleRun } from '../engine-queries.ts';
import { stopScene } from '../scenes.ts';
import type { StepRange } from './figure.ts';
import { board, chartTemplate } from './parts.ts';
import { SteppedFigure, type StepView } from './stepped.ts';

/** The queue as a window that slides over all the entries of a run. A step is a pop. */
export class QueueFigure extends SteppedFigure {
  protected readonly quantity = 'Pop';
  readonly #run = exampleRun(this.engine, 'five-by-five');
  /** It opens with rings 3 and 4 in the queue, as the text beside it has them. */
  protected override step = this.#run.ringStarts[2] + 1;

  protected get last(): number {
    return lastStop(bfsTimeline(this.#run), 'cell') - 1;
  }

  protected override get spans(): Record<string, StepRange> {
    const middle = Math.floor(this.last / 2);
    return { order: [0, middle], goal: [middle, this.last] };
  }

  protected view(): StepView {
    const run = this.#run;
    const moment = bfsTimeline(run).steps.stateAt(
      positionOfStop(bfsTimeline(run), 'cell', this.step + 1),
    );
    return {
      picture: html`${board('The search, pop by pop', stopScene(run, 'cell', this.step + 1))}
        ${chartTemplate(queueStrip(run, moment))}`,
      text: this.#text(moment),
      value: `${counted(this.step, 'pop')} of ${this.last}`,
    };
  }

  #text({ popped, queued, isLast }: SearchState): string {
    const run = this.#run;
    if (isLast)
      return `The goal leaves with distance ${lengthOf(run)}. Every closer cell has already left.`;
    const [front, back] = [distanceOf(run, popped), distanceOf(run, queued - 1)];
    const when = popped === 0 ? 'At first' : `After ${counted(popped, 'pop')}`;
    if (front === back) return `${when}, the queue holds only ring ${front}.`;
    return `${when}, the queue holds the rest of ring ${front}, then ring ${back}.`;
  }
}
