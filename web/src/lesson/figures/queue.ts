import { html } from 'lit';
import { counted } from '../../common/format.ts';
import { distanceOf, lengthOf } from '../../engine/run.ts';
import type { Engine } from '../../engine/wasm.ts';
import { bfsTimeline } from '../../searches/bfs/index.ts';
import type { SearchState } from '../../searches/steps.ts';
import { positionOfStop } from '../../timeline/grains.ts';
import { queueStrip } from '../charts/queue-strip.ts';
import { exampleRun } from '../engine-queries.ts';
import { stopScene } from '../scenes.ts';
import { board, chartTemplate } from './parts.ts';
import type { Stepper } from './stepped.ts';

/** The queue as a window that slides over all the entries of a run. A step is a pop. */
export function queue(engine: Engine): Stepper {
  const run = exampleRun(engine, 'five-by-five');
  const middle = Math.floor(run.pops / 2);
  return {
    quantity: 'Pop',
    // It opens with rings 3 and 4 in the queue, as the text beside it has them.
    opening: run.ringStarts[2] + 1,
    last: run.pops,
    cues: { order: [0, middle], goal: [middle, run.pops] },
    view(step) {
      const timeline = bfsTimeline(run);
      const state = timeline.steps.stateAt(positionOfStop(timeline, 'cell', step + 1));
      return {
        picture: html`${board('The search, pop by pop', stopScene(run, 'cell', step + 1))}
          ${chartTemplate(queueStrip(run, state))}`,
        text: textOf(state),
        value: `${counted(step, 'pop')} of ${run.pops}`,
      };
    },
  };
}

function textOf({ run, popped, queued, isLast }: SearchState): string {
  if (isLast) {
    return `The goal leaves with distance ${lengthOf(run)}. Every closer cell has already left.`;
  }
  const [front, back] = [distanceOf(run, popped), distanceOf(run, queued - 1)];
  const when = popped === 0 ? 'At first' : `After ${counted(popped, 'pop')}`;
  if (front === back) return `${when}, the queue holds only ring ${front}.`;
  return `${when}, the queue holds the rest of ring ${front}, then ring ${back}.`;
}
