import { allOf } from '../../common/format.ts';
import { cellText } from '../../engine/grid.ts';
import type { Cell } from '../../engine/types.ts';
import type { Answer } from '../../problems/input.ts';

/** What a search does in one step. */
export type SearchStep =
  | { kind: 'start'; distance: number }
  | { kind: 'pop'; cell: Cell; queued: Cell[]; isGoal: boolean }
  | { kind: 'blocked'; end: 'start' | 'goal'; answer: Answer }
  | { kind: 'answer'; answer: Answer }
  | { kind: 'done' };

/** The rest of a sentence that begins "The search". */
export function stepText(step: SearchStep): string {
  switch (step.kind) {
    case 'start':
      return 'queues the start';
    case 'pop':
      if (step.isGoal) return `pops ${cellText(step.cell)} and stops there`;
      return `pops ${cellText(step.cell)} and queues ${cellsText(step.queued) || 'nothing'}`;
    case 'blocked':
      return `stops at the wall on the ${step.end}`;
    case 'answer':
      return `answers ${step.answer}`;
    case 'done':
      return 'has finished';
  }
}

export function cellsText(cells: Cell[]): string {
  return cells.length > 3
    ? `${cellText(cells[0])} and ${cells.length - 1} more`
    : allOf(cells.map(cellText));
}
