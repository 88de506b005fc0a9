// What the edit tables of C++ and Java have in common.

import type { EditTable, Idiom } from './edit-table.ts';

/** Arguments of a type that hold no others. Those that they held are underscores by now. */
const TYPE_ARGUMENTS = /(?<=\w) *<(?:[\w\s:,*]|\[\]|&(?!&)|\([\w\s:,*&]*\))*>/g;

export function blank(text: string): string {
  return ' '.repeat(text.length);
}

/** The same text, but that each type's arguments have become a part of its name. */
export function withoutTypeArguments(code: string): string {
  const text = code.replace(TYPE_ARGUMENTS, ({ length }, at: number) =>
    /\w/.test(code[at + length] ?? '') ? `${'_'.repeat(length - 1)} ` : '_'.repeat(length),
  );
  return text === code ? code : withoutTypeArguments(text);
}

/** A second sweep over a table must run backwards. */
export const REVERSED_LOOP: Idiom = {
  on: 'header',
  find: /^\((\w+ (\w+)) *= *0; *\2 *< *([a-z]\w*); *(?:\2\+\+|\+\+\2)\)$/i,
  put: '($1 = $3 - 1; $2 >= 0; $2--)',
  cost: 4.5,
};

export const C_IDIOMS: Idiom[] = [
  REVERSED_LOOP,
  { on: 'binary', find: /^(\w+ *<=? *(\w+)) *(<.+)$/, put: '$1 && $2 $3', cost: 0.5 },
  { on: 'binary', find: /^(\w+) *== *(\w+) *== *(.+)$/, put: '$1 == $3 && $2 == $3', cost: 1 },
  { on: 'declaration', find: /\bstatic +(?!const|final)/, put: '', cost: 1.5 },
  {
    on: 'declaration',
    find: /\b(?:unsigned(?: int)?|size_t|short|byte|u?int(?:8|16)_t)\b/g,
    put: 'int',
    cost: 1.5,
  },
  {
    on: 'if',
    find: /^(if *\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)) *;/,
    put: '$1',
    cost: 0.5,
    description: 'remove the `;` after the condition, which ends the `if` there',
  },
  {
    on: 'loop',
    find: /^while *\((?:!(\w+)\.(?:empty|isEmpty)\(\)|(\w+)\.size\(\)(?: *> *0)?)\)/,
    put: 'for (int left = $1$2.size(); left > 0; left--)',
    cost: 3,
    description: 'make the loop take only the entries that are waiting when it begins',
  },
];

export const C_FAMILY = {
  hasBraces: true,
  and: '&&',
  or: '||',
  equal: '==',
  unequal: '!=',
  true: 'true',
  false: 'false',
  self: 'this',

  not: (operand) => `!${operand}`,
  floorDivide: (a, b) => `${a} / ${b}`,
  conditional: (condition, then, otherwise) => `${condition} ? ${then} : ${otherwise}`,
  hasItems: () => [],
  isPresent: () => [],
  declare: (name, value) => `int ${name} = ${value};`,
  increment: (name, sign) => `${name}${sign}${sign};`,
  guard: (condition, statement) => [`if (${condition}) ${statement};`],
  branch: (condition, then, otherwise) => [`if (${condition}) ${then}`, `else ${otherwise}`],
  repeat(count, freeName) {
    const left = freeName('left');
    return [[`for (int ${left} = ${count}; ${left} > 0; ${left}--) {`], ['}']];
  },
} satisfies Partial<EditTable>;
