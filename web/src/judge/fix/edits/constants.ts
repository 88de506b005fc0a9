// The wrong number, and a `+ 1` too many or too few.

import { sidesAt } from '../syntax/roles.ts';
import type { Source } from '../syntax/source.ts';
import { calleeOf, integerOf, isComparison, type Node } from '../syntax/tree.ts';
import { changeIn, contextOf, type Edit, insertAt, put } from '../syntax/writing.ts';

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
        yield { ...to(text, cost), pattern: `${place} ${value} ${text}` };
      }
    }
    if (node.text === table.true && node.kind === 'constant') yield to(table.false, 2.5);
    if (node.text === table.false && node.kind === 'constant') yield to(table.true, 2.5);
    if (node.kind === 'string' && /^.-?\d+.$/.test(node.text)) yield to(node.text.slice(1, -1), 1);
    if (/^-(Infinity|inf|math\.inf)$/.test(node.text)) yield to(node.text.slice(1), 2);
    if (node.follows === 'return' && value === undefined) {
      yield to(source.problem.noPath, node.kind === 'constant' ? 1.5 : 4);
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
  const cost = isInTable ? 7 : 2;
  const isOffset = parent?.kind === 'binary' && /^[-+]$/.test(follows);
  if (follows === 'return') yield [source.problem.noPath, 1.5];
  yield [value + 1, cost + (isOffset ? 1 : 0)];
  if (!isOffset || value > 1) yield [value - 1, cost + (value === 0 ? 1 : 0)];
  if (!isOffset && value !== 0) yield [-value, cost + 2];
  if (isInTable) return;
  if (value > 2 && value < source.problem.moves.length) yield [source.problem.moves.length, 2];
  const isStored = follows === '=' || parent?.kind === 'call' || parent?.parts.length === 1;
  if (isStored && follows !== 'return') yield [source.table.infinity, value > 9 ? 2 : 5.5];
  if (value <= 2) return;
  if (source.grid) yield [sidesAt(source, node, source.grid)[1], 3];
  if (value % 10 === 0) yield [value * 100, 4];
  for (const { text } of source.all('number')) if (Number(text) > value) yield [text, 4];
}

function* offByOne(source: Source, node: Node): Iterable<Edit> {
  const { kind, op, parent, parts, follows } = node;
  if (!parent) return;
  if (kind === 'binary' && /^[-+]$/.test(op) && parts[1]?.kind === 'number') {
    const edit = changeIn(contextOf(node), 2, put({ from: parts[0].to, to: node.to }, ''));
    yield { ...edit, pattern: `without ${op} ${parts[1].text}` };
    return;
  }
  const isNumeric =
    ['name', 'index', 'member', 'call'].includes(kind) ||
    (kind === 'binary' && /^([-+*]|\*\*)$/.test(op));
  const isTarget = parent.kind === 'assignment' && follows !== '=';
  if (!isNumeric || isTarget || source.definitions.includes(node)) return;
  if (source.isCollection(node.text) || source.table.pops.includes(calleeOf(node))) return;
  const cost = placeCost(node);
  if (cost === undefined) return;
  // The size of the grid is often written for its last index.
  const isSide =
    !!source.grid &&
    sidesAt(source, node, source.grid).includes(node.text) &&
    parent.kind !== 'call';
  // Code that writes `n-1` gets `n+1`.
  const gap = /\w[-+]1/.test(source.code) && !/\w [-+] 1/.test(source.code) ? '' : ' ';
  for (const sign of '+-') {
    const change = insertAt(node.to, `${gap}${sign}${gap}1`);
    const edit = changeIn(contextOf(node), isSide && sign === '-' ? 2 : cost, change);
    yield { ...edit, pattern: `${placeOf(node)} ${sign} 1` };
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
  if (parent?.kind === 'call') return 4;
  return parent?.kind === 'index' ? 5 : undefined;
}
