// Finds where code keeps the distance that it gives a cell.

import { sameCell } from '../../engine/grid.ts';
import type { History } from '../trace/history.ts';
import type { FrontierRule, QueuedCell } from './frontier.ts';
import { bestOf, PATH_END, pathsOf } from './layout.ts';
import {
  type CellWrite,
  holdsNumbers,
  type SearchRun,
  type TableRule,
  writesTo,
} from './tables.ts';

export type DistanceRule =
  /** A number in each item of the frontier. */
  | { kind: 'field'; path: string }
  | { kind: 'table'; table: TableRule }
  /** A variable that counts the rings. */
  | { kind: 'counter'; name: string };

/** The distance that a cell was given, and the step that gave it. */
export type DistanceReader = (queued: QueuedCell) => { value: number; step: number } | undefined;

/**
 * A wrong distance does not behave like one, so the rule is chosen by what the code returns: the
 * table, the part of an item or the counter that its answer is made from.
 */
export function learnDistances(
  runs: SearchRun[],
  frontier: FrontierRule | undefined,
  tables: TableRule[],
): DistanceRule | undefined {
  const [{ history }] = runs;
  const sources = sourcesOfAnswer(history, frontier);
  const table = tables.find(
    (one) => sources.has(one.name) && runs.some((run) => holdsNumbers(writesTo(run, one))),
  );
  if (table) return { kind: 'table', table };
  if (!frontier) return undefined;

  const taken = frontier.sites.flatMap((site) => history.recording.sites[site].assigns);
  const paths = new Set(runs.flatMap(({ queued }) => [...(queued[0]?.fields.keys() ?? [])]));
  const fields = [...paths].filter(
    (path) => ![...pathsOf(frontier.layout), PATH_END].includes(path),
  );
  const growsByOne = (path: string) =>
    runs
      .flatMap(({ queued }) => queued)
      .filter(
        ({ fields, parent }) => fields.get(path) === (parent?.fields.get(path) ?? Number.NaN) + 1,
      ).length;
  const path = bestOf(fields, growsByOne)?.best ?? (fields.length === 1 ? fields[0] : undefined);
  const returned = taken.filter((name) => sources.has(name));
  if (path && returned.some((name) => mayHoldField(runs, name, path)))
    return { kind: 'field', path };

  const counters = [...sources].filter(
    (one) => !taken.includes(one) && runs.some((run) => countsUp(run.history, one)),
  );
  // The answer may also be made from a count of cells.
  const name = bestOf(counters, (one) => 1 + ringsMatched(runs, one))?.best;
  if (name) return { kind: 'counter', name };
  // A table whose numbers are wrong may hold too few of them to look like distances.
  const read = tables.find((one) => isReadForAnswer(history, sources, one.name));
  return read && { kind: 'table', table: read };
}

/** How many cells were taken when a variable had gone up once for each move to them. */
function ringsMatched(runs: SearchRun[], name: string): number {
  return runs.flatMap(({ history, queued }) => {
    const valueAt = ({ takenAt }: QueuedCell) => takenAt && history.variable(name, takenAt);
    return queued.filter(
      (one) => Number(valueAt(one)) - Number(valueAt(queued[0])) === one.route?.moves,
    );
  }).length;
}

/** False if a variable that is set by taking an item is seen to hold another of its numbers. */
function mayHoldField(runs: SearchRun[], name: string, path: string): boolean {
  return runs.every(({ history, queued }) =>
    queued.every(({ takenAt, fields }) => {
      const value = takenAt === undefined ? undefined : history.variable(name, takenAt);
      const isSetHere = takenAt !== undefined && history.siteAt(takenAt).assigns.includes(name);
      return !isSetHere || typeof value !== 'number' || value === fields.get(path);
    }),
  );
}

/** Whether an entry of a table is returned, or is what a variable behind the answer is set to. */
function isReadForAnswer(history: History, sources: Set<string>, table: string): boolean {
  return history.recording.sites.some(({ kind, text, assigns }) => {
    const value = kind === 'return' ? text : text.slice(text.indexOf('=') + 1).trim();
    const isSource =
      kind === 'return' || (kind === 'statement' && assigns.some((one) => sources.has(one)));
    const isEntry = value.startsWith(`${table}[`) && !/\?|\.length/.test(value);
    return isSource && isEntry && !compares(value);
  });
}

/** The `>` of `cell->length` and the brackets of `get<2>` compare nothing. */
function compares(text: string): boolean {
  return /==|[<>]/.test(text.replace(/->|\w<[\w ]+>\(/g, ''));
}

/** The variables that returned values are made from, as far back as the taking of a cell. */
function sourcesOfAnswer(
  { recording: { sites } }: History,
  frontier: FrontierRule | undefined,
): Set<string> {
  const isPredicate = (text: string) => compares(text) && !/\?|\bif\b/.test(text);
  const returns = sites.filter(({ kind, text }) => kind === 'return' && !isPredicate(text));
  const sources = new Set(returns.flatMap(({ names }) => names));
  for (const name of sources) {
    for (const [index, site] of sites.entries()) {
      const isSource =
        site.kind === 'statement' &&
        site.assigns.includes(name) &&
        !frontier?.sites.includes(index);
      if (isSource) for (const other of site.names) sources.add(other);
    }
  }
  return sources;
}

/** Whether a variable is ever made one greater from its own value. */
function countsUp(history: History, name: string): boolean {
  return history.steps.some(({ frame }, step) => {
    const { kind, assigns, text } = history.siteAt(step);
    if (!assigns.includes(name) || history.steps[step - 1]?.frame !== frame) return false;
    const isIncrement = kind === 'loop' || /\+\+|\+=/.test(text) || text.includes(`= ${name} +`);
    return (
      isIncrement && history.variable(name, step) === Number(history.variable(name, step - 1)) + 1
    );
  });
}

export function distanceReader(run: SearchRun, rule: DistanceRule | undefined): DistanceReader {
  const writes: CellWrite[] = rule?.kind === 'table' ? writesTo(run, rule.table) : [];
  return ({ cell, fields, queuedAt, takenAt, doneAt = Number.POSITIVE_INFINITY }) => {
    let found: { value?: unknown; step: number } | undefined;
    if (rule?.kind === 'field') found = { value: fields.get(rule.path), step: queuedAt };
    if (rule?.kind === 'table')
      found = writes.findLast((one) => one.step <= doneAt && sameCell(one.cell, cell));
    if (rule?.kind === 'counter' && takenAt !== undefined) {
      found = { value: run.history.variable(rule.name, takenAt), step: takenAt };
    }
    return typeof found?.value === 'number' ? { value: found.value, step: found.step } : undefined;
  };
}
