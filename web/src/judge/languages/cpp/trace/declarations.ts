// Reads a declaration of variables, as far as that can be done without knowing the types.

import { is, isWord, split, type Token, textOf } from './tokens.ts';

const SPECIFIER =
  /^(const|constexpr|constinit|static|inline|extern|register|volatile|mutable|thread_local|typename|struct|class|enum)$/;
const BUILT_IN = /^(auto|bool|char|short|int|long|signed|unsigned|float|double|void|__int128)$/;
const NO_TYPE =
  /^(return|delete|new|throw|goto|using|typedef|friend|template|not|compl|sizeof|operator|this)$/;

export interface Declarator {
  /** A word, or the square brackets of a structured binding. */
  name: Token;
  names: string[];
  /** How many pairs of square brackets follow the name. */
  rank: number;
  isReference: boolean;
  isPointer: boolean;
  /** All from the `=` or the bracket that follows the name. */
  initialiser: Token[];
}

export interface Declaration {
  specifiers: string[];
  type: string;
  declarators: Declarator[];
}

/** `isVariable` tells `a * b` and `ok && f(x)` from declarations. */
export function declarationIn(
  tokens: Token[],
  isVariable: (name: string) => boolean = () => false,
): Declaration | undefined {
  let at = 0;
  const takeAll = (pattern: RegExp) => {
    const taken = [];
    while (is(tokens[at], pattern)) taken.push(tokens[at++].text);
    return taken;
  };
  const specifiers = takeAll(SPECIFIER);
  const first = at;
  if (takeAll(BUILT_IN).length === 0) {
    if (is(tokens[at], NO_TYPE) || (isVariable(tokens[at]?.text) && !isWord(tokens[at + 1])))
      return undefined;
    do {
      takeAll(/^::$/);
      if (!isWord(tokens[at++])) return undefined;
      if (tokens[at]?.text === '<' || tokens[at - 1].text === 'decltype') at++;
    } while (tokens[at]?.text === '::');
  }
  const type = textOf(tokens.slice(first, at).map(withoutMacro));
  specifiers.push(...takeAll(SPECIFIER));
  const declarators = split(tokens.slice(at), /^,$/).map((one) => declaratorIn(one, type));
  if (!declarators[0]) return undefined;
  return { specifiers, type, declarators: declarators.filter((one) => one !== undefined) };
}

function withoutMacro(token: Token): Token {
  return { ...token, macro: undefined };
}

function declaratorIn(tokens: Token[], type: string): Declarator | undefined {
  const at = tokens.findIndex((token) => !is(token, /^(\*|&&?|const|__restrict(__)?)$/));
  const name = tokens[at];
  const isBinding = name?.text === '[' && type === 'auto';
  if (!isBinding && (!isWord(name) || is(name, /^(and|or|xor|not_eq|operator)$/))) return undefined;
  let end = at + 1;
  while (tokens[end]?.text === '[') end++;
  if (end < tokens.length && !/^[=({:]$/.test(tokens[end].text)) return undefined;
  const marks = tokens.slice(0, at).map(({ text }) => text);
  return {
    name,
    names: (name.inner?.filter(isWord) ?? [name]).map(({ text }) => text),
    rank: end - at - 1,
    isReference: marks.some((mark) => mark.startsWith('&')),
    isPointer: marks.includes('*'),
    initialiser: tokens.slice(end),
  };
}

/** Whether the brackets after a name hold the parameters of a function, and not values. */
export function declaresFunction({ initialiser: [brackets] }: Declarator): boolean {
  if (brackets?.text !== '(') return false;
  const [first] = split(brackets.inner ?? [], /^,$/);
  const last = first.at(-1);
  const isType = is(first[0], BUILT_IN) || is(last, /^[&*]$/) || last?.text === '<';
  const isNamed = isWord(last) && !is(first[1], /^\*$/) && declarationIn(first) !== undefined;
  return first.length === 0 || isType || isNamed;
}

/** The lambda that begins at an index: where its parameters are, if it has any, and its body. */
export function lambdaAt(
  tokens: Token[],
  at: number,
): { parameters?: Token; body: number } | undefined {
  const before = tokens[at - 1];
  const followsValue = before?.inner !== undefined || (isWord(before) && before.text !== 'return');
  if (tokens[at]?.text !== '[' || followsValue || is(before, /^["&*]/)) return undefined;
  const body = tokens.findIndex((token, index) => index > at && token.text === '{');
  if (body < 0) return undefined;
  return { parameters: tokens.slice(at, body).find(({ text }) => text === '('), body };
}

/** Whether the tokens are one lambda, and no more. */
export function isLambda(tokens: Token[]): boolean {
  return lambdaAt(tokens, 0)?.body === tokens.length - 1;
}

/** What is worked out while compiling cannot call the recorder. */
export function isConstexpr(tokens: Token[]): boolean {
  return tokens.some((token) => is(token, /^const(expr|eval|init)$/));
}
