// Finds the pieces of a search by their form. A wrong guess only costs a candidate that fails.

import { type Source, squeezed } from './source.ts';
import {
  adjacent,
  ancestorsOf,
  calleeOf,
  enclosing,
  integerOf,
  type Node,
  nodesIn,
  statementOf,
} from './tree.ts';
import { rewritten } from './writing.ts';

/** How the code writes a cell: as a row and a column, or as one value. */
export type CellText = string[];

/** A use of `table[row][col]`. */
export interface TableCell {
  node: Node;
  table: string;
  row: Node;
  col: Node;
}

export function tableCellOf(node: Node): TableCell | undefined {
  const [inner, col] = node.parts;
  if (node.kind !== 'index' || inner.kind !== 'index' || !col || !inner.parts[1]) return undefined;
  return { node, table: inner.parts[0].text, row: inner.parts[1], col };
}

export function tableCells(source: Source): TableCell[] {
  return source.all('index').flatMap((node) => tableCellOf(node) ?? []);
}

/** The statements in a loop or a helper that put an entry in a queue, or recurse. */
export function pushes(source: Source): Node[] {
  const isPush = (node: Node) =>
    node.kind === 'call'
      ? source.table.pushes.includes(calleeOf(node))
      : node.op === '=' && /\+\+\]$/.test(node.parts[0].text);
  const isRepeated = (node: Node) =>
    enclosing(node, 'loop') !== undefined || enclosing(node, 'function') !== source.entry;
  const all = source.all('call', 'assignment').filter((node) => isPush(node) && isRepeated(node));
  // Of several in one block, the last is the likeliest to be the queue's.
  return [...new Map(all.map(statementOf).map((one) => [one.parent, one])).values()];
}

/** The statements in a loop that take an entry from a queue. */
export function pops(source: Source): Node[] {
  const taken = source.bindings.filter(
    ({ value }) =>
      enclosing(value, 'loop') &&
      (source.table.pops.includes(calleeOf(value)) || /^\w+\[\w+(\+\+)?\]$/.test(value.text)),
  );
  return [...new Set(taken.map(({ value }) => statementOf(value)))];
}

/** The values that the code adds 1 to. */
export function counters(source: Source): string[] {
  const counted = source
    .all('assignment', 'unary', 'binary')
    .filter(({ op, parts }) => op === '++' || (/^\+=?$/.test(op) && parts[1]?.text === '1'))
    .map(({ parts }) => parts[0].text);
  const coordinates = cellsOf(source)
    .filter(({ length }) => length === 2)
    .flat();
  return [...new Set(counted)].filter((text) => !coordinates.includes(text));
}

/** The outermost loop around a node, within its function. */
export function outerLoopOf(node: Node): Node | undefined {
  const owner = enclosing(node, 'function');
  return ancestorsOf(node).findLast(
    (one) => one.kind === 'loop' && enclosing(one, 'function') === owner,
  );
}

/** The ways in which the code writes a cell that varies. */
export function cellsOf(source: Source): CellText[] {
  const flattened = source
    .all('binary')
    .filter(({ op, parts }) => op === '+' && parts[0].op === '*' && parts[1]?.kind === 'name')
    .map(({ parts: [product, col] }) => [product.parts[0], col]);
  const indexed = tableCells(source).map(({ row, col }) => [row, col]);
  const popping = pops(source);
  const unpacked = source.all('list', 'assignment', 'loop').flatMap((node) => {
    const names = node.parts.map(fieldValueOf).filter((one) => source.definitions.includes(one));
    return popping.includes(statementOf(node)) ? adjacent(names) : [];
  });
  const stepped = adjacent(source.bindings)
    .filter((both) =>
      both.every(
        ({ target, value }) =>
          target.kind === 'name' && value.op === '+' && value.parts[1]?.kind !== 'number',
      ),
    )
    .map((both) => both.map(({ target }) => target));
  const looped = source
    .all('loop')
    .map(({ parts: [head], from }) =>
      source.definitions.filter((name) => name.from > from && statementOf(name) === head.parent),
    )
    .filter(({ length }) => length === 2);
  const pairs = [...indexed, ...flattened, ...unpacked, ...stepped, ...looped].filter(
    ([row, col]) => row.text !== col.text && [row, col].every((x) => integerOf(x) === undefined),
  );
  const queued = [...pushes(source), ...popping].flatMap((statement) =>
    nodesIn(statement).filter(
      ({ kind, parent, follows }) =>
        kind === 'name' && parent?.kind !== 'member' && (follows !== '' || parent === statement),
    ),
  );
  const cells = [...pairs, ...queued.map((name) => [name])].map((nodes) =>
    nodes.map(({ text }) => text),
  );
  return [...new Map(cells.map((cell) => [squeezed(cell.join()), cell])).values()];
}

export function fieldValueOf(node: Node): Node {
  return node.kind === 'field' ? (node.parts.at(-1) ?? node) : node;
}

/** The text of a node with one cell in place of another, if the node mentions that one. */
export function withCell(node: Node, from: CellText, to: CellText): string | undefined {
  if (from.length !== to.length) return undefined;
  const found = from.map((text) =>
    nodesIn(node).filter((one) => one.kind !== 'property' && squeezed(one.text) === squeezed(text)),
  );
  if (found.some((nodes) => nodes.length === 0)) return undefined;
  const changes = found.flatMap((nodes, axis) =>
    nodes.map((one) => ({ from: one.from, to: one.to, insert: to[axis] })),
  );
  return rewritten(node, changes);
}

/** How to write the numbers of rows and columns at a place, by the code's own names if it can. */
export function sidesAt(source: Source, place: Node, grid: string): [string, string] {
  const { table, problem } = source;
  const rows = source.nameFor(table.length(grid), place);
  const width = table.length(`${grid}[0]`);
  const cols = source.nameFor(width, place);
  return [rows, cols === width && problem.problem.isSquare ? rows : cols];
}

/** How to write the bottom right cell at a place. */
export function lastCellAt(source: Source, place: Node, grid: string): CellText {
  return sidesAt(source, place, grid).map((side) => source.nameFor(`${side} - 1`, place));
}
