import { isWall } from '../../engine/grid.ts';
import { resolveRequest } from '../../engine/request.ts';
import type { Cell, FlatGrid } from '../../engine/types.ts';
import { load } from '../../index.ts';
import { printMessage } from '../messages.ts';
import { readArguments } from './arguments.ts';
import { directionsOf } from './directions.ts';
import { loadGrid } from './input.ts';
import { drawGrid } from './show.ts';

export { HELP } from './arguments.ts';

/** How many ends on walls a message lists. */
const MOST_NAMED = 8;

export async function run(args: string[]): Promise<void> {
  const { file, search, reading, count, directions, json, show } = readArguments(args);
  const rw = await load();
  const grid = await loadGrid(rw, file, reading);
  const options = {
    ...search,
    start: search.starts ? undefined : (search.start ?? grid.start),
    goal: search.goals ? undefined : (search.goal ?? grid.goal),
  };
  const request = resolveRequest(grid, options);
  const { length: cells, path } = rw.shortestPath(grid, options);

  for (const note of grid.notes) printMessage(note);
  reportWalls(grid, 'start', request.starts);
  reportWalls(grid, 'goal', request.goals);
  if (show) {
    // With --json the drawing goes to standard error, so that standard output stays valid JSON.
    const stream = json ? process.stderr : process.stdout;
    const hasColors = stream.isTTY && stream.hasColors();
    stream.write(drawGrid(grid, request, path, { columns: stream.columns, hasColors }));
  }
  const length = count === 'moves' && cells > 0 ? cells - 1 : cells;
  const moves = directions ? directionsOf(path, request.rules !== 'four') : undefined;
  process.stdout.write(`${json ? JSON.stringify({ length, path, directions: moves }) : length}\n`);
  if (directions && !json && cells > 0) process.stdout.write(`${moves}\n`);
}

function reportWalls(grid: FlatGrid, name: 'start' | 'goal', ends: Cell[]): void {
  const walls = ends.filter((end) => isWall(grid, end));
  if (walls.length === 0) return;
  if (ends.length === 1) {
    printMessage(
      `The ${name} ${walls[0]} is a wall, so there is no path. ` +
        `Choose an open cell with --${name} R,C, or swap open cells and walls with --invert.`,
    );
  } else {
    const more = walls.length > MOST_NAMED ? ` and ${walls.length - MOST_NAMED} more` : '';
    printMessage(`Left out the ${name}s on walls: ${walls.slice(0, MOST_NAMED).join(' ')}${more}.`);
  }
}
