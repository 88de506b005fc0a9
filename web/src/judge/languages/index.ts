import { cpp } from './cpp/language.ts';
import { java } from './java/language.ts';
import { javascript } from './javascript/language.ts';
import type { Language } from './language.ts';
import { python } from './python/language.ts';

/** Each key is the name of the language's folder, and is stored in drafts. */
export const LANGUAGES = { python, javascript, cpp, java } satisfies Record<string, Language>;

export type LanguageId = keyof typeof LANGUAGES;
