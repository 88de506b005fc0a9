// The wrong variable: a sibling, a misspelling, the old cell for the new, two that are swapped.

import { fieldValueOf, pairsOf, pushes, tableCellOf, withCell } from '../syntax/roles.ts';
import type { Source } from '../syntax/source.ts';
import {
  adjacent,
  ancestorsOf,
  bodyOf,
  enclosing,
  isLogical,
  isStatement,
  type Node,
  statementOf,
} from '../syntax/tree.ts';
import { typeOf, typeOfName } from '../syntax/types.ts';
import { addLines, changeIn, contextOf, type Edit, put, replace, swap } from '../syntax/writing.ts';

export function* names(source: Source): Iterable<Edit> {
  yield* siblings(source);
  yield* properties(source);
  yield* (source.table.typing ? shadows : scopes)(source);
  yield* otherCells(source);
  yield* swaps(source);
}

function* siblings(source: Source): Iterable<Edit> {
  const defined = new Set(source.definitions.map(({ text }) => text));
  const collections = new Set([...defined].filter((text) => source.isCollection(text)));
  const related = relatedNames(source);
  // A variable that is never read is likely to be the one that was meant.
  const uses = source.all('name').filter((name) => !source.definitions.includes(name));
  const isUnused = (name: string) => !uses.some(({ text }) => text === name);
  for (const node of source.all('name')) {
    const { text, parent } = node;
    const isDefinition = source.definitions.includes(node);
    const isCalled = parent?.kind === 'call' && parent.parts[0] === node;
    if (isCalled || parent?.kind === 'function' || parent?.kind === 'class') continue;
    if (text === source.table.self || (isDefinition && parent?.kind !== 'assignment')) continue;
    const visible = source.namesAt(node);
    for (const other of visible.filter((one) => one !== text && one !== source.table.self)) {
      const to = (cost: number) => changeIn(contextOf(node), cost, put(node, other));
      if (source.table.typing && typeOf(source, node) !== typeOfName(source, other, node)) continue;
      if (!defined.has(text) && areAlike(text, other)) yield to(1);
      else if (!defined.has(text) && /^[a-z]\w?$/i.test(text)) yield to(2);
      else if (!defined.has(text) || collections.has(text) !== collections.has(other)) continue;
      else if (isDefinition) yield to(areAlike(text, other) ? 5 : 8);
      else if (related.has(`${text} ${other}`)) yield to(isUnused(other) ? 1.5 : 4);
      else yield to((collections.has(text) ? 5 : 7) - (isUnused(other) ? 3 : 0));
    }
  }
}

/** Pairs of names that are defined side by side, or are the rows or the columns of two cells. */
function relatedNames(source: Source): Set<string> {
  const cells = pairsOf(source);
  const groups = [
    ...adjacent(source.definitions.map(({ text }) => text)),
    ...cells,
    cells.map(([row]) => row),
    cells.map(([, col]) => col),
    // In `nr = r + dr`, each may be written for the other.
    ...source.bindings.map(({ target, value }) => [target.text, value.parts[0]?.text]),
  ];
  return new Set(groups.flatMap((group) => group.flatMap((a) => group.map((b) => `${a} ${b}`))));
}

/** Whether two words differ by case, or by a letter or two at one place. */
function areAlike(one: string, other: string): boolean {
  const [a, b] = [one, other].map((word) => [...word.toLowerCase()]);
  const shared = (x: string[], y: string[]) =>
    [...x, ' '].findIndex((letter, at) => letter !== y[at]);
  const same = shared(a, b) + shared(a.toReversed(), b.toReversed());
  const longest = Math.max(a.length, b.length);
  return same >= Math.max(longest - 2, longest / 2);
}

function* properties(source: Source): Iterable<Edit> {
  const members = source.all('member').filter(({ parts }) => parts.length === 2);
  const isMethod = (node: Node) => node.parent?.kind === 'call' && node.follows === '';
  for (const node of members) {
    const [object, property] = node.parts;
    const others = members
      .filter((one) => isMethod(one) === isMethod(node) && one.parts[1].text !== property.text)
      .filter(({ parts }) =>
        parts[0].text === object.text ? !isMethod(node) : areAlike(parts[1].text, property.text),
      );
    for (const text of new Set(others.map(({ parts }) => parts[1].text))) {
      yield changeIn(node, 4.5, put(property, text));
    }
    if (/^len[gth]{2,3}$/.test(property.text)) yield changeIn(node, 1, put(property, 'length'));
  }
}

