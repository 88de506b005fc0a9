// The reader's code as it is stored. docs/stored-formats.md describes it.

import { Drafts } from '../../common/storage/drafts.ts';
import { RecordStore } from '../../common/storage/record-store.ts';
import { StoredItem } from '../../common/storage/stored-item.ts';
import { PROBLEMS, type ProblemId } from '../../engine/mistakes.ts';
import { LANGUAGES, type LanguageId } from '../../judge/languages/index.ts';
import { SAMPLES } from './samples.ts';

const VERSION = 2;

export interface Draft {
  language: LanguageId;
  problem: ProblemId;
  code: string;
}

/** `language` and `problem` may be any text, so that new ones need no new version. */
export interface DraftRecord extends Record<keyof Draft, string> {
  version: typeof VERSION;
  savedAt: number;
}

export function recordOf({ language, problem, code }: Record<keyof Draft, string>): DraftRecord {
  return { version: VERSION, savedAt: Date.now(), language, problem, code };
}

/** A language or problem that this page does not offer is replaced with the default. */
export function draftOf(record: DraftRecord | undefined): Draft {
  const { language = '', problem, code = '' } = record ?? {};
  return {
    language: Object.hasOwn(LANGUAGES, language) ? (language as LanguageId) : 'python',
    problem: PROBLEMS.find((one) => one === problem) ?? 'eight',
    code,
  };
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
    isSame: (a, b) => a.code === b.code && a.problem === b.problem,
    isWorthKeeping: ({ code }) => code.trim() !== '' && !Object.values(SAMPLES).includes(code),
    groupOf: ({ problem }) => problem,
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
