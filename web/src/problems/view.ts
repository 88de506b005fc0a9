// The right search of any problem, as a timeline. It loads on first use.

import type { Engine } from '../engine/wasm.ts';
import { bfs } from '../searches/bfs/index.ts';
import { recordTimeline } from '../searches/search-timeline.ts';
import type { Scene } from '../timeline/scene.ts';
import { sceneAt, type Timeline } from '../timeline/timeline.ts';
import type { Input } from './input.ts';
import type { Problem } from './problem.ts';
import { loadShowing } from './showing/showing.ts';
import { ProblemTimeline } from './showing/timeline.ts';

export interface ProblemView {
  /** The right search, on one board. */
  timelineOf(input: Input): Timeline;
  /** The input's picture, with no search on it. */
  sceneOf(input: Input): Scene;
}

export async function loadView(engine: Engine, problem: Problem): Promise<ProblemView> {
  const { id, textbookMoves: moves } = problem;
  const showing = moves ? undefined : await loadShowing(id);
  const timelineOf = (input: Input) =>
    showing
      ? new ProblemTimeline(engine, showing, input, { isMerged: true })
      : recordTimeline(engine, bfs, input.grid, { moves });
  return {
    timelineOf,
    sceneOf: (input) => ({ ...sceneAt(timelineOf(input), 0), marks: undefined }),
  };
}
