// Recorded facts as parts of sentences.

import { allOf, counted } from '../../common/format.ts';
import type { SearchTask } from '../../problems/task.ts';
import type { History } from '../trace/history.ts';

const CODE_LIMIT = 70;
const VALUE_ROOM = 24;
const MOST_VALUES = 4;

export function code(text: string): string {
  // A backtick of the user's own would end the quotation.
  const plain = text.replaceAll('`', "'");
  return `\`${plain.length > CODE_LIMIT ? `${plain.slice(0, CODE_LIMIT)}…` : plain}\``;
}

/** The length of a route as the problem counts it: "3 cells" or "2 moves". */
export function lengthWords({ firstLength }: SearchTask, moves: number): string {
  return counted(moves + firstLength, firstLength === 1 ? 'cell' : 'move');
}

/** What the right answer is, as a clause. */
export function rightAnswerWords(task: SearchTask): string {
  if (task.answer === -1) return 'there is no path, so the answer must be -1';
  return `the shortest path has ${lengthWords(task, task.answer - task.firstLength)}`;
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
