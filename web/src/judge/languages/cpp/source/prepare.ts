// Turns pasted text into source that can follow the prelude. No line is ever moved.

import type { Definition } from '../../language.ts';
import { readingsOf } from '../../readings.ts';
import { replacedClasses } from '../../repeated-classes.ts';
import {
  type Declaration,
  declarationsIn,
  definitionsIn,
  functionHeadOf,
  isScope,
} from './declarations.ts';
import { headersFor } from './headers.ts';
import {
  applyEdits,
  type Edit,
  type Item,
  insertion,
  nest,
  removal,
  type Token,
  tokenize,
  wordsIn,
} from './tokens.ts';

export interface Source {
  /** The code without its includes, its pragmas, its tests and its earlier attempts. */
  text: string;
  /** The headers that it needs beyond the prelude. */
  headers: string[];
  /** The names that it defines or undefines as macros. */
  macros: string[];
  definitions: Definition[];
  /** Whether each bracket has its partner. If not, the rest of this may be wrong. */
  isBalanced: boolean;
}

/** A popular way to fake LeetCode's timing. A file stream would cost seconds to compile. */
const RUNTIME_TRICK = /\bofstream(?= *\("display_runtime\.txt"\))/g;
const TEST_MACRO = /^(TEST(_F|_P|_CASE)?|SCENARIO|BOOST_AUTO_TEST_CASE)$/;

export function prepare(code: string): Source {
  const pasted = readingOf(code);
  const text = withClass(withoutExtras(pasted.replace(RUNTIME_TRICK, 'ostringstream')));
  const tokens = tokenize(text);
  const { items, isBalanced } = nest(tokens.code);
  const macros = tokens.directives
    .filter(([, word, name]) => /^(define|undef)$/.test(word?.text) && name?.kind === 'word')
    .map(([, , name]) => name.text);
  return {
    text,
    headers: headersFor(pasted, tokens),
    macros: [...new Set(macros)],
    definitions: definitionsIn(items),
    isBalanced,
  };
}

/** Curly quotes are straightened only if one stands outside the strings and comments. */
function readingOf(code: string): string {
  const [, cleaned, straightened] = readingsOf(code);
  const isStray = ({ kind, text }: Token) => kind === 'sign' && text > '~';
  return tokenize(cleaned).code.some(isStray) ? straightened : cleaned;
}

/** A pragma may name another processor, and tests may need files that were not pasted. */
function withoutExtras(text: string): string {
  const { code, directives } = tokenize(text);
  const edits = directives
    .filter(([, word]) => /^(include|import|pragma)$/.test(word?.text))
    .map((tokens) => removal(text, tokens[0], tokens.at(-1)));
  const { items, isBalanced } = nest(code);
  const declarations = isBalanced ? declarationsIn(items) : [];
  // Two classes of one name may be in the two branches of an `#if`.
  const lastElse = directives.findLast(([, word]) => /^el/.test(word?.text))?.[0].from ?? 0;
  const replaced = replacedClasses(
    declarations.filter(({ body }) => body.from > lastElse).flatMap(asClass),
  );
  for (const { head, body } of [...declarations.filter(isExtra), ...replaced]) {
    // The directives within it stay, since each may have its partner outside.
    const inside = code.filter(({ from }) => from >= head[0].from && from < body.to);
    edits.push(...inside.map((token) => removal(text, token)));
  }
  return applyEdits(text, edits);
}

function asClass({ head, body }: Declaration) {
  const [keyword, name, next] = head;
  const isPlain = /^(class|struct)$/.test(keyword?.text) && /^(:|final)$/.test(next?.text ?? ':');
  if (!isPlain || !name) return [];
  const methods = definitionsIn(body.items).map((method) => method.name);
  return [{ head, body, name: name.text, methods }];
}

function isExtra(declaration: Declaration): boolean {
  const words = declaration.head.map(({ text }) => text).join(' ');
  // An allocator for speed would clash with the harness's, which keeps the limit on memory.
  if (/\boperator (new|delete)\b/.test(words) && !/:: operator/.test(words)) return true;
  const { names = [], result = [] } = functionHeadOf(declaration) ?? {};
  const name = names.map(({ text }) => text).join('::');
  // A longer head has swallowed something else, for want of a semicolon.
  return (name === 'main' && result.length <= 1) || (TEST_MACRO.test(name) && result.length === 0);
}

/** Puts methods that were copied without their class into one. Other functions stay as they are. */
function withClass(text: string): string {
  const { items, isBalanced } = nest(tokenize(text).code);
  const functions = declarationsIn(items).filter((one) => !isScope(one) && functionHeadOf(one));
  if (!isBalanced || functions.length === 0 || !needsClass(items, functions)) return text;
  const usings = items.flatMap((item, at): Edit[] => {
    const isDirective = item.text === 'using' && items[at + 1]?.text === 'namespace';
    return isDirective ? [removal(text, item, items[at + 2])] : [];
  });
  return applyEdits(text, [
    insertion(items[0].from, 'struct Solution { '),
    ...usings,
    insertion(items[items.length - 1].to, ' };'),
  ]);
}

function needsClass(items: Item[], functions: Declaration[]): boolean {
  const topLevel = items.map(({ text }) => text).join(' ');
  if (/\b(class|struct) Solution\b/.test(topLevel)) return false;
  if (/\b(public|private|protected) : /.test(topLevel)) return true;
  const names = functions.flatMap((one) => functionHeadOf(one)?.names ?? []);
  // A qualified name belongs to a class that is there already.
  if (names.length > functions.length) return false;
  return functions.some(({ body }) => {
    const used = wordsIn(body.items);
    const isDeclaredAbove = (name: string) =>
      items.some(({ text, from }) => text === name && from < body.from);
    const usesLater = names.some(({ text }) => used.includes(text) && !isDeclaredAbove(text));
    // In `this auto`, the word declares a lambda's parameter.
    return usesLater || used.some((word, at) => word === 'this' && used[at + 1] !== 'auto');
  });
}
