import { flatten, MAX_PAGE_CELLS } from './grid.ts';
import { resolveQuery } from './query.ts';
import { entriesByCell, OUTCOMES, type Run } from './run.ts';
import type { Grid, Options } from './types.ts';
import type { Engine } from './wasm.ts';

/** The textbook search, for showing. The run keeps a copy of the grid. */
export function record(engine: Engine, source: Grid, options?: Options): Run {
  const grid = flatten(source, MAX_PAGE_CELLS);
  return engine.callWithGrid(grid, options, (query) => {
    const { outcome, ...data } = engine.copy(engine.wasm.record(query));
    const entryOf = entriesByCell(data.cells, grid.cells.length);
    return { grid, ...resolveQuery(grid, options), ...data, entryOf, outcome: OUTCOMES[outcome] };
  });
}
