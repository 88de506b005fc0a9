// The text equivalent of a board.

import { grouped } from '../common/format.ts';
import { cellAt, cellText, indexOf, sameCell, sizeText } from '../engine/grid.ts';
import type { Cell } from '../engine/types.ts';
import { entryShown, isDone, type Scene } from '../timeline/scene.ts';
import { numberIn } from './painter.ts';

/** Nobody would listen to a longer list. The keyboard's cursor can still read out each cell. */
const MOST_CELLS_LISTED = 100;

export function describeScene(scene: Scene): string {
  const { grid, start, goal, marks, lines = [] } = scene;
  const sentences = [`A ${sizeText(grid)} grid`];
  if (start) sentences.push(`Start ${cellText(start)}`);
  if (goal) sentences.push(`Goal ${cellText(goal)}`);
  if (grid.cells.length <= MOST_CELLS_LISTED) {
    for (let row = 0; row < grid.rows; row++) {
      const states = Array.from({ length: grid.cols }, (_, col) => stateOf(scene, [row, col]));
      sentences.push(`Row ${row}: ${states.join(', ')}`);
    }
  } else if (marks) {
    sentences.push(`Cells reached: ${grouped(marks.queued)}`);
  }
  for (const { cells } of lines.filter((line) => line.kind !== 'way' && line.cells.length > 0)) {
    const isShort = cells.length <= MOST_CELLS_LISTED;
    const list = () => Array.from(cells, (index) => cellText(cellAt(grid, index))).join(' ');
    sentences.push(`Path: ${isShort ? list() : `${grouped(cells.length)} cells`}`);
  }
  return `${sentences.join('. ')}.`;
}

const FLAG_TEXT = { accept: 'right', reject: 'wrong', pick: 'picked', hint: 'hinted' };

export function describeCell(scene: Scene, cell: Cell): string {
  const roles = [sameCell(cell, scene.start) && 'start', sameCell(cell, scene.goal) && 'goal'];
  const flag = scene.flags?.find((each) => sameCell(each.cell, cell));
  const facts = [...roles, stateOf(scene, cell), flag && FLAG_TEXT[flag.kind]];
  return `${cellText(cell)}: ${facts.filter(Boolean).join(', ')}`;
}

function stateOf(scene: Scene, cell: Cell): string {
  const { grid, marks } = scene;
  const index = indexOf(grid, cell);
  const entry = entryShown(marks, index);
  const value = numberIn(scene, index);
  const name = scene.contents?.nameOf(index, entry >= 0);
  if (marks && entry >= 0) {
    return [value, isDone(marks, entry, marks.popped) ? 'done' : 'queued', name].join(' ').trim();
  }
  return [value, name ?? (grid.cells[index] === 1 ? 'wall' : 'open')].join(' ').trim();
}
