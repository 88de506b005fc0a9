// The reader's code as it is stored. docs/stored-formats.md describes it.

import { Drafts } from '../../common/storage/drafts.ts';
import { RecordStore } from '../../common/storage/record-store.ts';
import { StoredItem } from '../../common/storage/stored-item.ts';
import { LANGUAGES, type LanguageId } from '../../judge/languages/index.ts';
import { PROBLEMS, problemWithId } from '../../problems/index.ts';
import { SAMPLES } from './samples.ts';

const VERSION = 2;

export interface Draft {
  language: LanguageId;
  /** The id of a problem. */
  problem: string;
  code: string;
}

export function changedParts(before: Draft, after: Draft): (keyof Draft)[] {
  return (['code', 'language', 'problem'] as const).filter((part) => before[part] !== after[part]);
}

/** `language` and `problem` may be any text, so that new ones need no new version. */
export interface DraftRecord extends Record<keyof Draft, string> {
  version: typeof VERSION;
  savedAt: number;
}

export function recordOf({ language, problem, code }: Record<keyof Draft, string>): DraftRecord {
  return { version: VERSION, savedAt: Date.now(), language, problem, code };
}

/** What this page does not offer is replaced with the default. So is `eight`, which means 1091. */
export function draftOf(record: DraftRecord | undefined): Draft {
  const { language = '', problem, code = '' } = record ?? {};
  return {
    language: Object.hasOwn(LANGUAGES, language) ? (language as LanguageId) : 'python',
    problem: problemWithId(problem).id,
    code,
  };
}

/** Whether the code is still the empty function of some problem. */
export function isStarter(code: string): boolean {
  return Object.values(LANGUAGES).some(({ starter }) =>
    PROBLEMS.some(({ signature }) => starter(signature) === code),
  );
}

function isReadable(value: unknown): value is DraftRecord {
  const { version, savedAt, language, problem, code } = Object(value);
  const hasTexts = [language, problem, code].every((field) => typeof field === 'string');
  return version === VERSION && Number.isInteger(savedAt) && hasTexts;
}

const store = new RecordStore({
  database: 'ringwalk:checker',
  objectStore: 'drafts',
  prefix: 'ringwalk:code:',
  isReadable,
});

/** Version 1 was one item that all tabs shared. */
const version1 = new StoredItem<DraftRecord>('ringwalk:draft:1', {
  parse(text) {
    const { language, problem, code } = JSON.parse(text);
    if (typeof code !== 'string') return undefined;
    return recordOf({ language: String(language), problem: String(problem), code });
  },
  stringify: JSON.stringify,
});

export interface OpenedDrafts {
  drafts: Drafts<DraftRecord>;
  /** What this tab starts with. */
  draft: Draft;
}

/** A draft of version 1 becomes the latest work. Its item is removed only once that is stored. */
export async function openDrafts(): Promise<OpenedDrafts> {
  const drafts = new Drafts({
    store,
    tabItem: 'ringwalk:tab-code',
    isSame: (a, b) => a.code === b.code && draftOf(a).problem === draftOf(b).problem,
    isWorthKeeping: ({ code }) =>
      code.trim() !== '' && !isStarter(code) && !Object.values(SAMPLES).includes(code),
    groupOf: (record) => draftOf(record).problem,
  });
  const old = version1.read();
  if (old) {
    await store.put({ key: store.newKey(), record: old }).then(
      () => version1.write(undefined),
      () => 'It stays where it is, for the next visit.',
    );
  }
  return { drafts, draft: draftOf((await drafts.restore()) ?? old) };
}
