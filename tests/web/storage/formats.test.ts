import { beforeEach, expect, test, vi } from 'vitest';
import { StoredItem, versionedJson } from '../../../web/src/common/storage/stored-item.ts';
import {
  isTextRecord,
  storedSearch,
  textRecordOf,
} from '../../../web/src/playground/storage/stores.ts';
import { markSolved, solvedIds } from '../../../web/src/problems/solved.ts';
import version1 from '../../fixtures/draft-1.json';
import version2 from '../../fixtures/draft-2.json';
import typed from '../../fixtures/import-text.json';
import { newBrowser } from './support.ts';

const VERSION_1_KEY = 'ringwalk:draft:1';
const savedAt = expect.any(Number);

beforeEach(() => {
  newBrowser().use();
  // The checker's module keeps its database open.
  vi.resetModules();
});

const checker = () => import('../../../web/src/checker/page/draft.ts');

test('a checker draft of version 1 moves into the store, once', async () => {
  const { openDrafts, recordOf } = await checker();
  localStorage.setItem(VERSION_1_KEY, JSON.stringify(version1));
  const { drafts, draft } = await openDrafts();
  expect(draft).toEqual(version1);
  expect(localStorage.getItem(VERSION_1_KEY)).toBeNull();
  await drafts.replace(recordOf({ ...version1, code: 'newer' }));
  expect((await drafts.list()).map(({ record }) => record)).toEqual([{ ...version2, savedAt }]);
});

test('the frozen list of solved problems opens, and keeps ids that are not known', () => {
  localStorage.setItem('ringwalk:solved', '{"version":1,"ids":["1091","knights"]}');
  markSolved('994');
  markSolved('1091');
  expect(solvedIds()).toEqual(['1091', 'knights', '994']);
});

test('a draft of version 1 is shown and left in place if it cannot be moved', async () => {
  vi.stubGlobal('indexedDB', undefined);
  localStorage.setItem(VERSION_1_KEY, JSON.stringify(version1));
  expect((await (await checker()).openDrafts()).draft).toEqual(version1);
  expect(JSON.parse(localStorage.getItem(VERSION_1_KEY))).toEqual(version1);
});

test('the frozen draft of version 2 opens, and so does one for an unknown problem', async () => {
  const { openDrafts, draftOf } = await checker();
  const { drafts } = await openDrafts();
  const unknown = { ...version2, savedAt: 1, language: 'cobol', problem: 'knights' };
  await drafts.put({ key: 'ringwalk:code:a', record: version2 });
  await drafts.put({ key: 'ringwalk:code:b', record: unknown });
  const records = (await drafts.list()).map(({ record }) => record);
  expect(records).toEqual([version2, unknown]);
  expect(records.map(draftOf)).toEqual([
    version1,
    { language: 'python', problem: '1091', code: version1.code },
  ]);
});

test('the frozen text of Import is read, and still written the same', () => {
  expect([isTextRecord(typed), isTextRecord({ ...typed, version: 2 })]).toEqual([true, false]);
  expect(textRecordOf(typed.text)).toEqual({ ...typed, savedAt });
});

test("the playground's search is stored as its name, and an unknown name is ignored", () => {
  sessionStorage.setItem('ringwalk:search:1', 'a-star');
  expect(storedSearch.read()).toBe('a-star');
  storedSearch.write('both-ends');
  expect(sessionStorage.getItem('ringwalk:search:1')).toBe('both-ends');
  sessionStorage.setItem('ringwalk:search:1', 'constructor');
  expect(storedSearch.read()).toBeUndefined();
});

test('a stored item replaces damage, but never what a later release wrote', () => {
  const item = new StoredItem(
    'key',
    versionedJson(1, ({ count }) => ({ count })),
  );
  localStorage.setItem('key', '{"vers');
  expect([item.read(), item.write({ count: 1 }), item.read()]).toEqual([
    undefined,
    true,
    { count: 1 },
  ]);
  localStorage.setItem('key', '{"version":2}');
  expect([item.read(), item.write({ count: 2 })]).toEqual([undefined, false]);
  expect(localStorage.getItem('key')).toBe('{"version":2}');
  vi.stubGlobal('localStorage', undefined);
  expect([item.read(), item.write({ count: 3 })]).toEqual([undefined, false]);
});
