// The wrong operator: a comparison, `and` for `or`, a sign, a missing `not`.

import type { Source } from '../syntax/source.ts';
import {
  adjacent,
  isComparison,
  isCondition,
  isLogical,
  isNegation,
  isStatement,
  type Node,
  termsOf,
} from '../syntax/tree.ts';
import {
  asOperand,
  changeIn,
  type Edit,
  mending,
  plusOne,
  put,
  replace,
  swap,
} from '../syntax/writing.ts';

/** Each operator with those that may have been meant, the likeliest first. */
function alternatives({ table: { and, or, equal, unequal } }: Source): Record<string, string[]> {
  return {
    '<': ['<=', '>', '>=', unequal],
    '<=': ['<', '>=', '>', equal],
    '>': ['>=', '<', '<=', unequal],
    '>=': ['>', '<=', '<', equal],
    '==': ['!=', '>=', '<=', '>'],
    '===': ['!==', '>=', '<=', '>', '=='],
    '!=': ['==', '<', '>'],
    '!==': ['===', '<', '>', '!='],
    is: [equal, 'is not'],
    'is not': [unequal, 'is'],
    in: ['not in'],
    'not in': ['in'],
    and: [or],
    or: [and],
    '&&': [or],
    '||': [and],
    '&': [and, '|', '-'],
    '|': [or, '&'],
    '??': [or],
    '+': ['-', '*'],
    '-': ['+'],
    '*': ['+', '**'],
    '**': ['*'],
    '^': ['**'],
    '<<': ['>>'],
    '>>': ['<<'],
    '/': ['%'],
    '//': ['%'],
    '+=': ['-=', '='],
    '-=': ['+='],
    '|=': ['-=', '='],
    '++': ['--'],
    '--': ['++'],
  };
}

export function* operators(source: Source): Iterable<Edit> {
  const meant = alternatives(source);
  for (const node of source.all('binary', 'assignment', 'unary')) {
    if (node.kind === 'unary' && node.op.length === 1) continue;
    const ops = meant[node.op]?.filter((op) => op !== '**' || !source.table.typing) ?? [];
    for (const [rank, op] of ops.entries()) {
      const edit = withOperator(node, op, costOf(node) + 2 * Math.min(rank, 2));
      // A tie that counts as an improvement queues a cell again.
      yield mending(rank === 0 && /^[<>]/.test(op) ? 'slow' : undefined, edit);
    }
  }
  for (const node of source.all('binary')) yield* binaryEdits(source, node);
  for (const node of source.all('assignment')) {
    if (node.op !== '=') continue;
    if (isTested(node)) yield withOperator(node, source.table.equal, 0.5);
    else if (/^\+?1$/.test(node.parts[1]?.text) && node.parts[0].kind === 'name') {
      yield changeIn(node, 4, put({ from: node.tokens[0].from, to: node.to }, '+= 1'));
    }
  }
  for (const node of source.nodes) yield* unaryEdits(source, node);
}

function costOf(node: Node): number {
  // To change one operator of a longer chain makes a mixture that is seldom meant.
  if (isLogical(node)) return node.parent?.op === node.op || termsOf(node).length > 2 ? 3.5 : 1.5;
  if (/^[=!]=/.test(node.op)) return 2.5;
  return isComparison(node) || node.op === '^' ? 1.5 : 3;
}

function withOperator(node: Node, op: string, cost: number): Edit {
  const { tokens } = node;
  const span = { from: tokens[0].from, to: tokens[node.op.split(' ').length - 1].to };
  const edit = changeIn(node, cost, put(span, op));
  return node.text.length > 60
    ? { ...edit, description: `change \`${node.op}\` to \`${op}\` after \`${lastTerm(node)}\`` }
    : edit;
}

function lastTerm({ parts: [left] }: Node): string {
  return isLogical(left) ? left.parts[1].text : left.text;
}

