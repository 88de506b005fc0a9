// C++ as tokens that can be printed again, nested by their brackets.

import { tokenize } from '../source/tokens.ts';

export interface Token {
  /** A directive is one token, with the line break that ends it. */
  text: string;
  line: number;
  /** The line breaks before it, or else a space if anything stands between it and the last token. */
  gap: string;
  /** The use of a macro that it came from: how that was written, and how many tokens it gave. */
  macro?: { text: string; size: number };
  /** Set on an opening bracket, which stands for all up to its closing one. */
  inner?: Token[];
  close?: Token;
}

/** The code has a form that is not understood, so it is not traced. */
export class Untraceable extends Error {}

/** `..` is only a step on the way to `...`. */
const OPERATOR = /^(<=>|\.\.\.?|->\*|\.\*|\+\+|(<<|>>|[-+*/%&|^])=?)$/;
const STRING_PREFIX = /^(u8|[uUL])$/;
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };
/** None of these stands directly between the angle brackets of a template. */
const ENDS_ANGLES = /^(&&|\|\||and|or|[?;={]|[<>=!]=)$/;

/** The tokens of source/tokens.ts, with each operator, literal and directive in one piece. */
export function tokensOf(source: string): Token[] {
  const { code, directives } = tokenize(source);
  const lines = directives.map((words) => {
    const [{ from, line }, { to }] = [words[0], words[words.length - 1]];
    return { kind: 'directive', text: `${source.slice(from, to)}\n`, from, to, line };
  });
  const tokens: Token[] = [];
  let last = { kind: '', text: '', to: 0 };
  for (const piece of [...code, ...lines].sort((a, b) => a.from - b.from)) {
    const { kind, text, from, line } = piece;
    const between = source.slice(last.to, from);
    const joined = tokens.at(-1)?.text + text;
    const isSuffix = last.kind === 'text' && /^(sv?|_\w*)$/.test(text);
    const isPrefixed = kind === 'text' && STRING_PREFIX.test(last.text);
    if (between === '' && (OPERATOR.test(joined) || isSuffix || isPrefixed))
      tokens[tokens.length - 1].text = joined;
    else {
      const breaks = breaksIn(between).slice(last.kind === 'directive' ? 1 : 0);
      tokens.push({ text, line, gap: breaks || (between && ' ') });
    }
    last = piece;
  }
  return tokens;
}

export function breaksIn(text: string): string {
  return text.replace(/[^\n]/g, '');
}

export function isWord(token: Token | undefined): boolean {
  return /^[\p{L}_$][\p{L}\p{N}_$]*$/u.test(token?.text ?? '');
}

export function isDirective({ text }: Token): boolean {
  return text.startsWith('#');
}

/** Puts what stands between two brackets inside the first of them. */
export function nested(flat: Token[]): Token[] {
  const open: Token[] = [{ text: '', line: 0, gap: '', inner: [] }];
  for (const token of flat) {
    const group = open[open.length - 1];
    if (/^[)\]}]$/.test(token.text)) {
      if (CLOSERS[group.text] !== token.text) throw new Untraceable();
      Object.assign(group, { inner: withAngles(group.inner ?? []), close: token });
      open.pop();
    } else if (Object.hasOwn(CLOSERS, token.text)) {
      open.push({ ...token, inner: [] });
      group.inner?.push(open[open.length - 1]);
    } else group.inner?.push(token);
  }
  if (open.length > 1) throw new Untraceable();
  return withAngles(open[0].inner ?? []);
}

/** Nests the arguments of templates. `a < b && c > d` is told from those by its `&&`. */
function withAngles(tokens: Token[]): Token[] {
  const result: Token[] = [];
  let open: number[] = [];
  const closeWith = (close: Token) => {
    const [first, ...inner] = result.splice(open.pop() ?? 0);
    result.push({ ...first, inner, close });
  };
  for (const token of tokens) {
    const { text, macro } = token;
    const last = result.at(-1);
    if (text === '>' && open.length > 0) closeWith(token);
    else if (text === '>>' && open.length > 1) {
      if (macro) macro.size++;
      closeWith({ ...token, text: '>' });
      closeWith({ ...token, text: '>', gap: '' });
    } else {
      if (text === '<' && isWord(last) && last?.text !== 'operator') open.push(result.length);
      if (ENDS_ANGLES.test(text) && result[open[0] - 1]?.text !== 'template') open = [];
      result.push(token);
    }
  }
  return result;
}

export function flattened(tokens: Token[]): Token[] {
  return tokens.flatMap((token) =>
    token.close ? [token, ...flattened(token.inner ?? []), token.close] : token,
  );
}

/** Whether a token is one of these operators, and not a bracket that looks like one. */
export function is(token: Token | undefined, operators: RegExp): boolean {
  return token !== undefined && !token.inner && operators.test(token.text);
}

/** The runs of tokens between the separators. */
export function split(tokens: Token[], separator: RegExp): Token[][] {
  const runs: Token[][] = [[]];
  for (const token of tokens) {
    if (is(token, separator)) runs.push([]);
    else runs[runs.length - 1].push(token);
  }
  return runs;
}

/** One token as code, with other code in place of what is inside it. No line moves. */
export function printedWith({ gap, text, close }: Token, inner: string): string {
  return (gap || ' ') + text + (close ? inner + printedWith(close, '') : '');
}

export function printed(tokens: Token[]): string {
  return tokens.map((token) => printedWith(token, printed(token.inner ?? []))).join('');
}

/** Prints tokens, but for each run of those that pass a test, which `emit` prints. */
export function printedByRuns(
  tokens: Token[],
  isInRun: (token: Token) => boolean,
  emit: (run: Token[], at: number) => string,
): string {
  let text = '';
  for (let at = 0; at < tokens.length; ) {
    let end = at;
    while (end < tokens.length && isInRun(tokens[end])) end++;
    text += end > at ? emit(tokens.slice(at, end), at) : printed([tokens[end++]]);
    at = end;
  }
  return text;
}

/** Tokens as the user wrote them, on one line and without comments. */
export function textOf(tokens: Token[]): string {
  const flat = flattened(tokens);
  let text = '';
  for (let at = 0; at < flat.length; at++) {
    const { gap, macro, text: own } = flat[at];
    const isWhole = macro && flat[at + macro.size - 1]?.macro === macro;
    text += (gap && text && ' ') + (isWhole ? macro.text : own);
    if (isWhole) at += macro.size - 1;
  }
  return text;
}
