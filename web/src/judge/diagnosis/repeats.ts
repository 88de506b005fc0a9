// Counts how often a run does the same thing.

import { isOpen } from '../../problems/task.ts';
import type { QueuedCell } from '../replay/frontier.ts';
import { bestOf } from '../replay/layout.ts';
import type { RecognisedSearch } from '../replay/recognise.ts';
import { refOf } from '../trace/history.ts';
import { code } from './words.ts';

export function groupedBy<T>(items: T[], keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return [...groups.values()];
}

/** The times that one open cell joined the frontier, for the cell that did so most often. */
export function mostQueued({ task }: RecognisedSearch, queued: QueuedCell[]): QueuedCell[] {
  const byCell = groupedBy(
    queued.filter(({ cell }) => isOpen(task, cell)),
    ({ cell }) => String(cell),
  );
  return bestOf(byCell, ({ length }) => length)?.best ?? [];
}

/** A sentence on a set or map that holds equal lists or objects as different keys, if there is one. */
export function equalKeysWords({ history }: RecognisedSearch): string {
  const seen = new Set<string>();
  for (const { ref, step, change, added, removed } of history.edits) {
    if (!('key' in change) || refOf(change.key) === undefined) continue;
    if (added.length === 0 || removed.length > 0) continue;
    const text = history.text(change.key, step);
    const isEqual = (key: typeof change.key) =>
      refOf(key) !== refOf(change.key) && history.text(key, step) === text;
    const name = history.siteAt(step).names.find((one) => history.refsByName.get(one)?.has(ref));
    if (name && seen.has(text) && history.items({ ref }, step).some(isEqual))
      return ` Line ${history.lineAt(step)} puts ${text} into ${code(name)} more than once: each is a new object, and ${code(name)} compares objects by identity.`;
    seen.add(text);
  }
  return '';
}
