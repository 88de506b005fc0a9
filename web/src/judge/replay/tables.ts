// Finds the containers that hold something for each cell: sets, tables, dictionaries and the grid.

import { sameCell } from '../../engine/grid.ts';
import type { Cell } from '../../engine/types.ts';
import { isOpen } from '../../problems/task.ts';
import { type ContainerEdit, type History, identityOf, refOf } from '../trace/history.ts';
import type { Value } from '../trace/recording.ts';
import type { FollowedFrontier, FrontierRule, TracedRun } from './frontier.ts';
import { bestOf, cellIn, type Fields, fieldsOf, type Layout, layoutsFor } from './layout.ts';
import { refsOf } from './worklist.ts';

const WRITES_SCORED = 100;
/** A write belongs to a cell that is queued within this many steps of it. */
const NEARBY_STEPS = 8;
/** A set that is made with more cells than this holds the cells that are not yet marked. */
const MOST_FIRST_MARKS = 2;

export type SearchRun = TracedRun & FollowedFrontier;

export interface TableRule {
  name: string;
  layout: Layout;
}

export interface CellWrite {
  step: number;
  cell: Cell;
  /** False if the write takes a mark back. */
  marks: boolean;
  /** The number written, if it is one. */
  value?: number;
}

type RawWrite = Omit<CellWrite, 'cell'> & { key: Fields };

/** The tables of these runs of the same code, those that follow the search most closely first. */
export function learnTables(runs: SearchRun[], frontier: FrontierRule | undefined): TableRule[] {
  const names = new Set(runs.flatMap(({ history }) => [...history.refsByName.keys()]));
  const found = [...names].flatMap((name) => {
    const isFrontier = [frontier, frontier?.partner].some((rule) => rule?.names.includes(name));
    const lists = runs.map((run) => rawWrites(run, name, isFrontier).slice(0, WRITES_SCORED));
    // The first key may be unlike the rest, as `set((0, 0))` holds a bare 0.
    const keys = lists.flatMap((writes) => [...writes.slice(0, 1), ...writes.slice(-1)]);
    const layouts = new Map(
      keys.flatMap(({ key }) => layoutsFor(key)).map((one) => [JSON.stringify(one), one]),
    );
    const layout = bestOf(layouts.values(), (one) =>
      runs.reduce((sum, run, index) => sum + scoreOf(run, lists[index], one), 0),
    );
    return layout ? [{ name, layout: layout.best, score: layout.score }] : [];
  });
  return found.sort((a, b) => b.score - a.score).map(({ name, layout }) => ({ name, layout }));
}

function scoreOf({ task, queued, inHand }: SearchRun, writes: RawWrite[], layout: Layout): number {
  const written = new Set<string>();
  let score = 0;
  for (const { key, step } of writes) {
    const cell = cellIn(key, layout, task.grid);
    const isNew = !written.has(String(cell));
    written.add(String(cell));
    const nearby = [
      inHand[step],
      ...queued.filter(({ queuedAt }) => Math.abs(queuedAt - step) <= NEARBY_STEPS),
    ];
    if (cell && nearby.some((one) => one && sameCell(one.cell, cell))) score += isNew ? 1 : 0;
    else if (cell && isOpen(task, cell)) score += isNew ? 0.3 : 0;
    else score -= 1;
  }
  return score;
}

export function writesTo(run: SearchRun, { name, layout }: TableRule): CellWrite[] {
  return rawWrites(run, name, false).flatMap(({ key, ...write }) => {
    const cell = cellIn(key, layout, run.task.grid);
    return cell ? [{ ...write, cell }] : [];
  });
}

/**
 * For each list that is a row of a variable's table, the indices at which it stands. In a table of
 * three dimensions, such as `seen[r][c][k]`, the innermost lists have two.
 */
export function rowsOf({ history }: TracedRun, name: string): Map<number, number[][]> {
  const rows = new Map<number, number[][]>();
  const visit = (list: Value, indices: number[]) => {
    for (const [index, item] of history.items(list, history.steps.length).entries()) {
      const ref = refOf(item);
      if (ref === undefined || history.kindOf(item) !== 'list') continue;
      rows.set(ref, [...(rows.get(ref) ?? []), [...indices, index]]);
      if (indices.length === 0) visit(item, [index]);
    }
  };
  for (const ref of history.refsByName.get(name) ?? []) {
    if (history.kindOf({ ref }) === 'list') visit({ ref }, []);
  }
  return rows;
}

