// Why a condition came out as it did.

import { allOf } from '../../common/format.ts';
import type { History } from '../trace/history.ts';
import { code, valueWords } from './words.ts';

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
  return helperDecision(history, step) ?? flagDecision(history, step) ?? ownDecision(history, step);
}

function ownDecision(history: History, step: number): Decision {
  const { tests = [] } = history.steps[step];
  const [lastSite, outcome] = tests[tests.length - 1];
  const { sites } = history.recording;
  const { assigns, text } = history.siteAt(step);
  const settling = tests.slice(tests.findLastIndex(([, one]) => one !== outcome) + 1);
  // Under a negated group, an earlier part with the same outcome may have pulled the other way.
  const hasNegatedGroup = /(\bnot|!) ?\(/.test(text);
  const named = [...new Map(settling.map((test) => [test[0], test])).values()].slice(
    hasNegatedGroup ? -1 : -2,
  );
  const parts = named.map(([site]) => sites[site]);
  const areBooleans = named.every(([, , isBoolean]) => isBoolean);
  // A statement may change its own variables after it has tested them.
  const names = parts
    .flatMap((part) => part.names.filter((name) => name !== part.text))
    .filter((name) => !assigns.includes(name));
  const values = valueWords(history, [...new Set(names)], step);
  return {
    step,
    line: sites[lastSite].line,
    words: `${truthWords(parts, outcome, areBooleans)}${values && ` (${values})`}`,
  };
}

/** "`a && b` is false", of the whole condition of a branch. */
export function outcomeWords(history: History, step: number): string {
  const { outcome = false, tests = [] } = history.steps[step];
  // The value of the whole is that of the last part, or a boolean made from it.
  return truthWords([history.siteAt(step)], outcome, tests.at(-1)?.[2] ?? false);
}

/** A value that is no boolean, such as 3, only counts as true. */
function truthWords(parts: { text: string }[], outcome: boolean, areBooleans: boolean): string {
  const [one, both] = areBooleans ? ['is', 'are both'] : ['counts as', 'both count as'];
  return `${allOf(parts.map(({ text }) => code(text)))} ${parts.length > 1 ? both : one} ${outcome}`;
}

/** The text of the part of a condition that was worked out last, without a negation before it. */
function lastPart(history: History, step: number): string {
  const [site] = history.steps[step].tests?.at(-1) ?? [history.steps[step].site];
  return history.recording.sites[site].text.replace(/^(not |!)/, '');
}

function helperDecision(history: History, step: number): Decision | undefined {
  const { tests = [], resumed } = history.steps[step];
  if (!resumed || tests.length > 1 || !/^[\w.]+\(.*\)$/.test(lastPart(history, step)))
    return undefined;
  const { depth } = history.steps[step];
  const end = history.findLast(0, step, (at) => history.steps[at].depth === depth + 1) ?? step - 1;
  const first = history.firstStepOf(end);
  const name = history.siteAt(first).text;
  // Among other parts, the call itself says more, for it shows which cell the helper was asked about.
  if (history.steps[history.callerOf(end) ?? step].tests) return undefined;
  // The call that just ended may have been for an argument, or a callback.
  if (!lastPart(history, step).split('(')[0].endsWith(name) || name === '') return undefined;
  if (history.siteAt(end).kind !== 'return') {
    const line = history.lineAt(end);
    return { step: end, line, words: `${code(name)} ends without returning anything` };
  }
  const inner = lastDecision(history, first, end);
  // A test that the helper got past did not decide what it went on to work out.
  const isCause = inner?.step === end || /^(true|false|[01])$/i.test(history.siteAt(end).text);
  if (inner && isCause) return inner;
  const { line, text, names } = history.siteAt(end);
  const { returned } = history.steps[end];
  if (returned === undefined) return undefined;
  const values = valueWords(history, names, end);
  const words = `${code(text)} is ${history.text(returned, end)}${values && ` (${values})`}`;
  return { step: end, line, words };
}

/** A condition that is only a variable was settled where that was assigned. */
function flagDecision(history: History, step: number): Decision | undefined {
  const name = lastPart(history, step);
  const set = history.lastAssignment(name, step);
  if (set === undefined || history.steps[set].frame !== history.steps[step].frame) return undefined;
  if (!holdsBoolean(history, name, step)) return undefined;
  const own = ownDecision(history, step);
  if (!history.steps[set].tests)
    return { ...own, words: `${own.words}, as line ${history.lineAt(set)} set it` };
  const { line, words } = ownDecision(history, set);
  return { step, line, words: `${words}, so on line ${own.line} ${own.words}` };
}

function holdsBoolean(history: History, name: string, step: number): boolean {
  return /^(true|false)$/i.test(history.text(history.variable(name, step) ?? 0, step));
}
