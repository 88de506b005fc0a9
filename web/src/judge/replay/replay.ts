// A user's run as a search that can be shown: plain data, and the state at any step of it.

import type { Cell, FlatGrid } from '../../engine/types.ts';
import type { Answer, Input } from '../../problems/input.ts';
import { indexIn } from '../../problems/task.ts';
import { countUpTo, History } from '../trace/history.ts';
import type { Recording } from '../trace/recording.ts';
import { distanceReader } from './distances.ts';
import { orderOf, type QueuedCell } from './frontier.ts';
import type { RecognisedSearch } from './recognise.ts';
import { writesTo } from './tables.ts';

/** One time that a cell joined the frontier. The cell may be a wall, or outside the grid. */
export interface ReplayEntry {
  cell: Cell;
  /** The step that queued it. */
  step: number;
  takenAt?: number;
  /** The index of the entry that it was reached from. */
  parent?: number;
  /** The distance that the code gave it. */
  distance?: number;
}

/** Steps count from 0, and `recording.steps.length` is their number. What was not recognised is empty. */
export interface Replay {
  grid: FlatGrid;
  extra?: Input['extra'];
  /** For each cell, whether a search may enter it. */
  open: boolean[];
  /** The right answer. */
  expected: Answer;
  /** It also says how the call ended, or what cut it short. */
  recording: Recording;
  /** The user's own names for the parts that were recognised. */
  names: { frontier?: string; marks?: string; distances?: string };
  /** Which entry leaves the frontier next. In a recursion, the entries are the calls, and none waits. */
  order?: 'oldest' | 'newest' | 'other' | 'recursion';
  entries: ReplayEntry[];
  /** For each step, the index of the entry in hand, or -1. */
  inHand: Int32Array;
  /** The steps that take an entry, in order. */
  pops: number[];
  /** Changes to the marks and distances of cells, by row-major index, in the order of their steps. */
  marks: { step: number; index: number; isMarked: boolean }[];
  distances: { step: number; index: number; distance: number }[];
}

/** How things stand after a step. Cells are keyed by their row-major index. */
export interface ReplayState {
  line: number;
  /** How many calls are open. */
  depth: number;
  variables: { name: string; text: string; isChanged: boolean }[];
  /** The parts of conditions that this step worked out. */
  tests: { text: string; outcome: boolean; isBoolean: boolean }[];
  /** What this step returned. */
  returned?: string;
  inHand?: ReplayEntry;
  /** In the order in which they joined; in a priority queue, the order in which they will leave. */
  waiting: ReplayEntry[];
  marked: Set<number>;
  distances: Map<number, number>;
}

export function replayOf(search: RecognisedSearch): Replay {
  const { history, task, queued, frontier, tables, distances } = search;
  const indices = new Map<QueuedCell | undefined, number>(queued.map((one, index) => [one, index]));
  const distanceOf = distanceReader(search, distances);
  const table = distances?.kind === 'table' ? distances.table : undefined;
  const marks = tables.find((one) => one !== table) ?? table;
  const given = table
    ? writesTo(search, table)
    : queued.flatMap((one) => ({ cell: one.cell, step: one.queuedAt, ...distanceOf(one) }));
  const isInside = ({ index }: { index: number }) => index >= 0;
  const takenFrom = frontier && history.recording.sites[frontier.sites[0]];
  return {
    grid: task.grid,
    extra: task.extra,
    open: task.open,
    expected: task.expected,
    recording: history.recording,
    names: {
      frontier:
        frontier?.taking === 'call'
          ? takenFrom?.text
          : (takenFrom?.names.find((name) => frontier?.names.includes(name)) ?? frontier?.names[0]),
      marks: marks?.name,
      distances: distances?.kind === 'counter' ? distances.name : table?.name,
    },
    order: frontier && (frontier.taking === 'call' ? 'recursion' : orderOf(queued)),
    entries: queued.map((one) => ({
      cell: one.cell,
      step: one.queuedAt,
      takenAt: one.takenAt,
      parent: indices.get(one.parent),
      distance: distanceOf(one)?.value,
    })),
    inHand: Int32Array.from(history.steps, (_, step) => indices.get(search.inHand[step]) ?? -1),
    pops: queued.flatMap(({ takenAt }) => takenAt ?? []).sort((a, b) => a - b),
    marks: (marks ? writesTo(search, marks) : [])
      .map(({ step, cell, marks: isMarked }) => ({ step, index: indexIn(task, cell), isMarked }))
      .filter(isInside),
    distances: given
      .flatMap(({ step, cell, value }) =>
        value === undefined || !task.open[indexIn(task, cell)]
          ? []
          : { step, index: indexIn(task, cell), distance: value },
      )
      .sort((a, b) => a.step - b.step),
  };
}

/** Gives the state at any step of a replay. Make one for a replay, and keep it. */
export class ReplayReader {
  readonly replay: Replay;
  readonly #history: History;

  constructor(replay: Replay) {
    this.replay = replay;
    this.#history = new History(replay.recording);
  }

  stateAt(step: number): ReplayState {
    const history = this.#history;
    const { recording, entries, inHand, order } = this.replay;
    const { depth, tests = [], set = [], changes = [], returned } = history.steps[step];
    const upToNow = <T extends { step: number }>(items: T[]) =>
      items.slice(0, countUpTo(items, step));
    const leavesAt = ({ takenAt = history.steps.length }: ReplayEntry) => takenAt;

    const queued = entries.filter((entry) => entry.step <= step);
    const waiting = order === 'recursion' ? [] : queued.filter((entry) => leavesAt(entry) > step);
    if (order === 'other') waiting.sort((a, b) => leavesAt(a) - leavesAt(b));
    const marked = new Set<number>();
    for (const { index, isMarked } of upToNow(this.replay.marks))
      marked[isMarked ? 'add' : 'delete'](index);

    const { line, names } = history.siteAt(step);
    return {
      line,
      depth,
      variables: history.variables(step).map(([name, value]) => {
        const text = history.text(value, step);
        const isEdited =
          changes.length > 0 &&
          names.some((one) => one.split('.')[0] === name) &&
          text !== history.text(value, step - 1);
        return { name, text, isChanged: isEdited || set.some(([one]) => one === name) };
      }),
      tests: tests.map(([site, outcome, isBoolean]) => ({
        text: recording.sites[site].text,
        outcome,
        isBoolean,
      })),
      returned: returned === undefined ? undefined : history.text(returned, step),
      inHand: entries[inHand[step]],
      waiting,
      marked,
      distances: new Map(
        upToNow(this.replay.distances).map(({ index, distance }) => [index, distance]),
      ),
    };
  }
}
