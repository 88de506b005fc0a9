// The values behind an error, and what outlives a call.

import { allOf, counted } from '../../common/format.ts';
import type { RecognisedSearch } from '../replay/recognise.ts';
import type { CodeError } from '../run/results.ts';
import type { History } from '../trace/history.ts';
import { firstUnsetRead } from '../trace/unset.ts';
import type { Observation } from './finding.ts';
import { CODE_LIMIT, code, valueWords } from './words.ts';

export function describeError(
  search: RecognisedSearch,
  { message, line: given }: CodeError,
): Observation {
  const { history } = search;
  const last = history.steps.length - 1;
  const covers = (at: number) => {
    const { line, endLine, kind } = history.siteAt(at);
    return kind !== 'function' && line <= (given ?? line) && (given ?? line) <= endLine;
  };
  // While the error travels up, the calls that it leaves may add steps of their own.
  const deepest = history.findLast(0, last, (at) => !history.steps[at].resumed) ?? last;
  const found = covers(deepest) ? deepest : history.findLast(0, last, covers);
  const step = found ?? last;
  const line = given ?? history.lineAt(step);
  const error = code(headingOf(message));
  if (found === undefined)
    return { kind: 'error', step, line, sentence: `Line ${line} fails with ${error}.` };

  const { names, assigns, text } = history.siteAt(step);
  const read = names.filter((name) => !assigns.includes(name));
  const lists = read.filter(
    (name) =>
      history.kindOf(history.variable(name, step)) === 'list' &&
      !history.isCropped(history.variable(name, step)) &&
      new RegExp(`${name.replace(/\W/g, '\\$&')}(\\?\\.)?[[.]`).test(text),
  );
  const isLong = (name: string) =>
    valueWords(history, [name], step) === '' ||
    history.items(history.variable(name, step), step).length === 0;
  const sizes = lists.filter(isLong).slice(0, 2);
  const facts = [
    valueWords(
      history,
      read.filter((name) => !sizes.includes(name)),
      step,
    ),
    allOf(
      sizes.map(
        (name) =>
          `${code(name)} has ${counted(history.items(history.variable(name, step), step).length, 'item')}`,
      ),
    ),
  ].filter(Boolean);
  return {
    kind: 'error',
    step,
    line,
    sentence: `Line ${line} fails with ${error}${facts.length > 0 ? ` when ${facts.join(', and ')}` : ''}.${boundWords(search, step, message)}`,
  };
}

/** The errors of C++ are whole sentences, of which only the beginning fits into another. */
function headingOf(message: string): string {
  const [line] = message.split('\n');
  if (!/[.?]$/.test(line)) return line;
  const [sentence] = line.split(/[.?](?: |$)/);
  return sentence.length > CODE_LIMIT ? sentence.split(':')[0] : sentence;
}

/** The comparison that let an index past the end of the grid, as a sentence, if there was one. */
function boundWords({ history, task }: RecognisedSearch, step: number, message: string): string {
  if (!/IndexError|undefined|^Index out of range/.test(message)) return '';
  const { names, text, line } = history.siteAt(step);
  const size = Math.min(task.grid.rows, task.grid.cols);
  const name = names.find(
    (one) => text.includes(`[${one}]`) && history.variable(one, step) === size,
  );
  if (!name) return '';
  const since = history.lastAssignment(name, step) ?? step;
  const bounds = history.steps
    .slice(since, step + 1)
    .flatMap(({ tests = [] }) => tests)
    .map(([site, outcome]) => ({ ...history.recording.sites[site], outcome }))
    .filter((part) => part.names.includes(name) && /[<>]/.test(part.text))
    .filter((part) => !/^(0|-1)\s*[<>]|[<>]=?\s*(0|-1)$/.test(part.text));
  if (bounds.length !== 1) return '';
  const [bound] = bounds;
  const place = bound.line === line ? '' : ` on line ${bound.line}`;
  return ` Before that, ${code(bound.text)}${place} is ${bound.outcome}.`;
}

export function findUnsetValue({ history }: RecognisedSearch): Observation | undefined {
  const read = firstUnsetRead(history);
  if (!read) return undefined;
  const { step, line, text, copiedOn } = read;
  const source = copiedOn ? `line ${copiedOn} copied from something that ` : '';
  const sentence = `Line ${line} uses ${code(text)}, which ${source}has never been given a value.`;
  return { kind: 'unset-value', step, line, sentence };
}

/** The first variable that a step uses, and that differs between a fresh run and a later one. */
export function findKeptState(later: History, fresh: History): Observation | undefined {
  for (const [step, { site }] of later.steps.entries()) {
    if (fresh.steps[step]?.site !== site) break;
    const { names, line } = later.siteAt(step);
    for (const name of names.filter((one) => !/^(self|this)$/.test(one))) {
      const [now, alone] = [later, fresh].map((history) => {
        const value = history.variable(name, step);
        return value === undefined ? undefined : history.text(value, step, 40);
      });
      if (now === undefined || alone === undefined || now === alone) continue;
      const sentence = `On line ${line}, ${code(name)} is ${now} after the earlier grids, but ${alone} when this grid is run alone.`;
      return { kind: 'kept-state', step, sentence };
    }
  }
  return undefined;
}
