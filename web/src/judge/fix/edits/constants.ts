// The wrong number, and a `+ 1` too many or too few.

import { sidesAt } from '../syntax/roles.ts';
import type { Source } from '../syntax/source.ts';
import {
  calleeOf,
  enclosing,
  integerOf,
  isAllocation,
  isComparison,
  type Node,
} from '../syntax/tree.ts';
import { typeOf } from '../syntax/types.ts';
import {
  changeIn,
  contextOf,
  type Edit,
  insertAt,
  mending,
  plusOne,
  put,
} from '../syntax/writing.ts';

export function* constants(source: Source): Iterable<Edit> {
  const { table } = source;
  for (const node of source.nodes) {
    const to = (text: string | number, cost: number) =>
      changeIn(contextOf(node), cost, put(node, String(text)));
    const value = integerOf(node);
    const isWhole = node.kind === 'number' || node.kind === 'unary';
    if (value !== undefined && isWhole && node.parent?.kind !== 'unary') {
      for (const [text, cost] of numbersFor(source, node, value)) {
        // A large number, such as the width in a key, usually means the same wherever it stands.
        const place = value > 2 ? '' : placeOf(node);
        const isCount =
          Math.abs(Number(text) - value) === 1 &&
          cost <= 2 &&
          node.parent?.kind !== 'binary' &&
          node.parent?.kind !== 'index';
        yield {
          ...to(text, cost),
          pattern: `${place} ${value} ${text}`,
          mends: isCount ? 'off-by-one' : undefined,
        };
      }
    }
    if (node.text === table.true && node.kind === 'constant') yield to(table.false, 2.5);
    if (node.text === table.false && node.kind === 'constant') yield to(table.true, 2.5);
    if (node.kind === 'string' && /^.-?\d+.$/.test(node.text)) yield to(node.text.slice(1, -1), 1);
    if (/^-(Infinity|inf|math\.inf)$/.test(node.text)) yield to(node.text.slice(1), 2);
    // To add to the largest integer overflows, and a smaller one may be too small.
    if (/^(INT_MAX|Integer\.MAX_VALUE|1e[1-4])$/.test(node.text) && node.parts.length !== 1) {
      const mends = node.kind === 'number' ? undefined : 'crash';
      yield { ...to(table.infinity, mends ? 1.2 : 2), pattern: 'infinity', mends };
    }
    if (node.follows === 'return' && value === undefined) {
      const isLast = node.parent === source.entryBody.at(-1);
      yield mending(
        'false-path',
        to(source.problem.noPath, node.kind === 'constant' ? 1.5 : isLast ? 3 : 5),
      );
    }
    yield* offByOne(source, node);
  }
}

function* numbersFor(
  source: Source,
  node: Node,
  value: number,
): Iterable<[string | number, number]> {
  const { parent, follows } = node;
  // A table of directions has many numbers, and is better mended as a whole.
  const isInTable = [parent, parent?.parent].some(
    (one) => one?.kind === 'list' && one.parts.length > 3,
  );
  const isSize = !!parent && isAllocation(parent) && parent.text.endsWith(']');
  const cost = isInTable ? 7 : isSize ? 4 : 2;
  const isOffset = parent?.kind === 'binary' && /^[-+]$/.test(follows);
  if (follows === 'return') yield [source.problem.noPath, 1.5];
  yield [value + 1, cost + (isOffset ? 1 : 0)];
  if (!isOffset || value > 1) yield [value - 1, cost + (value > 0 ? 0 : 1 - 2 * value)];
  if (!isOffset && value !== 0) yield [-value, cost + 2];
  if (isInTable) return;
  if (value > 2 && value < source.problem.moves.length) yield [source.problem.moves.length, 2];
  const isStored = follows === '=' || parent?.kind === 'call' || parent?.parts.length === 1;
  if (isStored && follows !== 'return' && !isSize) {
    yield [source.table.infinity, value > 9 ? 2 : 5.5];
  }
  // An entry of a queue has its parts at the first few positions.
  if (parent?.kind === 'index' && parent.parts[0].kind === 'name' && value <= 3) {
    yield [(value + 2) % 4, 5];
  }
  if (value <= 2) return;
  if (source.grid) yield [sidesAt(source, node, source.grid)[1], 3];
  if (value % 10 === 0) yield [value * 100, 4];
  if (isSize && value > 9) yield* [10, 100].map((times): [number, number] => [value * times, 4.5]);
  for (const { text } of source.all('number')) if (Number(text) > value) yield [text, 4];
}

function* offByOne(source: Source, node: Node): Iterable<Edit> {
  const { kind, op, parent, parts, follows } = node;
  if (!parent) return;
  const mends = follows === 'return' || parent.kind === 'conditional' ? 'off-by-one' : undefined;
  if (kind === 'binary' && /^[-+]$/.test(op) && parts[1]?.kind === 'number') {
    const edit = changeIn(contextOf(node), 2, put({ from: parts[0].to, to: node.to }, ''));
    yield { ...edit, pattern: `without ${op} ${parts[1].text}`, mends };
    return;
  }
  const isNumeric =
    ['name', 'index', 'member', 'call'].includes(kind) ||
    (kind === 'binary' && /^([-+*]|\*\*)$/.test(op));
  const isTarget = parent.kind === 'assignment' && follows !== '=';
  if (!isNumeric || isTarget || source.definitions.includes(node)) return;
  if (source.isCollection(node.text) || source.table.pops.includes(calleeOf(node))) return;
  if ((typeOf(source, node) ?? 'number') !== 'number' || isAllocation(node)) return;
  const cost = placeCost(node);
  if (cost === undefined) return;
  // The size of the grid is often written for its last index.
  const isSide =
    !!source.grid &&
    sidesAt(source, node, source.grid).includes(node.text) &&
    parent.kind !== 'call';
  // A table with an entry for each amount up to k has k + 1 of them.
  if (node.text === source.extra('number') && parent.kind !== 'list' && !enclosing(node, 'loop')) {
    yield changeIn(contextOf(node), 1.5, insertAt(node.to, plusOne(source, '+')));
  }
  for (const sign of '+-') {
    const change = insertAt(node.to, plusOne(source, sign));
    const edit = changeIn(contextOf(node), isSide && sign === '-' ? 2 : cost, change);
    yield { ...edit, pattern: `${placeOf(node)} ${sign} 1`, mends };
  }
}

function placeOf({ parent }: Node): string {
  return `${parent?.kind} ${parent?.op}`;
}

/** How unlikely it is that a value in this place is off by one. */
function placeCost({ parent, follows }: Node): number | undefined {
  if (follows === 'return' || parent?.kind === 'conditional') return 2.2;
  if (parent && isComparison(parent)) return follows === '' ? 5.5 : 3;
  if (follows === '=' || parent?.kind === 'list' || parent?.kind === 'field') return 3.5;
  if (follows === '' || parent?.kind === 'member') return undefined;
  if (parent?.kind === 'call') return isAllocation(parent) ? 3 : 4;
  return parent?.kind === 'index' ? 5 : undefined;
}
