// Builds edits, and writes new lines in the indentation and style of the code around them.

import type { SymptomName } from '../symptoms.ts';
import type { TextChange } from '../types.ts';
import type { Source } from './source.ts';
import { bodyOf, isLogical, isStatement, type Node, type Span } from './tree.ts';

export interface Edit {
  changes: TextChange[];
  /** How unlikely or how large the edit is, from about 1 to 9. Cheaper edits are tried first. */
  cost: number;
  /** What to do, as the rest of a sentence that begins "On line 7,". */
  description: string;
  /** The code that the description quotes before and after, if it does. */
  context?: Span;
  /** Edits of the same form have the same pattern, and are also tried together. */
  pattern?: string;
  /** The way of failing that the edit is for, if it is for one. */
  mends?: SymptomName;
}

export type Family = (source: Source) => Iterable<Edit>;

/** In characters. Longer code is shortened in a sentence. */
const QUOTE_LIMIT = 90;

export function quoted(code: string): string {
  const line = code.replace(/\s+/g, ' ').trim().replace(/;$/, '');
  const short = line.length > QUOTE_LIMIT ? `${line.slice(0, QUOTE_LIMIT)}…` : line;
  // As in Markdown, code that holds a backtick stands between two.
  return short.includes('`') ? `\`\` ${short} \`\`` : `\`${short}\``;
}

export function mending(symptom: SymptomName | undefined, edit: Edit): Edit {
  return { ...edit, mends: symptom };
}

export function put({ from, to }: Pick<Span, 'from' | 'to'>, insert: string): TextChange {
  return { from, to, insert };
}

export function insertAt(offset: number, insert: string): TextChange {
  return { from: offset, to: offset, insert };
}

export function swap(one: Span, other: Span): TextChange[] {
  return [put(one, other.text), put(other, one.text)];
}

/** The text of a span with these changes made. */
export function rewritten({ from, text }: Omit<Span, 'to'>, changes: TextChange[]): string {
  return changes
    .toSorted((a, b) => a.from - b.from)
    .reduceRight(
      (result, one) => result.slice(0, one.from - from) + one.insert + result.slice(one.to - from),
      text,
    );
}

/** An edit within `context`, which its description quotes before and after. */
export function changeIn(context: Span, cost: number, ...changes: TextChange[]): Edit {
  const after = rewritten(context, changes);
  const [oldForm, newForm] = [context.text, after].map((text) =>
    text.replace(/\b[a-z_]\w*\b(?<!\b(?:and|or|not|in))/gi, '_').replace(/\s/g, ''),
  );
  return {
    changes,
    cost,
    context,
    description: `change ${fromDifference(context.text, after).map(quoted).join(' to ')}`,
    pattern: oldForm === newForm ? undefined : `${oldForm} ${newForm}`,
  };
}

/** Two long texts without most of their common start, or the quotes could end before they differ. */
function fromDifference(before: string, after: string): string[] {
  const same = [...before].findIndex((letter, at) => letter !== after[at]);
  const start = before.lastIndexOf(' ', (same < 0 ? before.length : same) - QUOTE_LIMIT / 4) + 1;
  const isLong = Math.max(before.length, after.length) > QUOTE_LIMIT && start > 0;
  return [before, after].map((text) => (isLong ? `…${text.slice(start)}` : text));
}

export function replace(node: Span, text: string, cost: number): Edit {
  return changeIn(node, cost, put(node, text));
}

/** Enough of the code around a name or a number for a reader to find it. */
export function contextOf(node: Node): Node {
  const { parent } = node;
  if (!parent || parent.text.includes('\n') || parent.text.length > 60) return node;
  if (parent.kind === 'if' || parent.kind === 'loop') return node;
  return ['unary', 'field'].includes(parent.kind) ? contextOf(parent) : parent;
}

/** The node's text, in parentheses if an operator next to it could split it. */
export function asOperand({ kind, text }: Node): string {
  return ['binary', 'conditional', 'assignment'].includes(kind) ? `(${text})` : text;
}

/** Joins a further term to a condition by `op`. */
export function addTerm(condition: Node, op: string, term: string, at: 'start' | 'end'): Edit {
  const isLooser =
    condition.kind === 'conditional' || (isLogical(condition) && condition.op !== op);
  const old = isLooser ? `(${condition.text})` : condition.text;
  const added = at === 'start' ? `${term} ${op}` : `${op} ${term}`;
  return {
    changes: [put(condition, at === 'start' ? `${added} ${old}` : `${old} ${added}`)],
    cost: 3,
    description: `add ${quoted(added)} to the ${at} of the condition`,
  };
}

/** ` + 1`, or `+1` in code that writes `n-1`. */
export function plusOne({ code }: Source, sign: string): string {
  return /\w[-+]1/.test(code) && !/\w [-+] 1/.test(code) ? `${sign}1` : ` ${sign} 1`;
}

function lineStart({ code }: Source, offset: number): number {
  return code.slice(0, offset).lastIndexOf('\n') + 1;
}

