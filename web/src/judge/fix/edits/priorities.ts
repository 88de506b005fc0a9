// The order of a heap: an estimate that is too high, or a priority that leaves out the distance.

import { cellsOf, counters, lastCellAt, pops } from '../syntax/roles.ts';
import type { Source } from '../syntax/source.ts';
import {
  calleeOf,
  enclosing,
  isComparison,
  type Node,
  nodesIn,
  statementOf,
} from '../syntax/tree.ts';
import { changeIn, contextOf, type Edit, insertAt, put, replace, swap } from '../syntax/writing.ts';

export function* priorities(source: Source): Iterable<Edit> {
  const { table } = source;
  const isDistance = (node: Node) =>
    ['abs', 'hypot'].includes(calleeOf(node)) || node.kind === 'group';
  for (const node of source
    .all('binary')
    .filter(({ op, parts }) => op === '+' && parts.length === 2)) {
    const [left, right] = node.parts;
    // In `cost + abs(a) + abs(b)`, the first distance is the last term on the left.
    const first = left.op === '+' && left.kind === 'binary' ? left.parts[1] : left;
    if (isDistance(first) && isDistance(right)) {
      const [a, b] = [first, right].map((one) => (one.kind === 'group' ? one.parts[0] : one).text);
      const edit = changeIn(node, 1.5, put({ from: first.from, to: right.to }, table.max(a, b)));
      yield { ...edit, pattern: 'estimate' };
    }
  }
  for (const node of source.all('call').filter((one) => /^(hypot|sqrt)$/.test(calleeOf(one)))) {
    const [, a, b] = node.parts;
    yield b ? replace(node, table.max(a.text, b.text), 2) : replace(node, '1', 4);
  }
  for (const node of source.all('binary').filter(({ op }) => op === '*')) {
    const kept = node.parts.filter(({ kind }) => kind !== 'number');
    if (kept.length === 1) yield replace(node, kept[0].text, 4);
  }
  yield* missingImprovement(source);
  if (!/heap|sort|priority|\bset *</i.test(source.code)) return;
  yield* comparators(source);
  yield* spelledOutEstimates(source);
  yield* missingCost(source);
  yield* distanceFirst(source);
}

/** A sum such as `cost + 2 * last - r - c`, whose later terms add up both distances. */
function* spelledOutEstimates(source: Source): Iterable<Edit> {
  const { grid, table, problem } = source;
  if (!grid || !problem.corners) return;
  const isSum = (node?: Node) => node?.kind === 'binary' && /^[-+]$/.test(node.op);
  const termsIn = (node: Node): Node[] =>
    isSum(node) ? [...termsIn(node.parts[0]), node.parts[1]] : [node];
  const parameters = source
    .all('parameters')
    .map(({ parts }) => parts.slice(-2).map(({ text }) => text));
  const cells = [...cellsOf(source), ...parameters].filter(({ length }) => length === 2);
  for (const sum of source.nodes.filter((node) => isSum(node) && !isSum(node.parent))) {
    const terms = termsIn(sum);
    const mentions = (name: string) => nodesIn(sum).some(({ text }) => text === name);
    for (const cell of terms.length > 2 ? cells.filter((one) => one.every(mentions)) : []) {
      const [rows, cols] = lastCellAt(source, sum, grid).map(
        (last, axis) => `${last} - ${cell[axis]}`,
      );
      for (const { from } of terms.slice(0, 3).filter(({ follows }) => follows !== '-')) {
        yield changeIn(sum, 1.8, put({ from, to: sum.to }, table.max(rows, cols)));
      }
    }
  }
}

function* missingCost(source: Source): Iterable<Edit> {
  const costs = source
    .all('binary')
    .filter(({ op, parts }) => op === '+' && parts[1]?.text === '1');
  const named = source.bindings
    .filter(({ value }) => costs.includes(value))
    .map(({ target }) => target);
  const estimates = source
    .all('call')
    .filter(
      ({ parent, follows }) =>
        follows === '=' || /^(list|field|function)$/.test(parent?.kind ?? ''),
    );
  for (const estimate of estimates) {
    for (const text of new Set([
      ...[...named, ...costs].map((one) => one.text),
      ...counters(source),
    ])) {
      if (!source.canUse(text, estimate)) continue;
      yield changeIn(contextOf(estimate), 3, insertAt(estimate.from, `${text} + `));
    }
  }
}

/** `a[0] - b[0]` or `f > other.f`: an order that is reversed, or is by the wrong part of an entry. */
function* comparators(source: Source): Iterable<Edit> {
  const partOf = (node: Node) => (node.parts.length === 2 ? node.parts[1] : node);
  const entryParts = source
    .all('index', 'member')
    .filter(({ parts }) => parts.length === 2)
    .map(partOf);
  for (const node of source.all('binary', 'call')) {
    const sides = node.parts.slice(-2);
    const [left, right] = sides.map(partOf);
    const isOrder = /^([-<>]|[<>]=)$/.test(node.op) || calleeOf(node) === 'compare';
    if (!isOrder || !right || left.text !== right.text || !/number|property/.test(right.kind))
      continue;
    if (enclosing(node, 'function') === source.entry) continue;
    yield changeIn(
      node,
      0.8,
      ...(isComparison(node)
        ? [put(node.tokens[0], node.op[0] === '<' ? '>' : '<')]
        : swap(sides[0], sides[1])),
    );
    const isField = ({ kind, parent }: Node) =>
      kind === right.kind && !(parent?.parent?.kind === 'call' && parent.follows === '');
    for (const text of new Set(entryParts.filter(isField).map((one) => one.text))) {
      yield changeIn(node, 0.9, put(left, text), put(right, text));
    }
  }
}

/** With a heap, or with k to spend, the first distance that a cell is given need not be its best. */
function* missingImprovement(source: Source): Iterable<Edit> {
  for (const { target, value } of source.bindings.filter(({ target }) => target.kind === 'index')) {
    for (const test of source.nodes.filter(isComparison)) {
      if (test.parts[0].text !== target.text || value.kind === 'number') continue;
      if (!/^[=!]/.test(test.op) || value.kind === 'string' || value.kind === 'constant') continue;
      const [less, more] = test.op.startsWith('=') ? ['<', '>'] : ['>=', '<='];
      yield replace(test, `${value.text} ${less} ${target.text}`, 2.5);
      if (source.extra('number')) yield replace(test, `${value.text} ${more} ${target.text}`, 2.5);
    }
  }
}

/** A heap of tuples is ordered by their first items. */
function* distanceFirst(source: Source): Iterable<Edit> {
  const unpacked = pops(source).map((pop) =>
    nodesIn(pop).filter((one) => source.definitions.includes(one)),
  );
  for (const names of unpacked.filter(({ length }) => length > 1)) {
    const tuples = source
      .all('list')
      .filter((one) => one.parts.length === names.length && one.parts[0] !== names[0])
      .filter((one) => /heap|push|\[[([]/i.test(statementOf(one).text))
      .filter(({ parent }) => parent?.kind === 'call' || parent?.parts.length === 1);
    const changes = [names, ...tuples.map(({ parts }) => parts)].flatMap((items) =>
      items.map((item, index) => put(item, items.at(index - 1)?.text ?? '')),
    );
    const description = `put \`${names.at(-1)?.text}\` first in each entry, so that it decides the order`;
    yield { changes, cost: 2.5, description };
  }
}
