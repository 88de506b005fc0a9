import type { Dated, Entry, RecordStore } from './record-store.ts';
import { StoredItem, versionedJson } from './stored-item.ts';

/**
 * A browser drops pending IndexedDB writes when a page unloads. This copies them to sessionStorage,
 * which is synchronous, and finishes them when the tab next loads.
 */
export class UnfinishedWrites<R extends Dated> {
  readonly #store: RecordStore<R>;
  readonly #item: StoredItem<{ entries: Entry<R>[] }>;
  readonly #waiting = new Map<string, Entry<R>>();

  constructor(store: RecordStore<R>, itemKey: string) {
    this.#store = store;
    const format = versionedJson(1, ({ entries }) => ({ entries: entries as Entry<R>[] }));
    this.#item = new StoredItem(itemKey, format, 'sessionStorage');
    addEventListener('pagehide', () => {
      const entries = [...this.#waiting.values()].map((entry) => converted(entry, toList));
      this.#item.write(entries.length > 0 ? { entries } : undefined);
    });
  }

  async put(entry: Entry<R>): Promise<void> {
    this.#waiting.set(entry.key, entry);
    try {
      await this.#store.put(entry);
    } finally {
      if (this.#waiting.get(entry.key) === entry) this.#waiting.delete(entry.key);
    }
  }

  /** Finishes the writes that the last page load left, except where a newer record is stored. */
  async finish(): Promise<void> {
    for (const entry of this.#item.read()?.entries ?? []) {
      const stored = await this.#store.find(entry.key);
      if (stored && stored.savedAt > entry.record.savedAt) continue;
      // With storage full, the older draft is still worth showing.
      await this.put(converted(entry, fromList)).catch(() => {});
    }
    this.#item.write(undefined);
  }
}

// JSON has no byte arrays, so they are stored as { bytes: [...] }.
const toList = (value: unknown) => (value instanceof Uint8Array ? { bytes: [...value] } : value);
const fromList = (value: unknown) => {
  const { bytes } = Object(value);
  return Array.isArray(bytes) ? Uint8Array.from(bytes) : value;
};

function converted<R extends Dated>(
  { key, record }: Entry<R>,
  convert: (value: unknown) => unknown,
): Entry<R> {
  const fields = Object.entries(record).map(([name, value]) => [name, convert(value)]);
  return { key, record: Object.fromEntries(fields) };
}
