import type { Run } from '../engine/run.ts';
import { bfsTimeline } from '../searches/bfs/index.ts';
import { type Grain, positionOfStop } from '../timeline/grains.ts';
import type { Line, Scene } from '../timeline/scene.ts';
import { sceneAt } from '../timeline/timeline.ts';
import { overwritten, pocketOf } from './engine-queries.ts';

// The scenes that the lesson's boards show. The build paints the same scenes as still pictures.

export function stopScene(run: Run, grain: Grain, stop = Infinity): Scene {
  return sceneAt(bfsTimeline(run), positionOfStop(bfsTimeline(run), grain, stop), grain);
}

export function lineScene(
  { grid, start, goal }: Run,
  kind: Line['kind'],
  cells: ArrayLike<number>,
) {
  return { grid, start, goal, lines: [{ kind, cells, numbered: true }] } satisfies Scene;
}

export function pocketOverlay(five: Run): Uint8Array {
  const overlay = new Uint8Array(five.grid.cells.length);
  for (const cell of pocketOf(five)) overlay[cell] = 1;
  return overlay;
}

/** The caller's grid, in 0s and 1s, with a frame on each cell that the search has written. */
export function overwrittenScene(run: Run, entries: number): Scene {
  const grid = overwritten(run, entries);
  const overlay = grid.cells.map((value, cell) => value - run.grid.cells[cell]);
  return { grid, digits: grid.cells, overlay };
}
