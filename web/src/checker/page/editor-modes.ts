import { indentUnit } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import type { LanguageId } from '../../judge/languages/index.ts';

const FOUR_SPACES = indentUnit.of('    ');

/** How the editor colours and indents each language. A grammar is loaded when it is first needed. */
export const EDITOR_MODES: Record<LanguageId, () => Promise<Extension>> = {
  python: async () => [(await import('@codemirror/lang-python')).pythonLanguage, FOUR_SPACES],
  javascript: async () => (await import('@codemirror/lang-javascript')).javascriptLanguage,
  cpp: async () => [(await import('@codemirror/lang-cpp')).cppLanguage, FOUR_SPACES],
  java: async () => [(await import('@codemirror/lang-java')).javaLanguage, FOUR_SPACES],
};