function isTested(node: Node): boolean {
  return (
    isCondition(node) || (!!node.parent && (isLogical(node.parent) || isNegation(node.parent)))
  );
}

function* binaryEdits({ table }: Source, node: Node): Iterable<Edit> {
  const { op, parent, parts } = node;
  const [left, right] = parts;
  if (!right || !parent) return;
  if (/^===?$/.test(op) && parent.kind === 'expression' && isStatement(parent)) {
    yield mending('slow', withOperator(node, '=', 0.1));
  }
  if (op === '%' || (op === '/' && !table.typing)) {
    yield replace(node, table.floorDivide(left.text, right.text), op === '/' ? 1 : 5);
  }
  if (op === '+' && right.kind !== 'number') yield replace(node, left.text, 6.5);
  if (op === '-' && right.kind !== 'number') yield changeIn(node, 3, ...swap(left, right));
  if (!isLogical(node) || parent.op === op) return;
  const terms = termsOf(node);
  const other = op === table.and ? table.or : table.and;
  if (terms.length > 2) {
    const all = terms.slice(1).flatMap((term) => term.parent?.tokens ?? []);
    const edit = changeIn(node, 2, ...all.map((token) => put(token, other)));
    yield { ...edit, description: `change each \`${op}\` to \`${other}\`` };
  }
  // Two terms of a chain may have been meant as one: `a and (b or c)`.
  for (const [first, second] of terms.length > 2 ? adjacent(terms) : []) {
    if (first.op !== second.op || !/^[=!]=/.test(first.op)) continue;
    const both = { from: first.from, to: second.to };
    yield changeIn(node, 3, put(both, `(${first.text} ${other} ${second.text})`));
  }
  // `a or b and c` may have meant `(a or b) and c`, and `a and b or c` may have meant `a and (b or c)`.
  if (op === table.or && right.op === table.and) {
    const [first, ...rest] = termsOf(right).map(({ text }) => text);
    yield replace(node, [`(${left.text} ${op} ${first})`, ...rest].join(` ${other} `), 3);
  }
  if (op === table.or && left.op === table.and) {
    const [rest, last] = left.parts;
    yield replace(node, `${rest.text} ${other} (${last.text} ${op} ${right.text})`, 3);
  }
}

function* unaryEdits(source: Source, node: Node): Iterable<Edit> {
  const { table } = source;
  const [operand] = node.parts;
  if (isNegation(node) && operand) {
    yield replace(node, operand.text, 2.5);
    if (node.parent && isComparison(node.parent)) return;
  } else if (isTested(node) && node.kind !== 'binary') {
    yield replace(node, table.not(asOperand(node)), 3);
  }
  if (isTested(node) && ['name', 'index', 'member', 'call'].includes(node.kind)) {
    const sizeTests = source.isCollection(node.text) ? table.hasItems(node.text) : [];
    for (const test of [...sizeTests, ...table.isPresent(node.text)]) {
      const isNegated = node.parent !== undefined && isNegation(node.parent);
      yield replace(node, isNegated ? `(${test})` : test, node.kind === 'name' ? 2 : 4);
    }
  }
  // `d += w` inside a sum changes `d` for the next neighbour too.
  if (node.kind === 'assignment' && /^[-+]=$/.test(node.op) && !isStatement(node)) {
    const isValue = node.parent?.kind !== 'expression' && node.parent?.kind !== 'header';
    if (isValue) yield withOperator(node, node.op[0], 1.5);
  }
  const step = node.kind === 'unary' ? node.op : '';
  const isUsed = node.parent?.kind !== 'expression' && node.parent?.kind !== 'header';
  if (/^(\+\+|--)$/.test(step) && isUsed && !isStatement(node)) {
    yield replace(node, operand.text + plusOne(source, step[0]), 1.5);
    yield replace(node, node.from < operand.from ? operand.text + step : step + operand.text, 2.5);
  }
}
