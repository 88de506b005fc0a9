// A mistake is named by a solution's answers alone. Here the name is held against what the code did.

import type { Cell } from '../../engine/types.ts';
import { indexIn, openNeighbours, type SearchTask } from '../../problems/task.ts';
import type { MistakeName } from '../check/catalogue.ts';
import { distanceReader } from '../replay/distances.ts';
import { orderOf } from '../replay/frontier.ts';
import type { RecognisedSearch } from '../replay/recognise.ts';
import type { Finding } from './finding.ts';

/** Whether the trace shows that a mistake's explanation, or its advice, is not true of this code. */
export function isContradicted(
  name: MistakeName,
  search: RecognisedSearch,
  finding: Finding | undefined,
): boolean {
  const { frontier, examples, distances, task } = search;
  const orders = examples.map(({ queued }) => orderOf(queued));
  const isRecursion = frontier?.taking === 'call';
  const firsts = examples.flatMap(
    (run) => (run.queued[0] && distanceReader(run, distances)(run.queued[0])?.value) ?? [],
  );
  // The advice is to stop using pop(), which is no use to code that adds at the wrong end.
  const takesWithPop = frontier?.sites.some((site) =>
    /\b(pop|pop_back|top|back)\b/.test(search.history.recording.sites[site].text),
  );
  const isTurnedAway = finding?.kind === 'turned-away' || finding?.kind === 'skipped';
  if (finding?.kind === 'unset-value') return true;
  switch (name) {
    case 'counts-moves':
      return firsts.includes(task.firstLength);
    case 'one-too-many':
      return (
        !firsts.includes(task.firstLength) ||
        finding?.kind === 'first-distance' ||
        finding?.kind === 'wrong-count'
      );
    case 'blocked-goal':
      // This one went on to the goal, and did not stop next to it.
      return finding?.kind === 'enters-wall';
    case 'no-path':
      return /^(enters-wall|leaves-grid|illegal-move|returns-early|shared-rows)$/.test(
        finding?.kind ?? '',
      );
    case 'stack':
      return (
        !frontier ||
        isRecursion ||
        !orders.includes('newest') ||
        orders.includes('other') ||
        !takesWithPop
      );
    case 'manhattan':
      return isRecursion || (frontier !== undefined && orders.every((order) => order === 'oldest'));
    case 'wraps':
      return (
        frontier !== undefined &&
        search.queued.every(({ cell }) => indexIn(task, cell) >= 0) &&
        finding?.kind !== 'error'
      );
    case 'corners':
      return finding?.kind === 'never-tried';
    case 'direction-missing':
    case 'four-directions':
      return isTurnedAway;
    case 'forward-only':
      return (
        isTurnedAway ||
        (finding?.kind === 'table-too-large' && !isReachedBackwards(task, finding.cell))
      );
    default:
      return finding?.kind === 'shared-rows';
  }
}

/** Whether a shortest route comes to this cell by a move up or to the left. */
function isReachedBackwards(task: SearchTask, cell: Cell | undefined): boolean {
  if (!cell) return false;
  const distanceOf = (one: Cell) => task.fromStart[indexIn(task, one)];
  return openNeighbours(task, cell).some(
    (from) => distanceOf(from) < distanceOf(cell) && (from[0] > cell[0] || from[1] > cell[1]),
  );
}
