// A mistake is named by a solution's answers alone. Here the name is held against what the code did.

import type { MistakeName } from '../judge/catalogue.ts';
import { distanceReader } from '../replay/distances.ts';
import { orderOf } from '../replay/frontier.ts';
import type { RecognisedSearch } from '../replay/recognise.ts';
import { indexIn } from '../replay/task.ts';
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
  switch (name) {
    case 'counts-moves':
      return firsts.includes(task.firstLength);
    case 'one-too-many':
      return finding?.kind === 'first-distance' || finding?.kind === 'wrong-count';
    case 'stack':
      return !frontier || isRecursion || !orders.includes('newest') || orders.includes('other');
    case 'manhattan':
      return isRecursion || (frontier !== undefined && orders.every((order) => order === 'oldest'));
    case 'wraps':
      return (
        finding?.kind === 'illegal-move' &&
        search.queued.every(({ cell }) => indexIn(task, cell) >= 0)
      );
    case 'corners':
      return finding?.kind === 'never-tried';
    case 'direction-missing':
    case 'four-directions':
    case 'forward-only':
      return finding?.kind === 'turned-away' || finding?.kind === 'skipped';
    default:
      return finding?.kind === 'shared-rows';
  }
}
