// The facts about a problem that need no engine. Each has a folder, and a line in index.ts.

import { grouped } from '../common/format.ts';
import { sizeText } from '../engine/grid.ts';
import type { FlatGrid } from '../engine/types.ts';
import type { Input, Signature } from './input.ts';

export interface Problem {
  /** The name of its folder. It is stored, and used in addresses and by `ringwalk check`. */
  id: string;
  /** What a sentence calls it: "LeetCode 994". */
  name: string;
  title: string;
  /** Its page on LeetCode. */
  link?: string;
  /** The fragment of its section in next.html. */
  section?: string;
  signature: Signature;
  /** Other names that show a function with the same arguments to be for this problem. */
  otherNames?: string[];
  /** What the function returns, to follow "returns": "the length". */
  answerWords: string;
  /** What each value of a cell means, from 0: "open", "wall". */
  cellNames: string[];
  isSquare?: boolean;
  /** Set if the textbook search, with this many moves, solves it. Others have a `showing.ts`. */
  textbookMoves?: 8 | 4;
  /** Says why the problem would never give this input, in whole sentences. */
  refusal(input: Input): string | undefined;
}

export function leetCodeLink(slug: string): string {
  return `https://leetcode.com/problems/${slug}/`;
}

export function sideRefusal(grid: FlatGrid, most: number): string | undefined {
  if (Math.max(grid.rows, grid.cols) <= most) return undefined;
  return `This grid is ${sizeText(grid)}, but the problem has at most ${most} cells a side.`;
}

export function areaRefusal(grid: FlatGrid, most: number): string | undefined {
  if (grid.cells.length <= most) return undefined;
  return `This grid is ${sizeText(grid)}, but the problem has at most ${grouped(most)} cells.`;
}

export function closedEndRefusal({ cells }: FlatGrid): string | undefined {
  if (cells[0] === 0 && cells.at(-1) === 0) return undefined;
  return 'In this problem the top left and the bottom right cells are always open. Make both 0.';
}
