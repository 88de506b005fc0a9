// Recorded facts as parts of sentences.

import { allOf, counted } from '../../common/format.ts';
import type { Cell } from '../../engine/types.ts';
import {
  costOf,
  isRemoved,
  type Route,
  type SearchTask,
  type TaskWords,
} from '../../problems/task.ts';
import type { History } from '../trace/history.ts';

export const CODE_LIMIT = 70;
const VALUE_ROOM = 24;
const MOST_VALUES = 4;

export function code(text: string): string {
  // A backtick of the user's own would end the quotation.
  const plain = text.replaceAll('`', "'");
  return `\`${plain.length > CODE_LIMIT ? `${plain.slice(0, CODE_LIMIT)}…` : plain}\``;
}

export function wordsOf(task: SearchTask): Required<TaskWords> {
  const right = (answer: number) =>
    answer === -1
      ? 'there is no path, so the answer must be -1'
      : `the shortest path has ${lengthWords(task, answer - task.firstLength)}`;
  return {
    start: 'the start',
    goal: 'the goal',
    wall: 'a wall',
    open: 'open',
    path: 'a shortest path',
    right,
    ...task.words,
  };
}

/** Why a search may go to a cell, to follow "which is". */
export function openWords(task: SearchTask, cell: Cell): string {
  return isRemoved(task, cell) ? 'an obstacle that may be removed' : wordsOf(task).open;
}

/** A distance as the problem counts it: "3 cells", "2 moves" or "1 obstacle". */
export function lengthWords({ firstLength, countsWalls }: SearchTask, distance: number): string {
  const unit = firstLength === 1 ? 'cell' : 'move';
  return counted(distance + firstLength, countsWalls ? 'obstacle' : unit);
}

/** All that matters of a route: its length, and its obstacles if they are limited. */
export function routeWords(task: SearchTask, route: Route): string {
  const length = lengthWords(task, costOf(task, route));
  return task.removals === undefined
    ? length
    : `${length} with ${counted(route.walls, 'obstacle')}`;
}

/** What the right answer is, as a clause. */
export function rightAnswerWords(task: SearchTask): string {
  return wordsOf(task).right(task.answer);
}

/** "`r` is 0 and `c` is 1", for those of the names that hold something short. */
export function valueWords(history: History, names: string[], step: number): string {
  const clauses = names.flatMap((name) => {
    const value = history.variable(name, step);
    if (value === undefined) return [];
    const text = history.text(value, step, VALUE_ROOM);
    const isNested = history.kindOf(value) && /.[[{(]/.test(text);
    return text.includes('…') || isNested ? [] : `${code(name)} is ${text}`;
  });
  return allOf(clauses.slice(0, MOST_VALUES));
}

/** "line 4" or "lines 4 and 9". */
export function linesWords(lines: number[]): string {
  const distinct = [...new Set(lines)].map(String);
  return `${distinct.length > 1 ? 'lines' : 'line'} ${allOf(distinct)}`;
}