function lineEnd({ code }: Source, offset: number): number {
  return `${code}\n`.indexOf('\n', offset);
}

export function indentOf(source: Source, { from }: Span): string {
  return /^\s*/.exec(source.code.slice(lineStart(source, from), from))?.[0] ?? '';
}

function startsLine(source: Source, node: Span): boolean {
  return lineStart(source, node.from) + indentOf(source, node).length === node.from;
}

/** Whether only a comment shares the statement's lines. */
function standsAlone(source: Source, statement: Node): boolean {
  const rest = source.code.slice(statement.to, lineEnd(source, statement.to));
  const isInBlock = statement.parent?.kind === 'block';
  return isInBlock && startsLine(source, statement) && /^\s*($|#|\/\/)/.test(rest);
}

function indentUnit(source: Source): string {
  const [first] = source.entryBody;
  const outer = source.entry ? indentOf(source, source.entry).length : 0;
  return (first && indentOf(source, first).slice(outer)) || '    ';
}

/** Indents lines, and drops their semicolons and the space after `if` if the code does without. */
function styled(source: Source, lines: string[], indent: string): string[] {
  const hasSemicolons = source.table.hasBraces && /;\s*$/m.test(source.code);
  const isTight = /\bif\(/.test(source.code) && !/\b(if|for) \(/.test(source.code);
  const unit = indentUnit(source);
  return lines.map((line) => {
    const spaced = isTight ? line.replace(/^(\t*(?:if|for)) \(/, '$1(') : line;
    const text = spaced.replace(/^\t+/, (tabs) => unit.repeat(tabs.length));
    return text && indent + (hasSemicolons ? text : text.replace(/;$/, ''));
  });
}

/** A statement's lines without its indentation, to be written elsewhere. */
export function linesOf(source: Source, statement: Span): string[] {
  const indent = indentOf(source, statement);
  return statement.text
    .split('\n')
    .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
}

/** Writes lines in place of one statement, or of several in a row. */
export function replaceStatements(source: Source, old: Node[], lines: string[]): TextChange {
  const [first] = old;
  const span = { from: first.from, to: (old.at(-1) ?? first).to };
  const indent = indentOf(source, first);
  const isBare = first.parent?.kind !== 'block';
  if (!isBare && startsLine(source, first)) {
    return put(span, styled(source, lines, indent).join('\n').slice(indent.length));
  }
  if (!isBare && source.table.hasBraces) return put(span, lines.join(' '));
  // The body has no braces, or shares a line with its `if`, and must become a block.
  const outer = indentOf(source, first.parent ?? first);
  const body = styled(source, lines, outer + indentUnit(source)).join('\n');
  const from = source.code.slice(0, first.from).trimEnd().length;
  if (!source.table.hasBraces) return put({ ...span, from }, `\n${body}`);
  const opening = /\)\s*\n\s*\{/.test(source.code) ? `\n${outer}{` : ' {';
  return put({ ...span, from }, `${opening}\n${body}\n${outer}}`);
}

export function insertBefore(source: Source, statement: Node, lines: string[]): TextChange {
  if (!standsAlone(source, statement)) {
    return replaceStatements(source, [statement], [...lines, ...linesOf(source, statement)]);
  }
  const text = styled(source, lines, indentOf(source, statement)).join('\n');
  return insertAt(lineStart(source, statement.from), `${text}\n`);
}

export function insertAfter(source: Source, statement: Node, lines: string[]): TextChange {
  if (!standsAlone(source, statement)) {
    return replaceStatements(source, [statement], [...linesOf(source, statement), ...lines]);
  }
  const text = styled(source, lines, indentOf(source, statement)).join('\n');
  const end = lineEnd(source, statement.to);
  return end < source.code.length ? insertAt(end + 1, `${text}\n`) : insertAt(end, `\n${text}`);
}

/** Whether the statement can go without leaving an empty block. */
export function isRemovable(statement: Node): boolean {
  return isStatement(statement) && statement.parent?.kind === 'block'
    ? statement.parent.parts.length > 1
    : false;
}

export function remove(source: Source, statement: Node): TextChange {
  if (!standsAlone(source, statement)) return put(statement, '');
  const to = Math.min(lineEnd(source, statement.to) + 1, source.code.length);
  return put({ from: lineStart(source, statement.from), to }, '');
}

/** An edit that adds lines before or after a statement. */
export function addLines(
  source: Source,
  side: 'before' | 'after',
  statement: Node,
  lines: string[],
  cost: number,
): Edit {
  return {
    changes: [(side === 'before' ? insertBefore : insertAfter)(source, statement, lines)],
    cost,
    description: `add ${quoted(lines.join(' '))} ${side} ${headOf(statement)}`,
  };
}

/** Names a statement in a sentence: a simple one by its text, a compound one by its kind. */
export function headOf(statement: Node): string {
  if (statement.kind === 'loop') return `the \`${statement.op}\` loop`;
  if (statement.kind === 'if') return `the test of ${quoted(statement.parts[0].text)}`;
  return quoted(bodyOf(statement).length > 0 ? statement.text.split('\n')[0] : statement.text);
}
