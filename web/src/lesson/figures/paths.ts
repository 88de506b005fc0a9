import { html } from 'lit';
import { lengthOf } from '../../engine/run.ts';
import { pathsOf } from '../../engine/study.ts';
import type { Engine } from '../../engine/wasm.ts';
import { lengthsChart } from '../charts/lengths.ts';
import { allPathsOfFive, exampleRun } from '../engine-queries.ts';
import { lineScene } from '../scenes.ts';
import { board, chartTemplate } from './parts.ts';
import type { Stepper } from './stepped.ts';

/** Steps through every path of the 5 × 5, beside a chart of their lengths. */
export function paths(engine: Engine): Stepper {
  const run = exampleRun(engine, 'five-by-five');
  const walk = allPathsOfFive(engine);
  const all = pathsOf(walk);
  return {
    quantity: 'Path',
    last: all.length - 1,
    speed: 2.25,
    cues: { shortest: [0, walk.lengths.indexOf(lengthOf(run))] },
    view(step, seek) {
      const path = all[step];
      const scene = lineScene(run, path.length === lengthOf(run) ? 'path' : 'trail', path);
      const value = `Path ${step + 1} of ${all.length}`;
      const best = Math.min(...walk.lengths.subarray(0, step + 1));
      const pickDot = ({ target }: Event) => {
        const picked = (target as Element).closest<SVGElement>('[data-path]')?.dataset.path;
        if (picked) seek(Number(picked));
      };
      return {
        picture: html`${board('One of the paths', scene)}
          <div @click=${pickDot}>${chartTemplate(lengthsChart(walk.lengths, step))}</div>`,
        text: `${value} has ${path.length} cells. The shortest so far has ${best}.`,
        value,
      };
    },
  };
}
