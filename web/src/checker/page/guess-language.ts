import type { LanguageId } from '../../judge/languages/index.ts';

const SIGNS = {
  python: /^[\d\s]*def \w+\(.*(:\s*(#.*)?|[(,]\s*)$/m,
  // Typed parameters: C++, Java, C#, TypeScript, Go, Rust.
  other: /vector<|int ?\[\] ?\[\]|: ?number\[\]|\[\]\[\]int|Vec</,
  javascript: /\bfunction\b[ \w]*\(|\) *=>|^[\d\s]*(const|let|var) [\w[{]/m,
};

/** The guess only chooses a language after a paste, or explains a syntax error. No verdict depends on it. */
export function guessLanguage(code: string): LanguageId | 'other' | undefined {
  const withoutBlockComments = code.replace(/^\s*(\/\*|\*|\/\/).*/gm, '');
  const names = Object.keys(SIGNS) as (keyof typeof SIGNS)[];
  return names.find((name) => SIGNS[name].test(withoutBlockComments));
}
