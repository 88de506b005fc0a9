import type { Engine } from '../../engine/wasm.ts';
import type { Input } from '../../problems/input.ts';
import type { Problem } from '../../problems/problem.ts';
import { bfs } from '../../searches/bfs/index.ts';
import { recordTimeline } from '../../searches/search-timeline.ts';

/** The search that a solution should have made on this input. */
export function rightSearch(engine: Engine, problem: Problem, { grid }: Input) {
  return recordTimeline(engine, bfs, grid, { moves: problem.isSquare ? 8 : 4 });
}
