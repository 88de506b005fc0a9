import { cellsOnShortestPaths } from '../../engine/library.ts';
import { optionsOf } from '../../engine/query.ts';
import { record } from '../../engine/recording.ts';
import type { Run } from '../../engine/run.ts';
import type { Engine } from '../../engine/wasm.ts';
import type { GridSetup } from '../model/setup.ts';

export interface Solution {
  run: Run;
  /** The cells on any shortest path, if they were asked for. */
  onPaths?: { marks: Uint8Array; count: number };
}

export function solve(engine: Engine, setup: GridSetup, allPaths: boolean): Solution {
  const options = optionsOf(setup);
  const marks = allPaths ? cellsOnShortestPaths(engine, setup.grid, options) : undefined;
  const onPaths = marks && { marks, count: marks.reduce((count, mark) => count + mark, 0) };
  return { run: record(engine, setup.grid, options), onPaths };
}

/** The bulk of a solution, to be moved between threads and not copied. */
export function buffersOf({ run, onPaths }: Solution): ArrayBuffer[] {
  const { grid, cells, parents, entryOf, ringStarts, path } = run;
  const arrays = [grid.cells, cells, parents, entryOf, ringStarts, path, onPaths?.marks];
  return arrays.flatMap((array) => (array ? [array.buffer as ArrayBuffer] : []));
}
