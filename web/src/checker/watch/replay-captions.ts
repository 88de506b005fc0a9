// What a step of a user's run did, in words that are made only of what was recorded.

import { allOf, counted } from '../../common/format.ts';
import { cellAt, cellText } from '../../engine/grid.ts';
import type { Cell } from '../../engine/types.ts';
import type { Replay, ReplayState } from '../../judge/replay/replay.ts';
import type { Site } from '../../judge/trace/recording.ts';
import { cellsText } from '../comparison/search-step.ts';

const LONGEST_QUOTE = 44;
const LONGEST_VALUE = 20;
const MOST_VALUES = 4;

const LIMITS = {
  steps: 'the most that it can hold',
  memory: 'as it ran out of room',
  time: 'as it ran out of time',
  unset: 'as what follows depends on memory that was never given a value',
};

const PLAIN_ACTIONS: Partial<Record<Site['kind'], string>> = {
  break: 'leaves the loop',
  continue: 'skips to the loop’s next turn',
  return: 'returns',
};

/** What one step did. */
export function lineCaption(replay: Replay, step: number, state: ReplayState): string {
  const { steps, sites } = replay.recording;
  const { site, depth, outcome, resumed } = steps[step];
  const { kind, text, assigns } = sites[site];
  const next = steps[step + 1];
  const callee = next?.depth > depth ? sites[next.site].text : undefined;
  const line = `Line ${state.line}`;
  // A statement assigns nothing until the call in it has returned, nor does a loop that is done.
  const values = valuesText(state, callee || outcome === false ? [] : assigns);
  if (kind === 'function') return `${line}: ${text} is called${values && `, with ${values}`}.`;

  const actions = searchActions(replay, step, step);
  if (state.returned !== undefined)
    actions.push(`returns ${shortened(state.returned, LONGEST_QUOTE)}`);
  if (actions.length > 0) return `${line} ${allOf(actions)}.`;
  if (callee) return `${line} calls ${callee}.`;
  const test = state.tests.at(-1);
  if (test) return `${line}: ${testText(test, text, outcome)}.`;
  if (values) return `${line}: ${values}.`;
  const changed = state.variables.filter(({ isChanged }) => isChanged).map(({ name }) => name);
  if (changed.length > 0) return `${line} changes ${allOf(changed)}.`;
  if (kind === 'iteration')
    return outcome === false ? `${line}: the loop is done.` : `${line} runs its loop.`;
  return `${line} ${PLAIN_ACTIONS[kind] ?? (resumed ? 'carries on after the call' : 'runs')}.`;
}

/** The part of a condition that was worked out last, which is the one that settled it. */
function testText(test: ReplayState['tests'][0], whole: string, outcome?: boolean): string {
  const part = `“${shortened(test.text, LONGEST_QUOTE)}” ${test.isBoolean ? 'is' : 'counts as'} ${test.outcome}`;
  if (outcome === undefined || test.text === whole) return part;
  return `${part}, so the whole condition is ${outcome}`;
}

/** What the search did from the pop before this step up to it. */
export function popCaption(replay: Replay, step: number): string {
  const first = replay.pops.findLast((pop) => pop <= step) ?? 0;
  const [action, ...others] = searchActions(replay, first, step);
  if (!action) return 'Your code is about to search.';
  return `Your code ${action}.${others.length > 0 ? ` It ${others.join(', and ')}.` : ''}`;
}

/** How the run ended, or that the recording ended first. */
export function endCaption({ recording: { end, cutShort = 'steps', steps } }: Replay): string {
  if (end?.kind === 'answer')
    return `Your code returns ${shortened(`${end.answer}`, LONGEST_QUOTE)}.`;
  if (end?.kind === 'error') {
    const { line, message } = end.fault;
    return `Your code stops${line ? ` at line ${line}` : ''}: ${shortened(message, 120)}`;
  }
  return `Your code was still running when the recording stopped after ${counted(steps.length, 'step')}, ${LIMITS[cutShort]}.`;
}

/** The cells that were taken, marked and queued from one step to another, as clauses. */
function searchActions(replay: Replay, first: number, last: number): string[] {
  const { grid, entries, marks, names, order } = replay;
  const isNow = (step = -1) => first <= step && step <= last;
  const taken = entries.filter(({ takenAt }) => isNow(takenAt)).map(({ cell }) => cell);
  const queued = entries.filter(({ step }) => isNow(step)).map(({ cell }) => cell);
  const marking = (isMarked: boolean) =>
    marks
      .filter((mark) => isNow(mark.step) && mark.isMarked === isMarked)
      .map(({ index }) => cellAt(grid, index));
  const clause = (verb: string, cells: Cell[], rest = '') =>
    cells.length > 0 ? [`${verb} ${cellsText(cells)}${rest}`] : [];
  const frontier = names.frontier ?? 'the queue';
  const isRecursion = order === 'recursion';
  const [marked, added] = [marking(true), isRecursion ? [] : queued];
  // A table of distances may serve as the marks too.
  const marksVerb = names.marks === names.distances ? 'gives a distance to' : 'marks';
  const areSame =
    marksVerb === 'marks' && marked.map(cellText).join() === added.map(cellText).join();
  return [
    ...(isRecursion
      ? clause(`calls ${frontier} on`, taken)
      : clause('takes', taken, ` from ${frontier}`)),
    ...(areSame
      ? clause('marks and queues', added)
      : [...clause(marksVerb, marked), ...clause('queues', added)]),
    ...clause('unmarks', marking(false)),
  ];
}

/** "r = 0, c = 1", for the variables that a step set, where the value is short enough to say. */
function valuesText({ variables }: ReplayState, assigned: string[]): string {
  return variables
    .filter(({ name, isChanged }) => isChanged || assigned.includes(name))
    .filter(({ text }) => text.length <= LONGEST_VALUE)
    .slice(0, MOST_VALUES)
    .map(({ name, text }) => `${name} = ${text}`)
    .join(', ');
}

function shortened(text: string, limit: number): string {
  return text.length > limit ? `${text.slice(0, limit)}…` : text;
}
