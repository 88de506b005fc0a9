// Turns any language's Lezer tree into one small vocabulary, so that each edit is written once.

import type { SyntaxNode } from '@lezer/common';
import type { EditTable } from '../edit-table.ts';

export type Kind =
  | 'name'
  | 'property'
  | 'number'
  | 'string'
  /** True, false and null. */
  | 'constant'
  /** A list, tuple, set or object that is written out, or is unpacked into. */
  | 'list'
  | 'field'
  /** An expression in parentheses. */
  | 'group'
  | 'unary'
  | 'binary'
  | 'conditional'
  /** Its parts are the function and then the arguments. */
  | 'call'
  | 'member'
  /** A member in square brackets. */
  | 'index'
  | 'assignment'
  | 'declaration'
  /** An expression that stands as a statement. */
  | 'expression'
  | 'block'
  | 'if'
  | 'loop'
  /** What stands in the parentheses of a `for`. */
  | 'header'
  | 'jump'
  | 'return'
  | 'function'
  | 'parameters'
  | 'class'
  /** A type in a typed language, which `reshape` takes out of the tree. */
  | 'type'
  /** Comments, annotations and imports, which are left out of the tree. */
  | 'ignored'
  | 'other';

export interface Span {
  from: number;
  to: number;
  text: string;
}

export interface Node extends Span {
  kind: Kind;
  /** The parser's own name for this type of node. */
  syntax: string;
  /** As the code writes it: the type of a name where it is declared, or what a function returns. */
  type?: string;
  hasError?: boolean;
  parent?: Node;
  /** The children, without keywords, operators and punctuation. */
  parts: Node[];
  /** The keywords, operators and punctuation. */
  tokens: Span[];
  /** The operator or the first keyword, such as `not in` or `while`. */
  op: string;
  /** The token just before this node in its parent, such as `if` or `=`. */
  follows: string;
}

const ERROR_TYPE = 0;
const HOLDS_STATEMENTS: Kind[] = ['block', 'function', 'class'];
const TOKEN_TYPE = /Op$|^(Equals|Arrow|Spread|Interpolation(Start|End))$/;

export function parse(code: string, table: EditTable): Node {
  const kinds = new Map(
    Object.entries(table.kinds).flatMap(([kind, types]) =>
      types.map((type) => [type, kind as Kind]),
    ),
  );
  const span = (from: number, to: number): Span => ({ from, to, text: code.slice(from, to) });

  const readable = table.readable?.(code) ?? code;

  /** A grammar may have no node for some punctuation, which then lies between the children. */
  function tokensBetween(from: number, to: number): Span[] {
    if (!table.omitsTokens) return [];
    return [...readable.slice(from, to).matchAll(/->|\S/g)].map(({ index, 0: { length } }) =>
      span(from + index, from + index + length),
    );
  }

  function childrenOf(source: SyntaxNode): (SyntaxNode | Span)[] {
    const children: (SyntaxNode | Span)[] = [];
    let end = source.from;
    for (let child = source.firstChild; child; child = child.nextSibling) {
      children.push(...tokensBetween(end, child.from));
      end = child.to;
      if (child.type.isError || kinds.get(child.name) === 'ignored') continue;
      if (table.wrappers.includes(child.name)) children.push(...childrenOf(child));
      else children.push(isToken(child) ? tokenOf(child) : child);
    }
    return source.firstChild ? [...children, ...tokensBetween(end, source.to)] : [];
  }

  /** The readable text may have a shorter token in place of a word. */
  function tokenOf({ from, to }: SyntaxNode): Span {
    const word = readable === code ? '' : (/^\w+/.exec(code.slice(from, from + 40))?.[0] ?? '');
    return span(from, Math.max(to, from + word.length));
  }

  function isToken({ name, from, to }: SyntaxNode): boolean {
    return !kinds.has(name) && (name === readable.slice(from, to) || TOKEN_TYPE.test(name));
  }

  function convert(source: SyntaxNode): Node {
    let kind = kinds.get(source.name) ?? 'other';
    const parts: Node[] = [];
    const tokens: Span[] = [];
    let follows = '';
    for (const child of childrenOf(source)) {
      if ('text' in child) {
        tokens.push(child);
        follows = child.text;
        continue;
      }
      const part = convert(child);
      const isHeld = table.hasBraces && part.kind === 'group' && /^(if|while)$/.test(follows);
      parts.push({ ...((isHeld && part.parts[0]) || part), follows });
      follows = '';
    }
    if (kind === 'member' && tokens.some(({ text }) => text === '[')) kind = 'index';
    // Edits rely on a node having all the parts of its kind.
    const hasError = source.getChild(ERROR_TYPE) !== null;
    if (hasError && !HOLDS_STATEMENTS.includes(kind)) kind = 'other';
    // An indented block runs on over the blank lines and comments after it.
    const last = parts.at(-1);
    const isOpenEnded = !table.hasBraces && [kind, last?.kind].includes('block');
    const to = last && (isOpenEnded || /\s/.test(code[source.to - 1])) ? last.to : source.to;
    const words = tokens.map(({ text }) => text).filter((text) => text !== ',');
    const op = kind === 'binary' ? words.join(' ') : (words[0] ?? '');
    const shape = { kind, syntax: source.name, hasError, parts, tokens, op, follows: '' };
    const node = { ...span(source.from, to), ...shape };
    return (!(hasError && kind === 'other') && table.reshape?.(node)) || node;
  }

  return linked(convert(table.parser.parse(readable).topNode));
}

