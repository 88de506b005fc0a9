import { createStore, del, get, promisifyRequest, type UseStore } from 'idb-keyval';

export interface Dated {
  /** Milliseconds since 1970. */
  savedAt: number;
}

export interface Entry<R> {
  key: string;
  record: R;
}

export interface RecordFormat<R> {
  database: string;
  objectStore: string;
  /** What every key of this kind begins with. */
  prefix: string;
  /** False for a damaged record and for one of a later version. Those are never listed or changed. */
  isReadable(value: unknown): value is R;
}

export type StorageFailure = 'full' | 'blocked';

export function failureOf(error: unknown): StorageFailure {
  return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
}

/** Records of one kind in IndexedDB. Its promises reject if storage is blocked or full. */
export class RecordStore<R extends Dated> {
  readonly #format: RecordFormat<R>;
  /** It opens the database on first use. */
  readonly #store: UseStore;

  constructor(format: RecordFormat<R>) {
    this.#format = format;
    this.#store = createStore(format.database, format.objectStore);
  }

  newKey(): string {
    // randomUUID would need a secure context.
    const id = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36));
    return this.#format.prefix + id.join('-');
  }

  async put({ key, record }: Entry<R>): Promise<void> {
    await this.#store('readwrite', (records) => {
      records.put(record, key);
      // Commit at once, because the page may close before the automatic commit.
      records.transaction.commit();
      return promisifyRequest(records.transaction);
    });
  }

  async remove({ key }: Entry<R>): Promise<void> {
    await del(key, this.#store);
  }

  async find(key: string): Promise<R | undefined> {
    const value: unknown = await get(key, this.#store);
    return this.#format.isReadable(value) ? value : undefined;
  }

  /** Lists the readable records, newest first. */
  async list(): Promise<Entry<R>[]> {
    const { prefix, isReadable } = this.#format;
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, values] = await this.#store('readonly', (records) =>
      Promise.all([
        promisifyRequest(records.getAllKeys(range)),
        promisifyRequest<unknown[]>(records.getAll(range)),
      ]),
    );
    return values
      .flatMap((record, at) => (isReadable(record) ? [{ key: String(keys[at]), record }] : []))
      .sort((a, b) => b.record.savedAt - a.record.savedAt);
  }
}
