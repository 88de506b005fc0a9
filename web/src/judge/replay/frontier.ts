// Finds the worklist whose items behave like the cells of a search.

import { areAdjacent } from '../../engine/grid.ts';
import type { Cell } from '../../engine/types.ts';
import { isAmong, isOpen, type Route, routeOn, type SearchTask } from '../../problems/task.ts';
import type { History } from '../trace/history.ts';
import {
  bestOf,
  cellIn,
  type Fields,
  type Layout,
  layoutsFor,
  PATH_END,
  pathsOf,
} from './layout.ts';
import { followRule, pairedRules } from './paired-queues.ts';
import { type WorkItem, type Worklist, type WorklistRule, worklistRules } from './worklist.ts';

/** A layout is judged by this many items. */
const ITEMS_SCORED = 150;

/** One recorded call, with the task that it was given. */
export interface TracedRun {
  history: History;
  task: SearchTask;
}

export interface FrontierRule extends WorklistRule {
  layout: Layout;
}

/** One time that a cell joined the frontier. The cell may be a wall, or outside the grid. */
export interface QueuedCell {
  cell: Cell;
  fields: Fields;
  queuedAt: number;
  takenAt?: number;
  /** The last step at which it is in hand. */
  doneAt?: number;
  parent?: QueuedCell;
  children: QueuedCell[];
  /** The route by which it was reached, if that is known. */
  route?: Route;
}

export interface FollowedFrontier {
  queued: QueuedCell[];
  /** The cell in hand at each step. */
  inHand: (QueuedCell | undefined)[];
}

/** The rule that fits these runs of the same code best, if any fits. */
export function learnFrontier(runs: TracedRun[]): FrontierRule | undefined {
  const rules = new Map<string, WorklistRule>();
  for (const rule of runs.flatMap(({ history }) => worklistRules(history))) {
    const key = `${rule.taking} ${rule.sites} ${rule.names[0]}`;
    const names = new Set([...(rules.get(key)?.names ?? []), ...rule.names]);
    rules.set(key, { ...rule, names: [...names] });
  }
  // The rows of the grid are lists of numbers too, but no frontier.
  const [grid] = runs[0].history.siteAt(0).assigns;
  const scored = [...rules.values(), ...pairedRules(runs[0].history, [...rules.values()])]
    .filter(({ names }) => !names.includes(grid))
    .flatMap((rule) => withBestLayout(runs, rule) ?? []);
  const first = bestOf(scored, ({ score }) => score)?.best;
  if (!first) return undefined;
  // A search from both ends may have a frontier for each, which are taken from at different places.
  const { rule, score } = first;
  if (rule.partner) return rule;
  const joined = scored
    .map((other) => other.rule)
    .filter(
      (other) =>
        other.taking === rule.taking && !other.sites.some((site) => rule.sites.includes(site)),
    )
    .flatMap(
      ({ sites, names }) =>
        withBestLayout(runs, {
          ...rule,
          sites: [...rule.sites, ...sites],
          names: [...rule.names, ...names],
        }) ?? [],
    );
  return bestOf(joined, (other) => other.score - score - 1)?.best.rule ?? rule;
}

function withBestLayout(
  runs: TracedRun[],
  rule: WorklistRule,
): { rule: FrontierRule; score: number } | undefined {
  const lists = runs.map(({ history }) => followRule(history, rule).items.slice(0, ITEMS_SCORED));
  const taken = lists.flat().find(({ takenAt }) => takenAt !== undefined);
  if (!taken) return undefined;
  const count = countOfMoves(lists.flat());
  const layouts = layoutsFor(taken.fields)
    .filter((layout) => !pathsOf(layout).some((path) => path === count))
    .filter((layout) => 'row' in layout || mayBePacked(runs, lists, layout.index));
  const found = bestOf(layouts, (layout) =>
    runs.reduce(
      (sum, { task }, index) =>
        sum + scoreOf(queuedCells(lists[index], layout, task), lists[index], task),
      0,
    ),
  );
  return found && { rule: { ...rule, layout: found.best }, score: found.score };
}

/** The one number, beside two others, that goes up by one with every move. It is no row or column. */
function countOfMoves(items: WorkItem[]): string | undefined {
  const moves = items.flatMap(({ fields, parent }) => (parent ? { fields, parent } : []));
  const paths = [...(moves[0]?.fields.keys() ?? [])].filter((path) => path !== PATH_END);
  const counts = paths.filter((path) =>
    moves.every(({ fields, parent }) => fields.get(path) === Number(parent.fields.get(path)) + 1),
  );
  return paths.length > 2 && counts.length === 1 ? counts[0] : undefined;
}

/** A row alone, or a distance, also reads as a packed cell that moves along the top of the grid. */
function mayBePacked(runs: TracedRun[], lists: WorkItem[][], path: string): boolean {
  const steps = lists.flatMap((items, index) =>
    items.flatMap(({ fields, parent }) => {
      const change = Math.abs((fields.get(path) ?? 0) - (parent?.fields.get(path) ?? 0));
      return parent ? change / runs[index].task.grid.cols : [];
    }),
  );
  const unpacks = runs[0].history.recording.sites.some(({ text }) => /%|divmod/.test(text));
  const hasOneNumber = lists.every((items) => items.every(({ fields }) => fields.size === 1));
  return (
    steps.some((rows) => rows > 1) ||
    steps.length === 0 ||
    (unpacks && (hasOneNumber || steps.includes(1)))
  );
}

