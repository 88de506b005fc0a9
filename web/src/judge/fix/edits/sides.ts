// The number of rows where the number of columns is meant, and the other way round.

import { pairsOf, sidesAt } from '../syntax/roles.ts';
import { type Source, squeezed } from '../syntax/source.ts';
import {
  calleeOf,
  contains,
  isComparison,
  isCondition,
  isStatement,
  type Node,
  nodesIn,
} from '../syntax/tree.ts';
import { changeIn, contextOf, type Edit, put, quoted, replace, swap } from '../syntax/writing.ts';

export function* sides(source: Source): Iterable<Edit> {
  const { grid, entryBody, table, problem } = source;
  const end = entryBody.at(-1);
  if (!grid || !end) return;
  yield* decodings(source);
  if (problem.problem.isSquare) return;
  const lengths = [grid, `${grid}[0]`].map(table.length);
  const names = sidesAt(source, end, grid);
  const isSet = (node: Node) => source.bindings.some(({ target }) => target === node);
  const usesOf = (texts: string[]) =>
    texts.map((text) =>
      source.nodes.filter(
        (node) =>
          squeezed(node.text) === squeezed(text) && node.kind !== 'property' && !isSet(node),
      ),
    );
  const wholes = source.nodes.filter(
    (node) =>
      isCondition(node) ||
      (isStatement(node) && !node.text.includes('\n') && !/^(if|loop)$/.test(node.kind)),
  );

  for (const texts of new Map([lengths, names].map((both) => [`${both}`, both])).values()) {
    const uses = usesOf(texts);
    const flips = uses.flatMap((nodes, axis) =>
      nodes.map((node) => ({ node, axis, change: put(node, texts[1 - axis]) })),
    );
    for (const { node, change } of flips) {
      yield changeIn(contextOf(node), isWrongSide(source, node, names) ? 1.2 : 3.5, change);
    }
    for (const whole of wholes) {
      const inside = flips.filter(({ node }) => contains(whole, node));
      const groups = [inside, ...[0, 1].map((side) => inside.filter(({ axis }) => axis === side))];
      for (const group of groups.filter(({ length }) => length > 1)) {
        const isWrong = group.every(({ node }) => isWrongSide(source, node, names));
        const cost = isWrong ? 1 : group === inside && makesTable(source, whole) ? 1.5 : 2.5;
        yield changeIn(whole, cost, ...group.map(({ change }) => change));
      }
    }
  }

  // Code that takes the grid to be square has one name for both.
  const wrong = usesOf(names)[0].filter((node) => isWrongSide(source, node, names));
  const inner = source
    .all('call')
    .filter((call) => call.parts[1]?.text === names[0] && call.parent?.kind === 'call');
  const widths = [...wrong, ...inner.map(({ parts }) => parts[1])];
  yield {
    changes: widths.map((node) => put(node, names[1])),
    cost: 2,
    description: `use ${quoted(names[1])} in place of ${quoted(names[0])} wherever the number of columns is meant`,
  };
  // No distance is as large as the two sides together, but it can be larger than either.
  for (const { value } of problem.fillsGrid ? source.bindings : []) {
    const isOfSides = nodesIn(value).some(({ text }) => names.includes(text));
    if (isOfSides && (value.kind === 'name' || /^(min|max)$/.test(calleeOf(value)))) {
      yield replace(value, names.join(' + '), 3);
    }
  }
}

function makesTable(source: Source, statement: Node): boolean {
  return source.definitions.some(
    (one) => contains(statement, one) && source.isCollection(one.text),
  );
}

/** Whether this side is compared with, or indexes, a coordinate of the other axis. */
function isWrongSide(source: Source, side: Node, names: string[]): boolean {
  const limit = side.parent?.op === '-' ? side.parent : side;
  const { parent } = limit;
  const axis = names.indexOf(side.text);
  if (!parent || axis < 0) return false;
  if (parent.kind === 'index') return Number(parent.parts[0].kind === 'index') !== axis;
  const other = isComparison(parent) ? parent.parts.find((one) => one !== limit) : undefined;
  const coordinate = other && isComparison(other) ? other.parts[1] : other;
  const cells = pairsOf(source).filter((cell) => coordinate && cell.includes(coordinate.text));
  return cells.length > 0 && cells.every((cell) => cell[axis] !== coordinate?.text);
}

/** The row of a numbered cell is the quotient, and its column is the remainder. */
function* decodings(source: Source): Iterable<Edit> {
  const divisions = source.all('binary').filter(({ op }) => /^(\/\/?|%)$/.test(op));
  for (const [index, first] of divisions.entries()) {
    const second = divisions[index + 1];
    if (first.op !== '%' || !second || second.op === '%') continue;
    const description = `swap ${quoted(first.text)} and ${quoted(second.text)}`;
    yield { changes: swap(first, second), cost: 1.5, description };
  }
}
