import { gridFromRows } from '../../../web/src/engine/examples.ts';
import { resolveQuery } from '../../../web/src/engine/query.ts';

export function setupFromRows(rows, options) {
  const grid = gridFromRows(rows);
  return { grid, ...resolveQuery(grid, options) };
}

export function rowsOf({ grid }) {
  return grid.cells.join('').match(new RegExp(`.{${grid.cols}}`, 'g'));
}
