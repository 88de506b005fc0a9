// Finds the pieces of a solution that are written as nearly every right one has them.

import { pairsOf, sidesAt } from './roles.ts';
import { type Source, squeezed } from './source.ts';
import {
  integerOf,
  isComparison,
  isCondition,
  isLogical,
  type Node,
  type Span,
  termsOf,
} from './tree.ts';

export function usualParts(source: Source): Span[] {
  const { grid, entryBody, table, problem } = source;
  const end = entryBody.at(-1);
  if (!grid || !end) return [];
  const sides = [...sidesAt(source, end, grid), ...[grid, `${grid}[0]`].map(table.length)].map(
    squeezed,
  );
  const coordinates = pairsOf(source).flat();
  const count = (text: string) => source.all('index').filter((one) => one.text === text).length;

  /** `&&` for a bound that holds inside the grid, and `||` for one that holds outside it. */
  const senseOf = (node: Node): string | undefined => {
    if (!isComparison(node) || !coordinates.includes(node.parts[0].text)) return undefined;
    const limit = squeezed(node.parts[1].text);
    const [inside, outside] =
      limit === '0' ? ['>=', '<'] : sides.includes(limit) ? ['<', '>='] : [];
    return node.op === inside ? table.and : node.op === outside ? table.or : undefined;
  };
  const isBound = (node: Node, op: string): boolean =>
    senseOf(node) === op || /^0<=\w+<\w+$/.test(squeezed(node.text));

  const isUsual = (node: Node): boolean => {
    const { kind, parent, parts } = node;
    const text = squeezed(node.text);
    if (sides.includes(text)) return kind !== 'name';
    if (parent && isLogical(parent) && isBound(node, parent.op)) return true;
    if (kind === 'binary' && sides.some((side) => text === `${side}-1`))
      return parent?.kind === 'index';
    if (kind === 'binary' && node.op === '+')
      return coordinates.includes(parts[0].text) && /^(index|name)$/.test(parts[1].kind);
    if (
      isComparison(node) &&
      node.op.startsWith('==') &&
      sides.some((side) => text.endsWith(`=${side}-1`))
    )
      return true;
    if (kind === 'index' && text.endsWith('[0][0]')) return true;
    // Code that reads `d[0]` as often as `d[1]` has most likely mixed up neither.
    if (kind === 'number' && parent?.kind === 'index' && Number(text) < 2) {
      const list = parent.parts[0].text;
      return count(`${list}[0]`) === count(`${list}[1]`) && parent.parts[1] === node;
    }
    if (parent?.kind === 'header') {
      const limit = isComparison(node) && node.op === '<' ? squeezed(parts[1].text) : '';
      // A loop over the steps to a neighbour starts at -1.
      if (/<=?[12];/.test(squeezed(parent.text))) return false;
      return /^(\w+=0;?|\w+\+\+|\+\+\w+)$/.test(text) || sides.includes(limit);
    }
    if (isCondition(node) && parent?.kind === 'loop')
      return /^!\w+\.(empty|isEmpty)\(\)$/.test(text);
    // The cells family tries each value that a cell can have.
    if (kind === 'number' && parent?.parts[0].text.startsWith(`${grid}[`))
      return /^[=!]=/.test(parent.op);
    return (
      node === end &&
      !problem.fillsGrid &&
      parts.length === 1 &&
      integerOf(parts[0]) === problem.noPath
    );
  };

  // The operator between two bounds of one sense.
  const joints = source.nodes
    .filter(
      (node) =>
        isLogical(node) &&
        termsOf(node)
          .slice(-2)
          .every((term) => isBound(term, node.op)),
    )
    .flatMap(({ tokens }) => tokens);
  return [...source.nodes.filter(isUsual), ...joints];
}