/** A node that the parser does not make, over a stretch of the text of `whole`. */
export function nodeWithin(
  whole: Node,
  kind: Kind,
  { from, to }: Omit<Span, 'text'>,
  parts: Node[] = [],
): Node {
  const text = whole.text.slice(from - whole.from, to - whole.from);
  const isOwn = (token: Span) => contains({ from, to, text }, token);
  const tokens = whole.tokens.filter(isOwn);
  return {
    from,
    to,
    text,
    kind,
    syntax: '',
    parts,
    tokens,
    op: tokens[0]?.text ?? '',
    follows: '',
  };
}

function linked(node: Node): Node {
  for (const part of node.parts) linked(part).parent = node;
  return node;
}

/** The node and all below it, in the order of the text. */
export function nodesIn(node: Node): Node[] {
  return [node, ...node.parts.flatMap(nodesIn)];
}

/** The nodes around this one, from the nearest outward. */
export function ancestorsOf({ parent }: Node): Node[] {
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

export function enclosing(node: Node, kind: Kind): Node | undefined {
  return ancestorsOf(node).find((one) => one.kind === kind);
}

export function contains(outer: Span, inner: Omit<Span, 'text'>): boolean {
  return outer.from <= inner.from && inner.to <= outer.to;
}

export function isStatement(node: Node): boolean {
  const { parent, kind } = node;
  if (parent?.kind === 'block') return true;
  const isBody = parent?.kind === 'if' || parent?.kind === 'loop';
  return isBody && ['expression', 'jump', 'return', 'if', 'loop'].includes(kind);
}

export function statementOf(node: Node): Node {
  return [node, ...ancestorsOf(node)].find(isStatement) ?? node;
}

/** The statements of a loop or a function, or of the first branch of an `if`. */
export function bodyOf(node: Node): Node[] {
  const body = node.parts.find((part) => part.kind === 'block' || isStatement(part));
  if (!body) return [];
  return body.kind === 'block' ? body.parts : [body];
}

/** Whether this is a call that only gives the sizes or first values of something new. */
export function isAllocation({ kind, parts }: Node): boolean {
  return kind === 'call' && parts[0]?.kind === 'property';
}

export function isLogical({ kind, op, parts }: Node): boolean {
  return kind === 'binary' && parts.length === 2 && /^(and|or|&&|\|\|)$/.test(op);
}

export function isComparison({ kind, op, parts }: Node): boolean {
  return kind === 'binary' && parts.length === 2 && /^([<>]=?|[=!]==?|is|is not)$/.test(op);
}

export function isNegation({ kind, op }: Node): boolean {
  return kind === 'unary' && (op === 'not' || op === '!');
}

/** Whether this is the whole condition of an `if`, a loop or a filter. */
export function isCondition(node: Node): boolean {
  const { parent, follows } = node;
  if (parent?.kind === 'conditional' && parent.op === '?') return parent.parts[0] === node;
  if (parent?.kind === 'header') {
    const index = parent.parts.indexOf(node);
    const ended = parent.tokens.filter(({ text, to }) => text === ';' && to <= node.from).length;
    // A declaration holds its own semicolon.
    return ended + Number(index > 0 && parent.parts[0].text.endsWith(';')) === 1;
  }
  return ['if', 'elif', 'while'].includes(follows);
}

/** The operands of `a and b and c`, or else the node alone. */
export function termsOf(node: Node, op = node.op): Node[] {
  return isLogical(node) && node.op === op
    ? node.parts.flatMap((part) => termsOf(part, op))
    : [node];
}

/** The value of a whole number with or without a sign. */
export function integerOf({ text }: Node): number | undefined {
  return /^[-+]?\d+$/.test(text) ? Number(text) : undefined;
}

/** The name of the function or method that a call calls. */
export function calleeOf({ kind, parts: [callee] }: Node): string {
  if (kind !== 'call' || !callee) return '';
  return (callee.kind === 'member' ? (callee.parts.at(-1) ?? callee) : callee).text;
}

/** The object that a method is called on. */
export function receiverOf({ parts: [callee] }: Node): Node | undefined {
  return callee?.kind === 'member' ? callee.parts[0] : undefined;
}

/** Each part with the one after it. */
export function adjacent<T>(items: T[]): [T, T][] {
  return items.slice(1).map((item, index) => [items[index], item]);
}
