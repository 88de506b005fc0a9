// Finds where a run uses memory that was never given a value, which only C++ can do.

import { History } from './history.ts';
import { type Recording, UNSET, type Value } from './recording.ts';

/** A name with any simple indices and fields after it, and the increments around it. */
const PLACE =
  /(\+\+|--)?(?<![\w.>])([A-Za-z_]\w*)((?:\[\w+\]|\.\w+)*)(?![\w[.(]) ?(\+\+|--|[-+*/%|&^]=|=(?!=))?/g;
/** A function may take an argument by reference in order to fill it, and `sizeof` reads nothing. */
const UNREAD = /\b(?!min\(|max\()\w+ ?\(.*\)|sizeof \w+|(?<![&\w\])] ?)&(?!&)\w+/g;

export interface UnsetRead {
  step: number;
  line: number;
  /** The variable, with the values of its indices: `seen[0][1]`. */
  text: string;
  /** The line that assigned it, if what it was given had no value either. */
  copiedOn?: number;
}

/** The first read that is certain: in a part of a condition that was run, or in a plain statement. */
export function firstUnsetRead(history: History): UnsetRead | undefined {
  const { sites } = history.recording;
  if (!history.steps.some(hasUnset)) return undefined;
  for (const [step, { site, frame, tests = [] }] of history.steps.entries()) {
    if (history.steps[step - 1]?.frame !== frame) continue;
    const { kind, text } = sites[site];
    const isPlain = /^(statement|return)$/.test(kind) && !/\?|&&|\|\||\b(and|or)\b/.test(text);
    const parts = [...tests.map(([part]) => sites[part]), ...(isPlain ? [sites[site]] : [])];
    for (const part of parts) {
      const read = unsetIn(history, part.text, step);
      if (read)
        return { step, line: part.line, text: read, copiedOn: lineOfCopy(history, read, step) };
    }
  }
  return undefined;
}

/** The steps up to the first such read. What comes after it may differ from run to run. */
export function upToUnsetRead(recording: Recording): Recording | undefined {
  const { step } = firstUnsetRead(new History(recording)) ?? {};
  if (step === undefined) return undefined;
  const { site, frame, depth, tests } = recording.steps[step];
  const steps = [...recording.steps.slice(0, step), { site, frame, depth, tests }];
  return { ...recording, steps, end: undefined, cutShort: 'unset' };
}

function lineOfCopy(history: History, name: string, before: number): number | undefined {
  const { frame } = history.steps[before];
  const step = history.steps.findLastIndex(
    (one, at) => at < before && one.frame === frame && history.siteAt(at).assigns.includes(name),
  );
  if (step < 0) return undefined;
  const { text, line } = history.siteAt(step);
  return new RegExp(`\\b${name} ?=(?!=)`).test(text) ? line : undefined;
}

function hasUnset({ set = [], changes = [] }: Recording['steps'][0]): boolean {
  const added = changes.flatMap((change) => ('at' in change ? change.added : [change.value]));
  return [...set.map(([, value]) => value), ...added].some(isUnset);
}

function isUnset(value: Value | undefined): boolean {
  return typeof value === 'object' && 'text' in value && value.text === UNSET;
}

function unsetIn(history: History, code: string, step: number): string | undefined {
  for (const [, before, name, path, after] of code.replace(UNREAD, '').matchAll(PLACE)) {
    const [old, now] = [step - 1, step].map((at) => partAt(history, name, path, at));
    // What is declared or assigned by this very step may have its value by the time that it is read.
    const isKept = isUnset(now.value) && old.text === now.text;
    const isAssigned = history.siteAt(step).assigns.includes(name);
    if (after !== '=' && isUnset(old.value) && (before || after || (isKept && !isAssigned)))
      return old.text;
  }
  return undefined;
}

function partAt(history: History, name: string, path: string, step: number) {
  let [text, value] = [name, history.variable(name, step)];
  for (const [, index, field] of path.matchAll(/\[(\w+)\]|\.(\w+)/g)) {
    const at = Number(/^\d/.test(index) ? index : history.variable(index ?? '', step));
    value = field
      ? history.pairs(value, step).find(([key]) => key === field)?.[1]
      : history.items(value, step)[at];
    text += field ? `.${field}` : `[${at}]`;
  }
  return { text, value };
}
