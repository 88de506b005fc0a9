import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';

export function fakeStorage(items = new Map()) {
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, text),
    removeItem: (key) => void items.delete(key),
  };
}

/** A browser with empty storage. Its clock moves on at each look, so no two drafts are of one age. */
export function newBrowser() {
  const held = new Map();
  let current: unknown;
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => ++now);
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', fakeStorage());
  const onPageHide = new Map();
  vi.stubGlobal('addEventListener', (_, listener) => onPageHide.set(current, listener));
  const locks = {
    async request(name, _, hold) {
      if (held.has(name)) return hold(null);
      held.set(name, current);
      await hold({ name });
      held.delete(name);
    },
    query: async () => ({ held: [...held.keys()].map((name) => ({ name })) }),
  };
  vi.stubGlobal('navigator', { locks });

  return {
    /** Brings a tab to the front, or opens one. A tab is its sessionStorage. */
    use(tab = fakeStorage()) {
      current = tab;
      vi.stubGlobal('sessionStorage', tab);
      return tab;
    },
    /** The tab's page goes, as it does on a reload. */
    leave(tab) {
      this.use(tab);
      onPageHide.get(tab)?.();
      onPageHide.delete(tab);
      for (const [name, holder] of held) if (holder === tab) held.delete(name);
    },
  };
}
