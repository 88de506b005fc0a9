import { cellText, contains, indexOf, sameCell } from '../engine/grid.ts';
import type { Cell } from '../engine/types.ts';
import type { Answer, Input } from './input.ts';

const STEPS = [-1, 0, 1];
export const EIGHT_MOVES = STEPS.flatMap((down) =>
  STEPS.map((right): Cell => [down, right]),
).filter(([down, right]) => down !== 0 || right !== 0);
export const FOUR_MOVES = EIGHT_MOVES.filter((move) => move.includes(0));

/** All that recognition and diagnosis know of a problem, on one grid. */
export interface SearchTask extends Input {
  /** For each cell, row-major: whether a path may pass through it. */
  open: boolean[];
  /** The legal moves, as changes of row and column. */
  moves: Cell[];
  starts: Cell[];
  /** Whether every cell that can be reached counts, and there is no goal. */
  fillsGrid?: boolean;
  goals: Cell[];
  /** For each cell, the least distance from a start, or -1. */
  fromStart: Int32Array;
  /** For each cell, the least distance to a goal, or -1. */
  toGoal: Int32Array;
  /** The length of a path with no moves: 1 where cells are counted, 0 where moves are. */
  firstLength: number;
  /** The right answer, which is -1 if there is no path. For a table, it is the largest number. */
  answer: number;
  expected: Answer;
  /** How many walls a path may go through, if it may. Walls then count as open. */
  removals?: number;
  /** Set if a distance counts the walls that are entered. They count as open here too. */
  countsWalls?: boolean;
  /** How many moves a best path has left after this route to a cell. Undefined if none begins so. */
  movesLeft(cell: Cell, route: Route): number | undefined;
  words: TaskWords;
}

/** How a search got to a cell. */
export interface Route {
  from: 'start' | 'goal';
  moves: number;
  /** How many walls it entered, if it may. */
  walls: number;
}

/** A problem's own words, for the sentences about a run. Each has the default that is shown. */
export interface TaskWords {
  /** "the start". */
  start?: string;
  /** "the goal". */
  goal?: string;
  /** Follows "which is": "a wall". */
  wall?: string;
  /** Follows "which is": "open". */
  open?: string;
  /** "a shortest path". */
  path?: string;
  /** What the right answer is, as a clause. */
  right?(answer: number): string;
}

/** A problem's tasks. The two fixed grids must suit every solution of the problem. */
export interface SearchTasks {
  on(input: Input): SearchTask;
  /** A small grid with no symmetry, on which rows can be told from columns and both from distances. */
  sample: Input;
  /** An open grid with no path, on which a search shows all the work that it wastes. */
  wasteful: Input;
}

/** The row-major index of a cell, or -1 outside the grid. */
export function indexIn({ grid }: SearchTask, cell: Cell): number {
  return contains(grid, cell) ? indexOf(grid, cell) : -1;
}

export function isOpen(task: SearchTask, cell: Cell): boolean {
  return task.open[indexIn(task, cell)] === true;
}

export function isAmong(cells: Cell[], cell: Cell): boolean {
  return cells.some((one) => sameCell(one, cell));
}

export function isMove(task: SearchTask, from: Cell, to: Cell): boolean {
  return isAmong(task.moves, [to[0] - from[0], to[1] - from[1]]);
}

export function openNeighbours(task: SearchTask, [row, col]: Cell): Cell[] {
  return task.moves
    .map(([down, right]): Cell => [row + down, col + right])
    .filter((cell) => isOpen(task, cell));
}

/** `movesLeft` where every move costs the same, and no wall may be entered. */
export function plainMovesLeft(
  task: Pick<SearchTask, 'grid' | 'fromStart' | 'toGoal' | 'firstLength' | 'answer'>,
): SearchTask['movesLeft'] {
  return (cell, { from, moves }) => {
    const index = indexOf(task.grid, cell);
    const distances = [task.fromStart[index], task.toGoal[index]];
    const [behind, ahead] = from === 'start' ? distances : distances.reverse();
    const isBest = ahead >= 0 && moves + ahead + task.firstLength === task.answer;
    return isBest && moves === behind ? ahead : undefined;
  };
}

/** A route with one more move, to `cell`. */
export function routeOn(task: SearchTask, { from, moves, walls }: Route, cell: Cell): Route {
  return { from, moves: moves + 1, walls: walls + Number(isRemoved(task, cell)) };
}

/** Whether a cell is a wall that a path may go through. */
export function isRemoved(task: SearchTask, cell: Cell): boolean {
  const crossesWalls = task.countsWalls || task.removals !== undefined;
  return crossesWalls && task.grid.cells[indexIn(task, cell)] === 1;
}

/** The distance at the end of a route, as the problem measures it. */
export function costOf({ countsWalls }: SearchTask, { moves, walls }: Route): number {
  return countsWalls ? walls : moves;
}

/** Why a list of cells is no path, to follow "a path that". An empty list has no flaw. */
export function flawIn(path: Cell[], task: SearchTask): string | undefined {
  for (const [index, cell] of path.entries()) {
    const where = cellText(cell);
    if (index === 0 && !isAmong(task.starts, cell)) return `begins at ${where}, not at the start`;
    if (indexIn(task, cell) < 0) return `leaves the grid at ${where}`;
    if (!isOpen(task, cell)) return `goes through the wall at ${where}`;
    if (index > 0 && !isMove(task, path[index - 1], cell))
      return `goes from ${cellText(path[index - 1])} to ${where} in one move`;
    if (index === path.length - 1 && !isAmong(task.goals, cell))
      return `ends at ${where}, not at the goal`;
  }
  return undefined;
}
