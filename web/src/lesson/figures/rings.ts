import { html } from 'lit';
import '../../board/index.ts';
import type { BoardEvents } from '../../board/events.ts';
import { smallButton } from '../../common/elements.ts';
import { counted } from '../../common/format.ts';
import { cellText, indexOf } from '../../engine/grid.ts';
import { optionsOf } from '../../engine/query.ts';
import { record } from '../../engine/recording.ts';
import type { Run } from '../../engine/run.ts';
import type { FlatGrid } from '../../engine/types.ts';
import type { Engine } from '../../engine/wasm.ts';
import { cellsOfRing, lastRing } from '../../practice/run-queries.ts';
import { bfsTimeline } from '../../searches/bfs/index.ts';
import { rippleRun } from '../engine-queries.ts';
import { stopScene } from '../scenes.ts';
import type { Stepper } from './stepped.ts';

/** Rings on a grid whose walls the reader can change. Step 0 is ring 1. */
export function rings(engine: Engine): Stepper {
  const ripple = rippleRun(engine);
  let run = ripple;
  /** The caption mentions the last change to the walls until the step changes. */
  let edit = { step: -1, text: '' };
  const lastStep = () => Math.max(lastRing(run) - 1, 0);
  return {
    quantity: 'Ring',
    opening: 2,
    get last() {
      return lastStep();
    },
    cues: { first: [0, 2], rest: [3, lastStep()] },
    view(step, seek) {
      const isAtEnd = step === lastStep();
      const use = (grid: FlatGrid, text: string) => {
        run = record(engine, grid, optionsOf(ripple));
        // A search that was shown to its end stays at its end.
        edit = { step: isAtEnd ? lastStep() : Math.min(step, lastStep()), text };
        seek(edit.step);
      };
      const toggle = ({ detail: { cell } }: CustomEvent<BoardEvents['board-pick']>) => {
        const grid = { ...run.grid, cells: run.grid.cells.slice() };
        const index = indexOf(grid, cell);
        grid.cells[index] ^= 1;
        use(grid, `${cellText(cell)} is now ${grid.cells[index] ? 'a wall' : 'open'}. `);
      };
      const scene = stopScene(run, 'ring', isAtEnd ? Infinity : step + 1);
      // Keep the colours that the text uses, even if new walls change the number of rings.
      if (scene.marks) scene.marks.rings = ripple.ringStarts.length;
      return {
        picture: html`<ringwalk-board labels class="pickable" .scene=${scene}
          label="Rings; Enter turns a wall on or off" @board-pick=${toggle}></ringwalk-board>`,
        text: (edit.step === step ? edit.text : '') + textOf(run, step + 1, isAtEnd),
        value: `Ring ${step + 1} of ${lastStep() + 1}`,
        extras: html`<span class="tip">Pick a cell to change it.</span>
          ${smallButton('Reset', () => use(ripple.grid, ''))}`,
      };
    },
  };
}

function textOf(run: Run, ring: number, isAtEnd: boolean): string {
  if (!isAtEnd) {
    if (ring === 1) return 'Ring 1 is just the start.';
    return `Ring ${ring} is ${counted(cellsOfRing(run, ring).length, 'new cell')}, one move beyond ring ${ring - 1}.`;
  }
  if (run.outcome === 'found') return `Ring ${ring} reaches the goal, so the answer is ${ring}.`;
  if (run.outcome === 'queueEmpty')
    return `Ring ${ring} has nowhere to spread, so the answer is -1.`;
  return bfsTimeline(run).frameAt(bfsTimeline(run).lastPosition, 'ring').caption;
}
