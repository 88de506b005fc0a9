import { indexOf, isWall } from '../engine/grid.ts';
import type { Cell, FlatGrid } from '../engine/types.ts';

export interface Ends {
  start?: Cell;
  goal?: Cell;
}

/** Writes an array literal, such as [[0,0,1],[1,0,0]]. */
export function toLeetCode(grid: FlatGrid): string {
  return `[[${rowsOf(grid, '01', ',').join('],[')}]]`;
}

function toCsv(grid: FlatGrid): string {
  return linesOf(rowsOf(grid, '01', ','));
}

/**
 * Writes "." for an open cell and "#" for a wall. "S" and "E" mark the ends. An end on a wall is
 * not marked, since that would open the cell, and neither is a goal on the start.
 */
function toAscii(grid: FlatGrid, { start, goal }: Ends = {}): string {
  const cells = grid.cells.slice();
  if (goal && !isWall(grid, goal)) cells[indexOf(grid, goal)] = 3;
  if (start && !isWall(grid, start)) cells[indexOf(grid, start)] = 2;
  return linesOf(rowsOf({ ...grid, cells }, '.#SE'));
}

function toMovingAi(grid: FlatGrid): string {
  const header = ['type octile', `height ${grid.rows}`, `width ${grid.cols}`, 'map'];
  return linesOf([...header, ...rowsOf(grid, '.@')]);
}

/** Each writer, with what a menu and a download need. */
export const WRITERS = {
  leetcode: { name: 'LeetCode literal', extension: 'txt', type: 'text/plain', write: toLeetCode },
  csv: { name: 'CSV', extension: 'csv', type: 'text/csv', write: toCsv },
  ascii: { name: 'ASCII', extension: 'txt', type: 'text/plain', write: toAscii },
  movingAi: { name: 'Moving AI map', extension: 'map', type: 'text/plain', write: toMovingAi },
};

function linesOf(lines: string[]): string {
  return `${lines.join('\n')}\n`;
}

/**
 * Writes each cell as `symbols[cell]`. It uses bytes, because joining 2^24 strings takes seconds.
 */
export function rowsOf({ rows, cols, cells }: FlatGrid, symbols: string, separator = ''): string[] {
  const codes = new TextEncoder().encode(symbols);
  const step = 1 + separator.length;
  const line = new Uint8Array(cols * step - separator.length).fill(separator.charCodeAt(0));
  const decoder = new TextDecoder();
  return Array.from({ length: rows }, (_, row) => {
    for (let col = 0; col < cols; col++) line[col * step] = codes[cells[row * cols + col]];
    return decoder.decode(line);
  });
}
