// What a player searches: the grid, the rules and the ends that its options ask for.

import { grouped } from '../common/format.ts';
import { badOption, RingwalkError } from '../engine/errors.ts';
import { EXAMPLES, type ExampleName, gridFromRows } from '../engine/examples.ts';
import { MAX_PAGE_CELLS } from '../engine/grid.ts';
import { parseGrid } from '../engine/parsing.ts';
import type { Run } from '../engine/run.ts';
import type { Cell, Grid, Options } from '../engine/types.ts';
import type { Engine } from '../engine/wasm.ts';
import { SEARCH_NAMES, SEARCHES } from '../searches/index.ts';
import { recordTimeline, SearchTimeline } from '../searches/search-timeline.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { PlayerOptions } from './element.ts';
import { flagIn, oneOf } from './settings.ts';

/** The options that decide what is searched. */
export const SOURCE_OPTIONS = [
  'grid',
  'example',
  'moves',
  'cutCorners',
  'start',
  'goal',
  'search',
] as const;

const STRINGIFY_ADVICE = 'Pass an array of rows as JSON.stringify(rows).';

/** Records the search that a player's options, or else its own text, ask for. */
export function timelineFor(engine: Engine, options: PlayerOptions, text: string): SearchTimeline {
  const { grid, ...defaults } = gridSourceOf(engine, options, text);
  const search = SEARCHES[oneOf('search', options.search ?? 'bfs', SEARCH_NAMES)];
  return recordTimeline(engine, search, grid, {
    moves: options.moves ?? defaults.moves ?? 8,
    cutCorners: flagIn('cut-corners', options.cutCorners ?? true),
    start: endIn('start', options.start) ?? defaults.start,
    goal: endIn('goal', options.goal) ?? defaults.goal,
  });
}

function gridSourceOf(
  engine: Engine,
  options: PlayerOptions,
  text: string,
): Options & { grid: Grid } {
  const { grid, example } = options;
  const parsed = (source: string) => {
    const read = parseGrid(engine, source, {}, MAX_PAGE_CELLS);
    return { grid: read, start: read.start, goal: read.goal };
  };
  if (grid === '[object Object]') throw badOption('grid', grid, STRINGIFY_ADVICE);
  if (grid !== undefined && grid !== null && grid !== '') {
    if (typeof grid === 'string') return parsed(grid);
    // A grid that came from `parse` may have its own start and goal.
    const { start, goal } = grid as Options;
    return { grid, start, goal };
  }
  if (example !== undefined && example !== null) {
    const names = Object.keys(EXAMPLES) as ExampleName[];
    const { rows, moves } = EXAMPLES[oneOf('example', example, names)];
    return { grid: gridFromRows(rows), moves };
  }
  if (text.trim() !== '') return parsed(text);
  throw new RingwalkError(
    'no-grid',
    'This player has no grid. Give it `example="five-by-five"`, a `grid`, or a grid as its text.',
  );
}

/**
 * An array of rows that is set as an attribute arrives as `0,0,0,0`, without its rows. That is also
 * a legal grid of one row, so it is searched, and this says how it was read.
 */
export function flattenedNotice(text: unknown, { grid }: Run): string | undefined {
  const isBareList = typeof text === 'string' && text.includes(',') && !/[\s[({]/.test(text);
  if (!isBareList || grid.rows > 1) return undefined;
  return `The grid has no brackets, so it was read as one row of ${grouped(grid.cols)} cells. Did it have more rows? ${STRINGIFY_ADVICE}`;
}

function endIn(name: string, end: Cell | string | undefined): Cell | undefined {
  if (typeof end !== 'string' || end === '') return end || undefined;
  const [, row, col] = /^\s*[[(]?\s*(-?\d+)\s*[,\s]\s*(-?\d+)\s*[\])]?\s*$/.exec(end) ?? [];
  if (col === undefined) throw badOption(name, end, 'Write a row and a column, such as 0,2.');
  return [Number(row), Number(col)];
}

/** A framework may set equal options on each render, which must not restart the player. */
export function isSameSearch(a: Timeline | undefined, b: Timeline | undefined): boolean {
  if (a === b || !(a instanceof SearchTimeline && b instanceof SearchTimeline)) return a === b;
  const key = ({ grid, rules, start, goal }: Run) =>
    `${[grid.rows, grid.cols, rules, start, goal]}`;
  const isSameCell = (value: number, at: number) => value === b.run.grid.cells[at];
  return a.search === b.search && key(a.run) === key(b.run) && a.run.grid.cells.every(isSameCell);
}
