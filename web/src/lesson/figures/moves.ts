import { html } from 'lit';
import { lengthOf, type Run } from '../../engine/run.ts';
import type { Engine } from '../../engine/wasm.ts';
import { exampleRun } from '../engine-queries.ts';
import { stopScene } from '../scenes.ts';
import { panel } from './parts.ts';
import type { Stepper } from './stepped.ts';

/** One grid under eight moves and under four, ring by ring. */
export function moves(engine: Engine): Stepper {
  const [eight, four] = [exampleRun(engine, 'four-way', 8), exampleRun(engine, 'four-way')];
  const last = lengthOf(four) - 1;
  return {
    quantity: 'Ring',
    opening: last,
    last,
    view(step) {
      const ring = step + 1;
      const side = (title: string, run: Run) =>
        ring >= lengthOf(run)
          ? panel(title, stopScene(run, 'ring'), `Answer: ${lengthOf(run)}`)
          : panel(title, stopScene(run, 'ring', ring), `Ring ${ring}`);
      const described = (run: Run) =>
        ring >= lengthOf(run) ? `reaches the goal in ring ${lengthOf(run)}` : `is at ring ${ring}`;
      return {
        picture: html`<div class="pair">${side('Eight moves', eight)} ${side('Four moves', four)}</div>`,
        text: `With eight moves, BFS ${described(eight)}. With four, it ${described(four)}.`,
        value: `Ring ${ring}`,
      };
    },
  };
}
