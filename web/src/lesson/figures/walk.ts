import { html } from 'lit';
import { smallButton } from '../../common/elements.ts';
import { counted } from '../../common/format.ts';
import { cellAt, cellText, indexOf } from '../../engine/grid.ts';
import { STEP_BACK } from '../../engine/study.ts';
import type { Engine } from '../../engine/wasm.ts';
import type { Flag } from '../../timeline/scene.ts';
import { allPathsOfFive, exampleRun } from '../engine-queries.ts';
import { lineScene } from '../scenes.ts';
import { board } from './parts.ts';
import type { Stepper } from './stepped.ts';

/** Depth-first search on the 5 × 5. A step is one move forward or back. */
export function walk(engine: Engine): Stepper {
  const run = exampleRun(engine, 'five-by-five');
  const { trace } = allPathsOfFive(engine);
  const goal = indexOf(run.grid, run.goal);
  const [last, arrival, wayOut] = [
    trace.length - 1,
    trace.indexOf(goal),
    trace.indexOf(run.path[1]),
  ];
  const name = (cell: number) => cellText(cellAt(run.grid, cell));

  const textOf = (path: number[], left: number | undefined, found: number) => {
    const here = path.at(-1);
    if (here === undefined) return `Nothing is left to try. It found ${counted(found, 'path')}.`;
    if (here === goal) return `The goal! Path number ${found} has ${path.length} cells.`;
    const move = left === undefined ? 'Step' : `Back up from ${name(left)}`;
    return `${move} to ${name(here)}. Paths so far: ${found}.`;
  };

  return {
    quantity: 'Move',
    last,
    speed: 4.5,
    pauses: [arrival],
    cues: { lost: [0, Math.floor(wayOut / 2)], first: [wayOut - 6, arrival] },
    view(step, seek) {
      const path: number[] = [];
      let found = 0;
      let left: number | undefined;
      for (const cell of trace.subarray(0, step + 1)) {
        left = cell === STEP_BACK ? path.pop() : undefined;
        if (cell !== STEP_BACK) path.push(cell);
        if (cell === goal) found++;
      }
      const isDeadEnd = left !== undefined && left !== goal && path.length > 0;
      const flags: Flag[] = isDeadEnd
        ? [{ kind: 'reject', cell: cellAt(run.grid, left ?? 0) }]
        : [];
      const scene = { ...lineScene(run, path.at(-1) === goal ? 'path' : 'trail', path), flags };
      const next = trace.indexOf(goal, step + 1);
      const opening = 'Begin at the start, and always take the first free neighbour.';
      return {
        picture: board('Depth-first search', scene),
        text: step === 0 ? opening : textOf(path, left, found),
        value: `Move ${step} of ${last}`,
        extras: html`<span data-repeats>${smallButton('Skip to the next path', () => seek(next < 0 ? last : next))}</span>`,
      };
    },
  };
}
