// Recorded facts as parts of sentences.

import { allOf, counted } from '../../common/format.ts';
import type { SearchTask } from '../replay/task.ts';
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

export interface Decision {
  step: number;
  line: number;
  /** Such as "`0 < nr` is false (`nr` is 0)". */
  words: string;
}

/** The last condition that was worked out between two steps, but for the tests of loops. */
export function lastDecision(history: History, first: number, last: number): Decision | undefined {
  const step = history.findLast(
    first,
    last,
    (one) => history.steps[one].tests && history.siteAt(one).kind !== 'loop',
  );
  return step === undefined ? undefined : decisionAt(history, step);
}

/** The parts that settled the condition of a step. For a helper's verdict, they are the helper's. */
export function decisionAt(history: History, step: number): Decision {
  const { tests = [], resumed } = history.steps[step];
  const [lastSite, outcome] = tests[tests.length - 1];
  const { sites } = history.recording;
  const isCallAlone = /^(not |!)?[\w.]+\(.*\)$/.test(sites[lastSite].text);
  const caller = resumed ? history.callerOf(step - 1) : undefined;
  const isOnlyTest = caller !== undefined && !history.steps[caller].tests && tests.length === 1;
  if (isOnlyTest && isCallAlone) {
    const inner = lastDecision(history, history.firstStepOf(step - 1), step - 1);
    if (inner) return inner;
  }
  const settling = tests.slice(tests.findLastIndex(([, one]) => one !== outcome) + 1);
  const parts = [...new Set(settling.map(([site]) => sites[site]))].slice(-2);
  const verb = parts.length > 1 ? 'are both' : 'is';
  // A statement may change its own variables after it has tested them.
  const { assigns } = history.siteAt(step);
  const names = parts.flatMap((part) => part.names).filter((name) => !assigns.includes(name));
  const values = valueWords(history, [...new Set(names)], step);
  return {
    step,
    line: sites[lastSite].line,
    words: `${allOf(parts.map(({ text }) => code(text)))} ${verb} ${outcome}${values && ` (${values})`}`,
  };
}
