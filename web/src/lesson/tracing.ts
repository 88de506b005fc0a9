import { areAdjacent, cellAt, cellText, indexOf } from '../engine/grid.ts';
import { lengthOf, type Run } from '../engine/run.ts';

/** A path that the reader draws with eight moves, and what they are told about it. */
export interface Tracing {
  path: number[];
  text: string;
  /** The pick that was refused. */
  wrong?: number;
}

export function startTracing({ grid, start }: Run): Tracing {
  const cell = indexOf(grid, start);
  return grid.cells[cell] === 1
    ? { path: [], text: 'The start is a wall, so there is no path. The answer is -1.' }
    : { path: [cell], text: 'You are on the start: 1 cell so far. Pick a neighbour.' };
}

export function traceTo(run: Run, path: number[], cell: number): Tracing {
  if (path.length === 0) return { ...startTracing(run), wrong: cell };
  if (path.includes(cell)) return tracingOf(run, path.slice(0, path.indexOf(cell) + 1));
  const last = path[path.length - 1];
  const [from, to] = [cellAt(run.grid, last), cellAt(run.grid, cell)];
  const refuse = (text: string) => ({ path, wrong: cell, text });
  if (run.grid.cells[cell] === 1) return refuse(`${cellText(to)} is a wall. Pick an open cell.`);
  if (last === indexOf(run.grid, run.goal)) {
    return refuse('You are at the goal. To try another way, pick an earlier cell.');
  }
  if (!areAdjacent(from, to)) {
    return refuse(
      `${cellText(to)} is not a neighbour of ${cellText(from)}. Move one cell at a time.`,
    );
  }
  return tracingOf(run, [...path, cell]);
}

export function tracingOf(run: Run, path: number[]): Tracing {
  if (path.length <= 1) return startTracing(run);
  const last = path[path.length - 1];
  if (last !== indexOf(run.grid, run.goal)) {
    return { path, text: `At ${cellText(cellAt(run.grid, last))}: ${path.length} cells so far.` };
  }
  const comparison =
    path.length === lengthOf(run)
      ? 'No path is shorter.'
      : 'There is a shorter one. Can you find it?';
  return { path, text: `Your path has ${path.length} cells. ${comparison}` };
}
