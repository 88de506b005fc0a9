import type { LanguageId } from '../../judge/languages/index.ts';

/** Comments and strings, which may hold a solution in another language. Python's `//` goes too. */
const NOT_CODE =
  /"""[\s\S]*?"""|'''[\s\S]*?'''|"(\\.|[^"\\\n])*"|\/\*[\s\S]*?\*\/|\/\/.*|^[\d \t]*(\*|#(?! *(include *[<"]|define |pragma ))).*/gm;

/** The first language with a sign wins. A paste may have a line number before each line. */
const SIGNS: [LanguageId | 'other', RegExp][] = [
  ['python', /^[\d \t]*def \w+\(.*(:\s*(#.*)?|[(,]\s*)$/m],
  ['cpp', /\bvector *<|\bstd::\w+ *[<(]|\b(public|private) *:\s|# *include *<|using namespace\b/],
  // The signs of C#, TypeScript, Go, Rust, Kotlin, Swift and C.
  [
    'other',
    /\busing System\b|\bpublic int(\[\]\[\])? [A-Z]|\.Length\b|: ?number\b|\[\]\[\]int|\bVec<|\b(fun|func|fn) \w+\(|\bint ?\*\* ?\w+, *int\b/,
  ],
  ['java', /\b(int|char)( ?\[\] ?\[\]| \w+ ?\[\] ?\[\])|\bimport java\./],
  ['javascript', /\bfunction( +\w+)? *\(|\) *=>|^[\d \t]*(const|let|var) ([[{]|\w+ *[=,;])/m],
  ['cpp', /^[\d \t]*(int|bool|void|auto) \w+ *\(.*(&|\]\[\w+\])/m],
];

/** The guess only chooses a language after a paste, or explains a syntax error. No verdict depends on it. */
export function guessLanguage(pasted: string): LanguageId | 'other' | undefined {
  const code = pasted.replaceAll('\u00a0', ' ').replace(NOT_CODE, '');
  return SIGNS.find(([, sign]) => sign.test(code))?.[0];
}
