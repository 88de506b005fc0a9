// The problems that the reader has passed in the checker. docs/stored-formats.md has the format.

import { StoredItem, versionedJson } from '../common/storage/stored-item.ts';

const stored = new StoredItem(
  'ringwalk:solved',
  versionedJson(1, ({ ids }) => (Array.isArray(ids) ? { ids: ids.map(String) } : undefined)),
);

export function solvedIds(): string[] {
  return stored.read()?.ids ?? [];
}

export function markSolved(id: string): void {
  stored.write({ ids: [...new Set([...solvedIds(), id])] });
}

/** Calls `listener` when another tab solves a problem. */
export function watchSolved(listener: () => void): void {
  stored.watch(listener);
}