/** A search begins at an end, goes on from open cells to their neighbours, and finds new cells. */
function scoreOf(cells: Map<WorkItem, QueuedCell>, items: WorkItem[], task: SearchTask): number {
  if (items.length === 0) return 0;
  const roots = items.filter(({ addedAt }) => addedAt === items[0].addedAt);
  const ends = new Set(roots.map((root) => String(cells.get(root)?.cell)));
  if (ends.size < roots.length || !roots.every((root) => cells.get(root)?.route))
    return -ITEMS_SCORED;
  const reached = new Set<string>();
  let score = 0;
  for (const item of items) {
    const { cell, parent, route, children, takenAt } = cells.get(item) ?? {};
    const isNew = cell !== undefined && !reached.has(String(cell));
    reached.add(String(cell));
    if (!cell || !route) score -= 0.5;
    // A jump is unlike a search, but may be the very fault, so one to a new open cell costs little.
    else if (parent && !areAdjacent(parent.cell, cell))
      score -= isNew && isOpen(task, cell) ? 0.1 : 0.5;
    else if (isNew)
      score += (item.isInBatch && parent ? 0.7 : 1) + (takenAt === undefined ? 0 : 0.2);
    // Nearly any two numbers name some cell, so a search that begins at a start is likelier.
    if (isNew && task.fillsGrid && route?.from === 'goal') score -= 0.5;
    if (isNew && parent && children?.length && !isOpen(task, cell)) score -= 0.5;
  }
  return score;
}

function queuedCells(
  items: WorkItem[],
  layout: Layout,
  task: SearchTask,
): Map<WorkItem, QueuedCell> {
  const cells = new Map<WorkItem, QueuedCell>();
  const all: QueuedCell[] = [];
  for (const item of items) {
    const { fields, addedAt: queuedAt, takenAt, doneAt, isInBatch } = item;
    const cell = cellIn(fields, layout, task.grid);
    if (!cell) continue;
    let parent = item.parent && cells.get(item.parent);
    if (isInBatch && !(parent && areAdjacent(parent.cell, cell))) {
      // A whole ring that is made at once comes from the cells of the ring before it.
      const sources = all.filter(
        (one) =>
          (one.takenAt ?? queuedAt) < queuedAt &&
          areAdjacent(one.cell, cell) &&
          isOpen(task, one.cell),
      );
      parent = bestOf(sources, (one) => one.queuedAt + 1)?.best;
    }
    const queued: QueuedCell = { cell, fields, queuedAt, takenAt, doneAt, parent, children: [] };
    parent?.children.push(queued);
    if (parent?.route) queued.route = routeOn(task, parent.route, cell);
    else if (!item.parent && !parent) queued.route = routeFrom(task, cell);
    cells.set(item, queued);
    all.push(queued);
  }
  return cells;
}

/** Where every cell counts, a search may also go from any cell in search of a start. */
function routeFrom(task: SearchTask, cell: Cell): Route | undefined {
  if (isAmong(task.starts, cell)) return { from: 'start', moves: 0, walls: 0 };
  const isGoal = task.fillsGrid ? isOpen(task, cell) : isAmong(task.goals, cell);
  return isGoal ? { from: 'goal', moves: 0, walls: 0 } : undefined;
}

export function followFrontier(
  { history, task }: TracedRun,
  rule: FrontierRule | undefined,
): FollowedFrontier {
  const { items, inHand }: Worklist = rule ? followRule(history, rule) : { items: [], inHand: [] };
  const cells = rule ? queuedCells(items, rule.layout, task) : new Map<WorkItem, QueuedCell>();
  return { queued: [...cells.values()], inHand: inHand.map((item) => item && cells.get(item)) };
}

/** A cell and those that it was reached through, from the first. */
export function routeTo(last: QueuedCell): QueuedCell[] {
  const route = [];
  for (let one: QueuedCell | undefined = last; one; one = one.parent) route.push(one);
  return route.reverse();
}

/** Whether the oldest cell was always taken first, or always the newest, or neither. */
export function orderOf(queued: QueuedCell[]): 'oldest' | 'newest' | 'other' {
  const never = Number.POSITIVE_INFINITY;
  if (
    queued.every(
      (one, at) => (queued[at - 1]?.takenAt ?? (at ? never : 0)) <= (one.takenAt ?? never),
    )
  )
    return 'oldest';
  const stack: QueuedCell[] = [];
  for (const one of queued) {
    while ((stack.at(-1)?.takenAt ?? never) <= one.queuedAt) stack.pop();
    if ((stack.at(-1)?.takenAt ?? never) < (one.takenAt ?? never)) return 'other';
    stack.push(one);
  }
  return 'newest';
}
