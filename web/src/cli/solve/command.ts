import { isWall } from '../../engine/grid.ts';
import { resolveQuery } from '../../engine/query.ts';
import { load } from '../../index.ts';
import { printMessage } from '../messages.ts';
import { readArguments } from './arguments.ts';
import { loadGrid } from './input.ts';
import { drawGrid } from './show.ts';

export { HELP } from './arguments.ts';

export async function run(args: string[]): Promise<void> {
  const { file, search, reading, json, show } = readArguments(args);
  const rw = await load();
  const grid = await loadGrid(rw, file, reading);
  const options = { ...search, start: search.start ?? grid.start, goal: search.goal ?? grid.goal };
  const query = resolveQuery(grid, options);
  const { length, path } = rw.shortestPath(grid, options);

  for (const note of grid.notes) printMessage(note);
  for (const end of ['start', 'goal'] as const) {
    if (!isWall(grid, query[end])) continue;
    printMessage(
      `The ${end} ${query[end]} is a wall, so there is no path. ` +
        `Choose an open cell with --${end} R,C, or swap open cells and walls with --invert.`,
    );
  }
  if (show) {
    // With --json the drawing goes to standard error, so that standard output stays valid JSON.
    const stream = json ? process.stderr : process.stdout;
    const hasColors = stream.isTTY && stream.hasColors();
    stream.write(drawGrid(grid, query, path, { columns: stream.columns, hasColors }));
  }
  process.stdout.write(`${json ? JSON.stringify({ length, path }) : length}\n`);
}
