// A loop or a recursion that outlasts its recording.

import { allOf, anyOf, counted, grouped } from '../../common/format.ts';
import { cellText, sameCell, sizeText } from '../../engine/grid.ts';
import { routeTo } from '../replay/frontier.ts';
import type { RecognisedSearch } from '../replay/recognise.ts';
import type { History } from '../trace/history.ts';
import type { Observation } from './finding.ts';
import { equalKeysWords, groupedBy, mostQueued } from './repeats.ts';
import { code } from './words.ts';

/** A loop's variable is said to go round if it takes no more values than this. */
const MOST_VALUES_IN_CYCLE = 4;

/** The innermost loop that the whole second half of a recording was spent in, if that was cut short. */
export function findEndlessLoop(search: RecognisedSearch): Observation | undefined {
  const { history, queued } = search;
  const { steps, recording } = history;
  if (!recording.cutShort) return undefined;
  const half = [...steps.keys()].slice(steps.length >> 1);
  const depth = half.reduce(
    (least, step) => Math.min(least, steps[step].depth),
    Number.POSITIVE_INFINITY,
  );
  const outermost = half.filter((step) => steps[step].depth === depth);
  const loops = [...new Set(outermost.map((step) => steps[step].site))].filter(
    (site) =>
      /^(loop|iteration)$/.test(recording.sites[site].kind) &&
      outermost.every((step) => steps[step].site === site || history.isInLoop(step, site)),
  );
  const [loop] = loops;
  const turns = [...steps.keys()].filter(
    (step) => steps[step].site === loop && !steps[step].resumed,
  );
  const late = turns.filter((step) => step >= half[0]);
  if (late.length < 10) return undefined;

  const { kind, line, names } = recording.sites[loop];
  // A loop over a collection that does not grow is only long.
  const collections = names.filter((name) => history.kindOf(history.variable(name, late[0])));
  const grows = (name: string) =>
    sizeAt(history, name, late[late.length - 1]) > sizeAt(history, name, late[0]);
  if (kind === 'iteration' && collections.length > 0 && !collections.some(grows)) return undefined;

  const textAt = (name: string, step: number) => {
    const value = history.variable(name, step);
    return value === undefined ? undefined : history.text(value, step, 30);
  };
  const steady = names.flatMap((name) => {
    const texts = [...new Set(late.map((step) => textAt(name, step) ?? '…'))];
    if (texts.length > MOST_VALUES_IN_CYCLE || texts.some((text) => text.includes('…')))
      return sizeWords(history, name, late);
    return `${code(name)} ${texts.length === 1 ? 'stays' : 'is'} ${anyOf(texts)}`;
  });
  const firstTimes = groupedBy(queued, ({ cell }) => String(cell)).map(([first]) => first.queuedAt);
  const lastNew = turns.filter((step) => step < Math.max(0, ...firstTimes)).length;
  const often = mostQueued(search, queued);
  const isRequeued = often.length > 10;
  const facts = [
    ...(steady.length > 0
      ? [`at each of the last ${grouped(late.length)} tests ${allOf(steady)}`]
      : []),
    ...(isRequeued && lastNew < turns.length / 2
      ? [`no new cell is queued after turn ${Math.max(lastNew, 1)}`]
      : []),
    ...(isRequeued
      ? [
          `line ${history.lineAt(often[often.length - 1].queuedAt)} keeps queueing ${cellText(often[0].cell)}, so far ${grouped(often.length)} times`,
        ]
      : []),
  ];
  return {
    kind: 'endless-loop',
    step: isRequeued ? (turns.find((step) => step > often[1].queuedAt) ?? late[0]) : late[0],
    sentence: `The loop on line ${line} has not ended after ${grouped(turns.length)} turns${facts.length > 0 ? `: ${facts.join('; ')}` : ''}.${equalKeysWords(search)}`,
    cell: isRequeued ? often[0].cell : undefined,
    relatedLines: isRequeued ? [history.lineAt(often[1].queuedAt)] : [],
  };
}

function sizeAt(history: History, name: string, step: number): number {
  return history.items(history.variable(name, step), step).length;
}

/** Says of a container that is too long to quote that its size stays the same, or only grows. */
function sizeWords(history: History, name: string, steps: number[]): string[] {
  if (!history.kindOf(history.variable(name, steps[0]))) return [];
  const sizes = steps.map((step) => sizeAt(history, name, step));
  if (sizes.some((size, index) => size < sizes[index - 1])) return [];
  const isSteady = sizes[0] === sizes.at(-1);
  return [
    `${code(name)} ${isSteady ? `has ${counted(sizes[0], 'item')}` : 'is no shorter than before'}`,
  ];
}

/** A recursion that comes back to a cell whose call is still open. */
export function findCircularCall({
  history,
  frontier,
  queued,
}: RecognisedSearch): Observation | undefined {
  const deepest = queued.at(-1);
  if (frontier?.taking !== 'call' || !deepest) return undefined;
  const open = routeTo(deepest);
  const again = open.find((one, index) =>
    open.slice(0, index).some(({ cell }) => sameCell(cell, one.cell)),
  );
  if (!again || again === deepest) return undefined;
  const { queuedAt: step, cell } = again;
  const name = code(history.recording.sites[frontier.sites[0]].text);
  const sentence = `Line ${history.lineAt(step)} calls ${name} for ${cellText(cell)} while an earlier call for that cell is still open, and the calls go on ${open.length} deep without coming back.`;
  return { kind: 'error', step, sentence, cell };
}

/** What can be said of any recursion that is deeper than the grid has cells. */
export function findDeepRecursion({ history, task }: RecognisedSearch): Observation | undefined {
  const last = history.steps.length - 1;
  const { depth } = history.steps[last];
  const step = history.callerOf(last);
  if (step === undefined || depth <= 2 * task.grid.cells.length + 10) return undefined;
  const sentence = `The calls go ${grouped(depth)} deep on this ${sizeText(task.grid)} grid without coming back. The last is made on line ${history.lineAt(step)}.`;
  return { kind: 'error', step, sentence };
}
