import {
  type Dated,
  type Entry,
  failureOf,
  type RecordStore,
  type StorageFailure,
} from './record-store.ts';
import { PLAIN_TEXT, StoredItem } from './stored-item.ts';
import { UnfinishedWrites } from './unfinished-writes.ts';

/** How many different drafts of each group are kept. */
export const KEPT_DRAFTS = 20;
/** How many duplicate or worthless drafts are kept unlisted, for closed tabs that may reopen. */
export const KEPT_UNLISTED = 5;

export interface DraftKind<R extends Dated> {
  store: RecordStore<R>;
  /** The sessionStorage item that holds the key of this tab's draft, so that a reload finds it. */
  tabItem: string;
  isSame(a: R, b: R): boolean;
  /** False for what nobody would miss, such as an empty editor. */
  isWorthKeeping(record: R): boolean;
  /** A draft is only ever pushed out by newer ones of its own group. */
  groupOf?(record: R): string;
}

export interface EarlierDraft<R> extends Entry<R> {
  isOpenElsewhere: boolean;
}

/**
 * This tab's work in progress, and the work that came before it. A tab writes only to a draft whose
 * lock it holds or that it has just begun. So no tab overwrites another's, not even a duplicate
 * with the same sessionStorage.
 */
export class Drafts<R extends Dated> {
  /** Why the work on screen is not stored, if it is not. */
  failure?: StorageFailure;
  /** Called when `failure` or the earlier work may have changed. */
  onChange?: () => void;
  readonly #kind: DraftKind<R>;
  readonly #tabKey: StoredItem<string>;
  readonly #writes: UnfinishedWrites<R>;
  #key?: string;
  #record?: R;
  #unlock?: () => void;

  constructor(kind: DraftKind<R>) {
    this.#kind = kind;
    this.#tabKey = new StoredItem(kind.tabItem, PLAIN_TEXT, 'sessionStorage');
    this.#writes = new UnfinishedWrites(kind.store, `${kind.tabItem}:unfinished`);
  }

  /** Loads this tab's draft. A new tab gets its own copy of the latest draft of any tab. */
  async restore(): Promise<R | undefined> {
    const { store } = this.#kind;
    try {
      await this.#writes.finish();
      const key = this.#tabKey.read();
      const own = key ? await store.find(key) : undefined;
      if (key && own && (await this.#lock(key))) {
        [this.#key, this.#record] = [key, own];
        return own;
      }
      const record = own ?? (await store.list())[0]?.record;
      if (record) await this.save({ ...record, savedAt: Date.now() });
      return record;
    } catch (error) {
      this.failure = failureOf(error);
      return undefined;
    }
  }

  /** Stores an edit of the present work. Resolves to whether it was kept. */
  async save(record: R): Promise<boolean> {
    const { store } = this.#kind;
    const isNew = this.#key === undefined;
    const key = this.#key ?? store.newKey();
    [this.#key, this.#record] = [key, record];
    if (isNew) {
      this.#tabKey.write(key);
      void this.#lock(key);
    }
    const failure = await this.#writes.put({ key, record }).then(() => undefined, failureOf);
    const isNews = isNew || failure !== this.failure;
    this.failure = failure;
    // If old drafts cannot be deleted now, they will be next time.
    if (isNew && !failure) await this.#dropOld().catch(() => {});
    if (isNews) this.onChange?.();
    return !failure;
  }

  /** Begins a new draft with this record. The current draft becomes earlier work. */
  async replace(record: R): Promise<boolean> {
    const { isSame, isWorthKeeping } = this.#kind;
    const old = this.#record;
    if (old && isWorthKeeping(old)) {
      this.#unlock?.();
      this.#key = undefined;
      return this.save(record);
    }
    const isKept = await this.save(record);
    if (old && !isSame(old, record)) this.onChange?.();
    return isKept;
  }

  /** Writes the current draft again, and resolves to whether it is stored. */
  async flush(): Promise<boolean> {
    return !this.#record || this.save(this.#record);
  }

  /** Lists earlier work, newest first, without duplicates or the current draft. */
  async list(): Promise<EarlierDraft<R>[]> {
    const { store, isSame, isWorthKeeping } = this.#kind;
    const [entries, locked] = await Promise.all([store.list(), lockedKeys()]);
    const seen = this.#record ? [this.#record] : [];
    return entries.flatMap(({ key, record }) => {
      const isListed = key !== this.#key && isWorthKeeping(record);
      if (!isListed || seen.some((other) => isSame(other, record))) return [];
      seen.push(record);
      const isOpenElsewhere = entries.some(
        (other) => locked.has(other.key) && isSame(other.record, record),
      );
      return [{ key, record, isOpenElsewhere }];
    });
  }

  /** Deletes a piece of earlier work with its copies, except those that a tab has open. */
  async remove({ record }: Entry<R>): Promise<void> {
    const { store, isSame } = this.#kind;
    await this.#removeUnlessOpen((await store.list()).filter((one) => isSame(one.record, record)));
  }

  /** Adds to the earlier work, or brings back what `remove` took. */
  put(entry: Entry<R>): Promise<void> {
    return this.#kind.store.put(entry);
  }

  async #dropOld(): Promise<void> {
    const { store, isSame, isWorthKeeping, groupOf } = this.#kind;
    const groups = new Map<string | undefined, Entry<R>[]>();
    const unlisted: Entry<R>[] = [];
    for (const entry of await store.list()) {
      const { key, record } = entry;
      // The current draft is about to change, so an older copy of it must not count as a duplicate.
      if (key === this.#key) continue;
      const name = groupOf?.(record);
      const group = groups.get(name) ?? [];
      groups.set(name, group);
      const isCopy = group.some((other) => isSame(other.record, record));
      (isCopy || !isWorthKeeping(record) ? unlisted : group).push(entry);
    }
    const tooOld = [...groups.values()].flatMap((group) => group.slice(KEPT_DRAFTS));
    await this.#removeUnlessOpen([...tooOld, ...unlisted.slice(KEPT_UNLISTED)]);
  }

  async #removeUnlessOpen(entries: Entry<R>[]): Promise<void> {
    const locked = await lockedKeys();
    const closed = entries.filter(({ key }) => key !== this.#key && !locked.has(key));
    await Promise.all(closed.map((entry) => this.#kind.store.remove(entry)));
  }

  /** Resolves to false over plain HTTP, which has no Web Locks. Each visit then begins a draft. */
  #lock(key: string): Promise<boolean> {
    const unlocked = new Promise<void>((unlock) => {
      this.#unlock = unlock;
    });
    return new Promise<boolean>((resolve, reject) => {
      const hold = (lock: Lock | null) => {
        resolve(lock !== null);
        return lock && unlocked;
      };
      navigator.locks.request(key, { ifAvailable: true }, hold).catch(reject);
    }).catch(() => false);
  }
}

async function lockedKeys(): Promise<Set<string | undefined>> {
  const locks = await navigator.locks?.query();
  return new Set(locks?.held?.map(({ name }) => name));
}

/** Removing fewer characters than this counts as an ordinary edit. */
const LEAST_REPLACED = 20;

/** Whether an edit that removes `removed` characters from a text of `length` replaces that text. */
export function isReplacement(removed: number, length: number): boolean {
  return removed === length ? length > 1 : removed >= Math.max(LEAST_REPLACED, length / 2);
}
