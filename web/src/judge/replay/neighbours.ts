// Finds the variables that name a neighbour while code decides whether to queue it.

import { sameCell } from '../../engine/grid.ts';
import type { Cell } from '../../engine/types.ts';
import type { QueuedCell } from './frontier.ts';
import { cellIn, type Fields, fieldsOf, type Layout, layoutsFor, pathsOf } from './layout.ts';
import type { RecognisedSearch } from './recognise.ts';
import type { SearchRun } from './tables.ts';

const CELLS_SCORED = 40;
const FEWEST_PACKED_CASES = 4;

export interface NeighbourRule {
  layout: Layout;
  /** Whether the variables hold the move from the cell in hand, and not the neighbour itself. */
  isMove: boolean;
  names: string[];
  /** The sites that give them their values. */
  sites: Set<number>;
}

/** The variables that hold each move, and those that hold each neighbour, as far as there are any. */
export function learnNeighbours(
  { examples, frontier }: RecognisedSearch,
  inHand: Cell,
): NeighbourRule[] {
  if (!frontier) return [];
  const cases = examples.flatMap((run) =>
    run.queued.slice(0, CELLS_SCORED).flatMap(({ cell, parent, queuedAt }) => {
      if (parent?.takenAt === undefined || queuedAt > (parent.doneAt ?? 0)) return [];
      const assigned = assignmentsFor(run, parent, queuedAt);
      return {
        run,
        cell,
        from: parent.cell,
        assigned,
        fields: fieldsAt(run, [...assigned.keys()], queuedAt),
      };
    }),
  );
  // With too few cases, any two variables may fit by chance. From one cell alone, a move cannot be
  // told from a neighbour, so the rules would hold for that cell only.
  const distinct = (cells: Cell[]) => new Set(cells.map(String)).size;
  const count = distinct(cases.map(({ cell }) => cell));
  const sources = cases.map(({ from }) => from);
  const isEnough = count > 1 && (distinct(sources) > 1 || sameCell(sources[0], inHand));
  if (!isEnough || cases.every(({ cell: [row, col] }) => row === col)) return [];
  const layouts = cases
    .slice(0, 3)
    .flatMap(({ fields }) => layoutsFor(fields, Number.POSITIVE_INFINITY));
  const isLikely = (layout: Layout) =>
    [0, frontier.layout.margin].includes(layout.margin) &&
    ('row' in layout || count >= FEWEST_PACKED_CASES);
  return [true, false].flatMap((isMove) => {
    const fits =
      (layout: Layout) =>
      ({ run, cell, from, fields }: (typeof cases)[0]) => {
        const named = cellIn(fields, layout, run.task.grid);
        return named && sameCell(isMove ? [from[0] + named[0], from[1] + named[1]] : named, cell);
      };
    const usable = layouts.filter((layout) => !isMove || ('row' in layout && layout.margin === 0));
    const layout = usable.find((one) => isLikely(one) && cases.every(fits(one)));
    if (!layout) return [];
    const names = [...new Set(pathsOf(layout).map((path) => path.split('.')[1]))];
    const lastSite = ({ run, assigned }: (typeof cases)[0]) =>
      run.history.steps[Math.max(...names.map((name) => assigned.get(name) ?? 0))].site;
    return { layout, isMove, names, sites: new Set(cases.map(lastSite)) };
  });
}

/**
 * The pairs of variables that the code indexes the grid with. They may name a neighbour even where
 * too few were queued to learn from, or inside a helper.
 */
export function gridIndices({ history, frontier }: RecognisedSearch): NeighbourRule[] {
  const { sites } = history.recording;
  const [grid] = history.siteAt(0).assigns;
  if (frontier?.layout.margin !== 0) return [];
  return sites.flatMap(({ text }, use) =>
    [...text.matchAll(/(\w+)\[([A-Za-z_]\w*)\](?:\?\.)?\[([A-Za-z_]\w*)\]/g)]
      .filter(([, name]) => name === grid)
      .map(([, , row, col]) => {
        // Until the later of the two is assigned, it still has its value for the neighbour before.
        const assigning = sites.findLastIndex(
          ({ assigns }, site) => site <= use && (assigns.includes(row) || assigns.includes(col)),
        );
        const layout = { row: `.${row}`, col: `.${col}`, margin: 0 };
        return { layout, isMove: false, names: [row, col], sites: new Set([assigning]) };
      }),
  );
}

/** The variables that were assigned while a cell was in hand, each with the last step that did it. */
function assignmentsFor(
  { history, inHand }: SearchRun,
  parent: QueuedCell,
  until: number,
): Map<string, number> {
  const assigned = new Map<string, number>();
  for (let step = (parent.takenAt ?? until) + 1; step <= until; step++) {
    if (inHand[step] !== parent || history.steps[step].frame !== history.steps[until].frame)
      continue;
    for (const name of history.siteAt(step).assigns)
      if (!name.includes('.')) assigned.set(name, step);
  }
  return assigned;
}

function fieldsAt({ history }: SearchRun, names: string[], step: number): Fields {
  return new Map(
    names.flatMap((name) =>
      Array.from(
        fieldsOf(history, history.variable(name, step), step),
        ([path, value]) => [`.${name}${path}`, value] as const,
      ),
    ),
  );
}

/** Each step at which the variables name a neighbour of a cell in hand, and that neighbour. */
export function neighboursTried(
  run: SearchRun,
  rule: NeighbourRule,
  from: QueuedCell,
): { step: number; cell?: Cell }[] {
  const { history, inHand, task } = run;
  const tried = [];
  for (let step = from.takenAt ?? 0; step <= (from.doneAt ?? -1); step++) {
    const { site, outcome } = history.steps[step];
    if (
      inHand[step] !== from ||
      !rule.sites.has(site) ||
      (outcome === false && history.siteAt(step).kind === 'loop')
    )
      continue;
    // A statement that calls a function assigns its variables when it resumes.
    if (
      history.siteAt(step).kind === 'statement' &&
      history.steps[step + 1]?.depth > history.steps[step].depth
    )
      continue;
    const named = cellIn(fieldsAt(run, rule.names, step), rule.layout, task.grid);
    const cell: Cell | undefined =
      named && rule.isMove ? [from.cell[0] + named[0], from.cell[1] + named[1]] : named;
    tried.push({ step, cell });
  }
  return tried;
}
