import { cellAt } from '../engine/grid.ts';
import { NO_ENTRY } from '../engine/run.ts';
import type { Flag, Line, Marks, Scene } from '../timeline/scene.ts';
import type { Exercise, Reply } from './exercise.ts';

/** Turns an exercise into scenes. Entries keep their order of appearance, so each animates once. */
export function sceneBuilder(exercise: Exercise): (reply?: Reply) => Scene {
  const { run } = exercise;
  const { grid, start, goal, ringStarts } = run;
  const cells = new Int32Array(run.cells.length);
  const parents = new Int32Array(run.cells.length);
  const entryOf = new Int32Array(run.entryOf.length).fill(NO_ENTRY);
  let queued = 0;

  function marks(): Marks {
    for (const entry of exercise.shown) {
      const cell = run.cells[entry];
      if (entryOf[cell] !== NO_ENTRY) continue;
      cells[queued] = cell;
      parents[queued] = entryOf[run.cells[run.parents[entry]]] ?? NO_ENTRY;
      entryOf[cell] = queued++;
    }
    return { cells, parents, entryOf, ringStarts, queued, popped: exercise.done };
  }

  return (reply) => {
    const flag = (kind: Flag['kind']) => (cell: number) => ({ kind, cell: cellAt(grid, cell) });
    const flags = (reply?.evidence ?? []).map(flag('hint'));
    if (reply?.wrong !== undefined) flags.push(flag('reject')(reply.wrong));
    const lines: Line[] = [];
    if (exercise.solved) lines.push({ kind: 'path', cells: run.path });
    else if (reply?.way) lines.push({ kind: 'way', cells: reply.way });
    return { grid, start, goal, marks: marks(), flags, lines };
  };
}
