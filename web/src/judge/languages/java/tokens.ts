// Java as tokens and matched brackets. That much is the same in every version of the language,
// whereas the grammars that run in a browser know neither records nor switch expressions.

import type { CodeError } from '../../run/results.ts';

const GAP = /(?:\s+|\/\/[^\n]*|\/\*[\s\S]*?\*\/)*/y;
const TOKEN = /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[\p{L}\p{N}_$]+|[\s\S]|$/uy;
const CLOSERS: Partial<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };

export interface Token {
  /** The spaces and comments before it. */
  gap: string;
  text: string;
  line: number;
  /** For an opening bracket, the index of its partner. For any other token, its own. */
  end: number;
}

export interface Tokens {
  /** The last one is empty, and holds the gap at the end of the text. */
  tokens: Token[];
  /** The first bracket that has no partner. */
  unmatched?: CodeError;
}

export function tokensOf(text: string): Tokens {
  const tokens: Token[] = [];
  const read = (pattern: RegExp, from: number) => {
    pattern.lastIndex = from;
    return pattern.exec(text)?.[0] ?? '';
  };
  for (let at = 0, line = 1; tokens.at(-1)?.text !== ''; ) {
    const gap = read(GAP, at);
    const token = read(TOKEN, at + gap.length);
    line += breaksIn(gap);
    tokens.push({ gap, text: token, line, end: tokens.length });
    line += breaksIn(token);
    at += gap.length + token.length;
  }
  return { tokens, unmatched: matchBrackets(tokens) };
}

export function isName({ text }: Token): boolean {
  return /^[\p{L}_$]/u.test(text);
}

function breaksIn(text: string): number {
  return text.split('\n').length - 1;
}

function matchBrackets(tokens: Token[]): CodeError | undefined {
  const open: Token[] = [];
  for (const [index, token] of tokens.entries()) {
    if (Object.hasOwn(CLOSERS, token.text)) open.push(token);
    if (!/^[)\]}]?$/.test(token.text)) continue;
    const opener = open.pop();
    if (opener && CLOSERS[opener.text] === token.text) opener.end = index;
    else if (opener && opener.text !== '{')
      return { message: `This ${opener.text} is never closed.`, line: opener.line };
    else if (token.text !== '')
      return { message: `This ${token.text} closes nothing.`, line: token.line };
    else if (opener)
      return { message: 'The code ends with a } still missing.', line: tokens[index - 1].line };
  }
  return undefined;
}
