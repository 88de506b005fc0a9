import { PROBLEMS, type ProblemId } from '../../engine/mistakes.ts';
import { readItem, writeItem } from '../../site/storage.ts';
import { LANGUAGES, type LanguageId } from '../languages/index.ts';

/** The version is in the key, so a later one is never read or overwritten. */
const KEY = 'ringwalk:draft:1';

export interface Draft {
  language: LanguageId;
  problem: ProblemId;
  code: string;
}

/** Whatever of the stored draft is sound, and defaults for the rest. */
export function readDraft(): Draft {
  const { language, problem, code } = parsed(readItem(KEY));
  return {
    language: Object.hasOwn(LANGUAGES, String(language)) ? (language as LanguageId) : 'python',
    problem: PROBLEMS.find((one) => one === problem) ?? 'eight',
    code: typeof code === 'string' ? code : '',
  };
}

/** Whether it was kept. */
export function writeDraft({ language, problem, code }: Draft): boolean {
  return writeItem(KEY, JSON.stringify({ language, problem, code }));
}

function parsed(text = '{}'): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}
