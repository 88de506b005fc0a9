import { optionsOf } from '../../engine/query.ts';
import { countPops, record } from '../../engine/recording.ts';
import { NO_ENTRY, type Run } from '../../engine/run.ts';
import { cellsOnShortestPaths } from '../../engine/study.ts';
import type { Engine } from '../../engine/wasm.ts';
import { SEARCH_NAMES, SEARCHES, type SearchName } from '../../searches/index.ts';
import { cachedTimeline, type SearchTimeline } from '../../searches/search-timeline.ts';
import type { GridSetup } from '../model/setup.ts';

/** What the page has been asked to show of a grid. */
export interface SolveOptions {
  search: SearchName;
  /** Whether to find the cells on any shortest path as well. */
  allPaths: boolean;
}

export interface Solution {
  search: SearchName;
  run: Run;
  /** How many cells were queued. A* may make several entries for one. */
  reached: number;
  /** The cells on any shortest path, if they were asked for. */
  onPaths?: { marks: Uint8Array; count: number };
}

/** The facts about a grid that do not depend on which search is shown. */
export interface GridSummary {
  pops: Record<SearchName, number>;
  /** Whether there is more than one shortest path. */
  hasTies: boolean;
}

export function solve(engine: Engine, setup: GridSetup, options: SolveOptions): Solution {
  const { search, allPaths } = options;
  const onPaths = allPaths ? onShortestPaths(engine, setup) : undefined;
  const run = record(engine, setup.grid, optionsOf(setup), SEARCHES[search].plan(setup.rules));
  const firsts = run.previous?.reduce((count, entry) => count + Number(entry === NO_ENTRY), 0);
  return { search, run, reached: firsts ?? run.cells.length, onPaths };
}

export function summarise(engine: Engine, setup: GridSetup): GridSummary {
  const counts = SEARCH_NAMES.map((name) =>
    countPops(engine, setup.grid, optionsOf(setup), SEARCHES[name].plan(setup.rules)),
  );
  const pops = Object.fromEntries(SEARCH_NAMES.map((name, index) => [name, counts[index].pops]));
  const [{ length }] = counts;
  return {
    pops: pops as GridSummary['pops'],
    hasTies: length > 0 && onShortestPaths(engine, setup).count > length,
  };
}

function onShortestPaths(engine: Engine, setup: GridSetup): NonNullable<Solution['onPaths']> {
  const marks = cellsOnShortestPaths(engine, setup.grid, optionsOf(setup));
  return { marks, count: marks.reduce((count, mark) => count + mark, 0) };
}

export function timelineOf({ search, run }: Solution): SearchTimeline {
  return cachedTimeline(SEARCHES[search], run);
}

/** A solution's buffers, to be transferred between threads instead of copied. */
export function buffersOf({ run, onPaths }: Solution): ArrayBuffer[] {
  return [run.grid.cells, onPaths?.marks, ...Object.values(run)]
    .filter((field) => ArrayBuffer.isView(field))
    .map((array) => array.buffer as ArrayBuffer);
}
