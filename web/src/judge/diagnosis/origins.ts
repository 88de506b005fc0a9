// The earlier line that a wrong value came from.

import { cellText } from '../../engine/grid.ts';
import type { QueuedCell } from '../replay/frontier.ts';
import type { WrongRun } from './answer.ts';
import { code, linesWords } from './words.ts';

/** A sentence on the one variable that the answer is made from, with a space before it, or nothing. */
export function originWords(run: WrongRun): string {
  const { history, answerStep } = run;
  const { names, text } = history.siteAt(answerStep);
  const scalars = names.filter((name) => {
    const value = history.variable(name, answerStep);
    return value !== undefined && !history.kindOf(value) && !Array.isArray(value);
  });
  const isIndex = /\[|\.get\(/.test(text);
  const name = scalars.length === 1 && !isIndex ? scalars[0] : undefined;
  const last = name && history.lastAssignment(name, answerStep);
  if (!name || typeof last !== 'number') return '';
  const textAt = (step: number) => history.text(history.variable(name, step) ?? '', step);
  // The last assignment may be to another function's variable of the same name.
  if (textAt(last) !== textAt(answerStep)) return '';
  const count = countWords(run, name);
  if (count) return count;
  const isParameter = history.siteAt(last).kind === 'function';
  const line = history.lineAt(isParameter ? (history.callerOf(last) ?? last) : last);
  const cell = run.inHand[last]?.cell;
  const { returned } = history.steps[last - 1] ?? {};
  const isHandedUp =
    history.steps[last].resumed &&
    returned !== undefined &&
    history.text(returned, last) === textAt(last);
  if (isHandedUp) {
    const { line: at, text: value } = history.siteAt(last - 1);
    return ` That value comes from ${code(value)} on line ${at}.`;
  }
  const where = cell && !isParameter ? `, at ${cellText(cell)}` : '';
  return ` ${code(name)} was last set to ${textAt(last)} ${isParameter ? 'by the call ' : ''}on line ${line}${where}.`;
}

/** "`steps` starts at 1 on line 8, and is changed 2 times on line 11", for a variable that counts. */
function countWords({ history, answerStep }: WrongRun, name: string): string {
  const { frame } = history.steps[answerStep];
  const [first, ...later] = [...history.steps.keys()].filter(
    (step) =>
      step <= answerStep &&
      history.steps[step].frame === frame &&
      history.steps[step].set?.some(([one, value]) => one === name && value !== undefined),
  );
  const counts = (step: number) => {
    const { assigns, text } = history.siteAt(step);
    return assigns.includes(name) && (/\+\+|[-+*]=/.test(text) || text.includes(`= ${name} +`));
  };
  if (later.length === 0 || !later.every(counts)) return '';
  const { loop, kind, line, assigns } = history.siteAt(first);
  if (loop !== undefined || kind === 'function' || !assigns.includes(name)) return '';
  const times = later.length === 1 ? 'once' : `${later.length} times`;
  const start = history.text(history.variable(name, first) ?? 0, first);
  return ` ${code(name)} starts at ${start} on line ${line}, and changes ${times} on ${linesWords(later.map((step) => history.lineAt(step)))}.`;
}

/** The call that gave a helper its values, if a cell's neighbour is queued inside one. */
export function callWords({ history }: WrongRun, from: QueuedCell, step: number): string {
  const caller = history.callerOf(step);
  const name = history.siteAt(history.firstStepOf(step)).text;
  if (caller === undefined || name === '' || caller <= (from.takenAt ?? caller)) return '';
  return ` This call of ${code(name)} is made on line ${history.lineAt(caller)}.`;
}
