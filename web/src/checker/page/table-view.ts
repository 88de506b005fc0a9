// A table of answers beside the right one, with the cells that differ picked out.

import { html, nothing } from 'lit';
import { cellText, sameCell } from '../../engine/grid.ts';
import type { Cell } from '../../engine/types.ts';
import type { Difference } from '../../judge/check/differences.ts';
import type { TrialResult } from '../../judge/check/trial-result.ts';
import { type Answer, rowsIn } from '../../problems/input.ts';

/** Of a larger table, only so many rows and columns are shown, around the first wrong cell. */
const MOST_LINES = 8;

export function tablesView(failure: TrialResult, name: string, wrong: Difference[]) {
  const { grid, expected, outcome } = failure;
  const [rows, cols] = [grid.rows, grid.cols].map((count, axis) =>
    around(wrong[0].cell[axis], count),
  );
  const isWrong = (cell: Cell) => wrong.some((one) => sameCell(one.cell, cell));
  const tableView = (title: string, values: Answer[][], look = '') => {
    const cellView = (row: number, col: number) =>
      look && isWrong([row, col])
        ? html`<td><mark>${values[row][col]}</mark><span class="visually-hidden"> (differs)</span></td>`
        : html`<td>${values[row][col]}</td>`;
    return html`<table class=${look}>
      <caption>${title}</caption>
      ${rows.map((row) => html`<tr>${cols.map((col) => cellView(row, col))}</tr>`)}
    </table>`;
  };
  const isPart = rows.length * cols.length < grid.cells.length;
  const corner = (at: number) => cellText([rows.at(at) ?? 0, cols.at(at) ?? 0]);
  return html`<div class="tables" tabindex="0" role="group" aria-label="Both answers">
      ${tableView(name, rowsIn(grid.cells, grid.cols))}
      ${tableView('Yours', (outcome.kind === 'answer' && outcome.rows) || [], 'yours')}
      ${tableView('Right', JSON.parse(`${expected}`), 'right')}
    </div>
    ${isPart ? html`<p class="aside">These are the cells from ${corner(0)} to ${corner(-1)}.</p>` : nothing}`;
}

function around(middle: number, count: number): number[] {
  const length = Math.min(count, MOST_LINES);
  const first = Math.max(0, Math.min(middle - (length >> 1), count - length));
  return Array.from({ length }, (_, index) => first + index);
}
