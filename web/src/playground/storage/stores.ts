// What the playground keeps: drafts of the grid and of the text in Import, named saves, and
// the choice of search.

import { Drafts } from '../../common/storage/drafts.ts';
import { RecordStore, type StorageFailure } from '../../common/storage/record-store.ts';
import { StoredItem } from '../../common/storage/stored-item.ts';
import { SEARCH_NAMES, type SearchName } from '../../searches/index.ts';
import { type GridRecord, isReadable, isSameGrid } from './record.ts';

const DATABASE = { database: 'ringwalk:playground', objectStore: 'grids' };

export const saves = new RecordStore({ ...DATABASE, prefix: 'ringwalk:save:', isReadable });

export const storedSearch = new StoredItem<SearchName>(
  'ringwalk:search:1',
  { parse: (text) => SEARCH_NAMES.find((name) => name === text), stringify: String },
  'sessionStorage',
);

export function gridDrafts(): Drafts<GridRecord> {
  return new Drafts({
    store: new RecordStore({ ...DATABASE, prefix: 'ringwalk:draft:', isReadable }),
    tabItem: 'ringwalk:tab-draft',
    isSame: isSameGrid,
    isWorthKeeping: ({ untouched, recipe, walls }) =>
      !untouched || (!recipe && walls.some((byte) => byte !== 0)),
    // Drawings have their own group, so that pasted and opened grids never push one out.
    groupOf: ({ untouched }) => (untouched ? 'untouched' : 'drawn'),
  });
}

/** Text that was typed in Import. */
export interface TextRecord {
  version: 1;
  savedAt: number;
  text: string;
}

export function textRecordOf(text: string): TextRecord {
  return { version: 1, savedAt: Date.now(), text };
}

export function isTextRecord(value: unknown): value is TextRecord {
  const { version, savedAt, text } = Object(value);
  return version === 1 && Number.isInteger(savedAt) && typeof text === 'string';
}

export function textDrafts(): Drafts<TextRecord> {
  return new Drafts({
    store: new RecordStore({ ...DATABASE, prefix: 'ringwalk:text:', isReadable: isTextRecord }),
    tabItem: 'ringwalk:tab-text',
    isSame: (a, b) => a.text === b.text,
    isWorthKeeping: ({ text }) => text.trim() !== '',
  });
}

export function whyNotSaved(failure: StorageFailure | undefined): string | undefined {
  if (!failure) return undefined;
  return failure === 'full'
    ? 'Cannot save: this browser’s storage is full. Delete a saved grid, or export this one.'
    : 'Cannot save: this browser blocks storage. To keep your grid, copy a link or export it.';
}