/** A name that lacks its `self.`, or that an inner function must declare before it assigns. */
function* scopes(source: Source): Iterable<Edit> {
  const { self, reachOut } = source.table;
  for (const node of source.all('name')) {
    const member = `${self}.${node.text}`;
    const isOwn =
      source.all('member').some(({ text }) => text === member) ||
      source.bindings.some(
        ({ target }) =>
          target.text === node.text && enclosing(target, 'class') && !enclosing(target, 'function'),
      );
    const owner = enclosing(node, 'function');
    if (isOwn && owner) yield { ...replace(node, member, 3), pattern: member };
    const [first] = owner ? bodyOf(owner) : [];
    const isOuter =
      owner &&
      node.parent?.kind === 'assignment' &&
      node.follows === '' &&
      source.namesAt(owner).includes(node.text);
    if (reachOut && first && isOuter)
      yield addLines(source, 'before', first, [reachOut(node.text)], 2);
  }
}

/** A declaration where an assignment is meant, which hides the variable that other code reads. */
function* shadows(source: Source): Iterable<Edit> {
  for (const declaration of source.all('declaration').filter(isStatement)) {
    const names = declaration.parts.filter(({ type }) => type);
    const isHiding = ({ text }: Node) => source.definitionOf(text, declaration) !== undefined;
    const owner = enclosing(declaration, 'function');
    if (
      !owner ||
      names.length === 0 ||
      !names.every((name) => isHiding(name) && source.valueOf(name))
    )
      continue;
    const assignments = names.map((name) => `${name.text} = ${source.valueOf(name)?.text};`);
    yield replace(declaration, assignments.join(' '), 1);
  }
}

/** Uses another cell throughout an index, a tuple, a call or a condition. */
function* otherCells(source: Source): Iterable<Edit> {
  const cells = pairsOf(source);
  for (const node of source.all('index', 'list', 'call', 'string', 'binary')) {
    if (
      node.text.includes('\n') ||
      (node.kind === 'binary' && !isLogical(node) && node.op !== '+')
    ) {
      continue;
    }
    for (const from of cells) {
      if (node.parts.some((part) => withCell(part, from, from) || part.type)) continue;
      for (const to of cells.filter((cell) => cell !== from)) {
        const text = withCell(node, from, to);
        if (text && source.canUse(text, statementOf(node).parts.at(-1) ?? node)) {
          yield { ...replace(node, text, isLogical(node) ? 3.2 : 2.5), mends: 'slow' };
        }
      }
    }
  }
}

function* swaps(source: Source): Iterable<Edit> {
  for (const node of source.nodes) {
    const cell = tableCellOf(node);
    if (cell) {
      yield {
        ...changeIn(node, 2.5, ...swap(cell.row, cell.col)),
        pattern: `swap ${cell.table}`,
        mends: 'slow',
      };
    }
    const isInTable = ancestorsOf(node).some(
      ({ kind, parts }) => kind === 'list' && parts.length > 3,
    );
    if (!['list', 'call', 'assignment', 'parameters', 'loop'].includes(node.kind) || isInTable) {
      continue;
    }
    const items = node.parts.length > 6 ? [] : adjacent(node.parts);
    const listed = items.filter(([, second]) => second.follows === ',');
    const context = node.kind === 'loop' ? undefined : node;
    for (const [first, second] of listed) {
      const text = source.code.slice(first.from, second.to);
      const span = context ?? { from: first.from, to: second.to, text };
      const isReversed = pairsOf(source).some((one) => `${one}` === `${second.text},${first.text}`);
      const swapped = swap(fieldValueOf(first), fieldValueOf(second));
      yield changeIn(span, isReversed ? 1.5 : 3.5, ...swapped);
    }
    if (listed.length === 2 && context) {
      const [[a, b], [, c]] = listed;
      // An entry is often pushed in another order than it is read.
      const cost = pushes(source).includes(statementOf(node)) ? 2 : 4;
      yield changeIn(context, cost, put(a, c.text), put(b, a.text), put(c, b.text));
      yield changeIn(context, cost, put(a, b.text), put(b, c.text), put(c, a.text));
    }
  }
}