function rawWrites(run: SearchRun, name: string, isFrontier = false): RawWrite[] {
  const { history, task } = run;
  const own = refsOf(history, [name]);
  // Only a map can be the frontier and hold the marks too.
  if (isFrontier && [...own].some((ref) => history.kindOf({ ref }) !== 'map')) return [];
  const rows = rowsOf(run, name);
  const edits = withoutFilling(
    run,
    history.edits.filter(({ ref }) => own.has(ref) || rows.has(ref)),
  );
  const initial = edits
    .filter((edit) => edit.isInitial && edit.ref === edits[0].ref)
    .flatMap(({ added }) => added);
  const changes = edits.filter((edit) => !edit.isInitial);
  const shrinks = changes[0]?.added.length === 0 && initial.length > MOST_FIRST_MARKS;
  const firstValues = new Map<string, string>();
  const write = ({ step }: ContainerEdit, key: Value, marks: boolean, value?: Value): RawWrite => ({
    step,
    key: fieldsOf(history, key, step),
    marks,
    value: typeof value === 'number' ? value : undefined,
  });

  return edits.flatMap((edit): RawWrite[] => {
    const { change, ref, step, added, removed, isInitial } = edit;
    if (
      isInitial &&
      (ref !== edits[0].ref || changes.length === 0 || initial.length > MOST_FIRST_MARKS)
    )
      return [];
    if ('key' in change) {
      // Lists of neighbours are no marks, and nor is the "not reached" that a default puts in.
      const { key, value } = change;
      if (
        /^(self|this)$/.test(name) ||
        (history.kindOf(value) && isGrowing(run, value)) ||
        isDefault(history, edit, value)
      )
        return [];
      const number = history.kindOf({ ref }) === 'set' ? undefined : value;
      return [write(edit, key, (value === undefined) === shrinks, number)];
    }
    if (removed.length !== added.length) {
      // A list that is appended to may be a list of marked cells.
      const isCell = (item: Value) =>
        typeof item !== 'number' && history.items(item, step).length <= 2;
      if (rows.has(ref) || (isInitial && task.grid.rows <= 2)) return [];
      return [...removed, ...added]
        .filter(isCell)
        .map((item) => write(edit, item, added.includes(item)));
    }
    const isFlat = history.items({ ref }, step).length >= task.grid.cells.length;
    const keys =
      rows.get(ref)?.map((indices): Value => [...indices, change.at]) ??
      (isFlat ? [change.at] : []);
    if (added.length !== 1 || history.kindOf(added[0])) return [];
    const place = `${ref} ${change.at}`;
    if (!firstValues.has(place)) firstValues.set(place, identityOf(removed[0]));
    // With a third index, a cell has several numbers, and so no one distance.
    const value = rows.get(ref)?.[0].length === 2 ? undefined : added[0];
    return keys.map((key) =>
      write(edit, key, identityOf(added[0]) !== firstValues.get(place), value),
    );
  });
}

/** Leaves out a loop that gives every cell the same first value before the search begins. */
function withoutFilling({ history, task, queued }: SearchRun, edits: ContainerEdit[]) {
  const first = edits.find(({ isInitial }) => !isInitial);
  if (!first || history.siteAt(first.step).loop === undefined) return edits;
  const begins = queued[0]?.takenAt ?? history.steps.length;
  const isFilling = ({ step, added, removed, isInitial }: ContainerEdit) =>
    !isInitial &&
    step < begins &&
    history.steps[step].site === history.steps[first.step].site &&
    removed.length === 1 &&
    identityOf(added) === identityOf(first.added);
  const rest = edits.filter((edit) => !isFilling(edit));
  return edits.length - rest.length >= task.grid.cells.length ? rest : edits;
}

/** Infinity, or what a map adds when it is asked for a key that it lacks. */
function isDefault(history: History, { step, removed }: ContainerEdit, value?: Value): boolean {
  const text = identityOf(value) ?? '';
  const isAsked = value === 0 && history.siteAt(step).kind === 'branch';
  return /inf/i.test(text) || (removed.length === 0 && (isAsked || /false/i.test(text)));
}

function isGrowing({ history }: TracedRun, value: Value | undefined): boolean {
  return history.edits.some((edit) => edit.ref === refOf(value) && !edit.isInitial);
}

/** Whether a table holds numbers that differ from cell to cell, as distances do and marks do not. */
export function holdsNumbers(writes: CellWrite[]): boolean {
  return new Set(writes.flatMap(({ marks, value }) => (marks ? (value ?? []) : []))).size >= 3;
}
