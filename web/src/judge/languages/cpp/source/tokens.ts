// C++ as tokens and brackets. Macros defeat a grammar, but they seldom unbalance a bracket.

export interface Token {
  kind: 'word' | 'number' | 'text' | 'sign';
  text: string;
  from: number;
  to: number;
  line: number;
}

/** A pair of brackets. Its `text` and `line` are those of the opening one. */
export interface Group extends Omit<Token, 'kind'> {
  kind: 'group';
  items: Item[];
}

export type Item = Token | Group;

export interface Tokens {
  code: Token[];
  /** Each line for the preprocessor, from its `#` on. */
  directives: Token[][];
}

/** Replaces the text between two offsets. */
export interface Edit {
  from: number;
  to: number;
  insert: string;
}

const TOKEN = new RegExp(
  [
    String.raw`(?<blank>[^\S\n]+|\\[ \t]*\n|//(?:\\\n|.)*|/\*[^]*?\*/)`,
    String.raw`(?<text>R"(?<fence>[^(\s]*)\([^]*?\)\k<fence>"|"(?:\\[^]|[^"\\\n])*"|'(?:\\.|[^'\\\n])+')`,
    String.raw`(?<number>\.?\d(?:[eEpP][+-]|'?[\w.])*)`,
    String.raw`(?<word>[\p{L}_$][\p{L}\p{N}_$]*)`,
    String.raw`(?<sign>::|--|->|&&|\|\||[=!<>]=|[^])`,
  ].join('|'),
  'guy',
);
const KINDS = ['word', 'number', 'text', 'sign'] as const;
const CLOSING: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

/** Comments are left out, and so is the code under `#if 0`. */
export function tokenize(text: string): Tokens {
  const tokens: Tokens = { code: [], directives: [] };
  /** For each open `#if`, whether it is in a branch that is switched off. */
  const conditions: boolean[] = [];
  let directive: Token[] | undefined;
  let line = 1;
  for (const { 0: found, index: from, groups = {} } of text.matchAll(TOKEN)) {
    const kind = KINDS.find((one) => groups[one] !== undefined);
    if (found === '\n') {
      if (directive) followCondition(conditions, directive);
      directive = undefined;
    } else if (kind) {
      if (found === '#' && !directive) {
        directive = [];
        tokens.directives.push(directive);
      }
      const list = directive ?? (conditions.includes(true) ? undefined : tokens.code);
      list?.push({ kind, text: found, from, to: from + found.length, line });
    }
    line += found.split('\n').length - 1;
  }
  return tokens;
}

function followCondition(conditions: boolean[], [, name, value, more]: (Token | undefined)[]) {
  const word = name?.text ?? '';
  if (/^(el|endif)/.test(word)) conditions.pop();
  if (/^(el|if)/.test(word)) conditions.push(word === 'if' && value?.text === '0' && !more);
}

/** Pairs the brackets. One that has no partner stays a plain token, or runs to the end. */
export function nest(tokens: Token[]): { items: Item[]; isBalanced: boolean } {
  const items: Item[] = [];
  const open: Group[] = [];
  let isBalanced = true;
  for (const token of tokens) {
    const inner = open.at(-1);
    if (inner && token.text === CLOSING[inner.text]) {
      inner.to = token.to;
      open.pop();
    } else if (Object.hasOwn(CLOSING, token.text)) {
      const group: Group = { ...token, kind: 'group', items: [] };
      (inner?.items ?? items).push(group);
      open.push(group);
    } else {
      isBalanced &&= !/^[)\]}]$/.test(token.text);
      (inner?.items ?? items).push(token);
    }
  }
  return { items, isBalanced: isBalanced && open.length === 0 };
}

export function isGroup(item: Item | undefined, bracket: '(' | '[' | '{'): item is Group {
  return item?.kind === 'group' && item.text === bracket;
}

/** Calls `visit` for each item at any depth, in the code and in its macros. */
export function forEachItem(
  { code, directives }: Tokens,
  visit: (item: Item, index: number, siblings: Item[]) => void,
): void {
  const walk = (items: Item[]) => {
    for (const [index, item] of items.entries()) {
      visit(item, index, items);
      if (item.kind === 'group') walk(item.items);
    }
  };
  const macros = directives.filter(([, name]) => name?.text === 'define');
  for (const tokens of [code, ...macros.map((macro) => macro.slice(2))]) walk(nest(tokens).items);
}

export function wordsIn(items: Item[]): string[] {
  return items.flatMap((item) => {
    if (item.kind === 'group') return wordsIn(item.items);
    return item.kind === 'word' ? [item.text] : [];
  });
}

export function insertion(at: number, insert: string): Edit {
  return { from: at, to: at, insert };
}

/** Takes out everything from one item to another, but moves no line. */
export function removal(text: string, first: Item, last: Item = first): Edit {
  const insert = text
    .slice(first.from, last.to)
    .replace(/\\?\n|./g, (one) => (one.slice(-1) === '\n' ? one : ' '));
  return { from: first.from, to: last.to, insert };
}

/** Edits at one place are made in their order. An edit within an earlier one is dropped. */
export function applyEdits(text: string, edits: Edit[]): string {
  let result = '';
  let done = 0;
  for (const { from, to, insert } of edits.toSorted((a, b) => a.from - b.from)) {
    if (from < done) continue;
    result += text.slice(done, from) + insert;
    done = to;
  }
  return result + text.slice(done);
}
