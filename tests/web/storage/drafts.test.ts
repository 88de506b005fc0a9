import { beforeEach, expect, test, vi } from 'vitest';
import {
  Drafts,
  isReplacement,
  KEPT_DRAFTS,
  KEPT_UNLISTED,
} from '../../../web/src/common/storage/drafts.ts';
import { RecordStore } from '../../../web/src/common/storage/record-store.ts';
import { fakeStorage, newBrowser } from './support.ts';

let browser = newBrowser();
let store = newStore();
beforeEach(() => {
  browser = newBrowser();
  store = newStore();
});

function newStore() {
  const isReadable = (value) => value?.version === 1;
  return new RecordStore({ database: 'test', objectStore: 'all', prefix: 'draft:', isReadable });
}

const recordOf = (text, group?) => ({ version: 1, savedAt: Date.now(), text, group });

/** Loads the page in a tab, which is a new one unless it is given. */
async function load(session?) {
  if (session) browser.leave(session);
  const tab = browser.use(session);
  const drafts = new Drafts({
    store,
    tabItem: 'tab',
    isSame: (a, b) => a.text === b.text,
    isWorthKeeping: ({ text }) => text !== '',
    groupOf: ({ group }) => group,
  });
  const shown = (await drafts.restore())?.text;
  const write = (method) => (text, group?) => {
    browser.use(tab);
    return drafts[method](recordOf(text, group));
  };
  return {
    tab,
    drafts,
    shown,
    save: write('save'),
    replace: write('replace'),
    reload: () => load(tab),
    earlier: async () => (await drafts.list()).map(({ record }) => record.text),
  };
}

test('edits stay in one draft, and what is replaced becomes earlier work', async () => {
  const page = await load();
  expect(page.shown).toBeUndefined();
  for (const text of ['a', 'ab', 'abc']) void page.save(text);
  await page.replace('pasted');
  const again = await page.reload();
  expect([again.shown, await again.earlier()]).toEqual(['pasted', ['abc']]);
  expect(await store.list()).toHaveLength(2);
});

test('an edited tab, an unedited one and a duplicate each keep what they show', async () => {
  const first = await load();
  await first.save('shared');
  const unedited = await load();
  const duplicate = await load(fakeStorage(new Map(first.tab.items)));
  await duplicate.save('duplicate');
  await first.save('first');
  await unedited.drafts.flush();
  const shown = [];
  for (const page of [first, unedited, duplicate]) shown.push((await page.reload()).shown);
  expect(shown).toEqual(['first', 'shared', 'duplicate']);
  expect((await load()).shown).toBe('first');
});

test('a tab that went to another page finds its draft, though it was a copy', async () => {
  const away = await load();
  await away.save('mine');
  browser.leave(away.tab);
  await (await load()).save('edited');
  expect((await away.reload()).shown).toBe('mine');
});

test('copies and empty drafts are not listed, push nothing out and do not pile up', async () => {
  const page = await load();
  await page.save('drawing');
  for (let turn = 0; turn < 2 * KEPT_DRAFTS; turn++) {
    for (const text of ['same', 'same', '']) await page.replace(text);
  }
  expect(await page.earlier()).toEqual(['same', 'drawing']);
  expect(await store.list()).toHaveLength(3 + KEPT_UNLISTED);
});

test('the oldest drafts go, but not for another group and not while a tab has them', async () => {
  const open = await load();
  await open.save('open');
  const page = await load();
  await page.save('drawing', 'drawn');
  for (let turn = 0; turn <= KEPT_DRAFTS + 2; turn++) await page.replace(`${turn}`);
  const earlier = await page.earlier();
  expect(earlier).toHaveLength(KEPT_DRAFTS + 2);
  expect(earlier.slice(-3)).toEqual(['2', 'drawing', 'open']);
  expect((await page.drafts.list()).at(-1).isOpenElsewhere).toBe(true);
});

test('earlier work is deleted with its copies, and can be put back', async () => {
  const page = await load();
  for (const text of ['a', 'a', 'b']) await page.replace(text);
  const [entry] = await page.drafts.list();
  await page.drafts.remove(entry);
  expect(await page.earlier()).toEqual([]);
  await page.drafts.put(entry);
  expect(await page.earlier()).toEqual(['a']);
});

test('a record of a later version is not shown, changed or deleted', async () => {
  const later = { ...recordOf('later'), version: 2 };
  await store.put({ key: 'draft:later', record: later });
  const page = await load(fakeStorage(new Map([['tab', 'draft:later']])));
  expect(page.shown).toBeUndefined();
  for (let turn = 0; turn <= KEPT_DRAFTS + 1; turn++) await page.replace(`${turn}`);
  const format = { database: 'test', objectStore: 'all', prefix: '', isReadable: () => true };
  expect(await new RecordStore(format).find('draft:later')).toEqual(later);
});

test('writes that the page did not live to finish are made on its next visit', async () => {
  const page = await load();
  await page.save('dr');
  const put = vi.spyOn(store, 'put').mockReturnValue(new Promise(() => {}));
  void page.save('drawing');
  const pasted = { ...recordOf('pasted'), walls: Uint8Array.of(1, 255) };
  void page.drafts.replace(pasted);
  put.mockRestore();
  const again = await page.reload();
  expect([again.shown, await again.earlier()]).toEqual(['pasted', ['drawing']]);
  expect((await store.list()).map(({ record }) => record)).toContainEqual(pasted);
});

test('full storage is reported, and the work is written once there is room', async () => {
  const page = await load();
  const put = vi.spyOn(store, 'put').mockRejectedValue(new DOMException('', 'QuotaExceededError'));
  expect([await page.save('work'), await page.drafts.flush()]).toEqual([false, false]);
  expect(page.drafts.failure).toBe('full');
  put.mockRestore();
  expect([await page.drafts.flush(), page.drafts.failure]).toEqual([true, undefined]);
  expect((await page.reload()).shown).toBe('work');
});

test('with storage blocked, only work that exists counts as unsafe', async () => {
  vi.stubGlobal('indexedDB', undefined);
  const page = await load();
  expect([page.drafts.failure, await page.drafts.flush()]).toEqual(['blocked', true]);
  expect(await page.save('work')).toBe(false);
});

test('without locks, as on plain HTTP, tabs still keep their own work', async () => {
  vi.stubGlobal('navigator', {});
  const first = await load();
  await first.save('first');
  await (await load(fakeStorage(new Map(first.tab.items)))).save('duplicate');
  expect((await first.reload()).shown).toBe('first');
});

test.each([
  [5, 5, true],
  [60, 100, true],
  [40, 100, false],
  [1, 1, false],
  [3, 4, false],
  [0, 0, false],
])('removing %i of %i characters replaces the text: %s', (removed, length, expected) => {
  expect(isReplacement(removed, length)).toBe(expected);
});
