// Finds the pieces of a search by their form. A wrong guess only costs a candidate that fails.

import { type Source, squeezed } from './source.ts';
import {
  adjacent,
  ancestorsOf,
  calleeOf,
  enclosing,
  integerOf,
  isLogical,
  type Node,
  nodesIn,
  statementOf,
} from './tree.ts';
import { plusOne, rewritten } from './writing.ts';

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
  if (inner.parts[0].kind === 'index') return undefined;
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
      (takesEntry(source, value) || /^\w+\[\w+(\+\+)?\]$/.test(value.text)),
  );
  return [...new Set(taken.map(({ value }) => statementOf(value)))];
}

/** Whether this is a pop, or a part of what a pop gives, as in `q.front().first`. */
function takesEntry(source: Source, node: Node): boolean {
  const isPart = node.kind === 'member' || node.kind === 'index';
  return isPart ? takesEntry(source, node.parts[0]) : source.table.pops.includes(calleeOf(node));
}

/** The variable that a node raises or lowers by 1, if it does so. */
export function steppedBy({ op, parts }: Node, sign: '+' | '-'): string | undefined {
  const isStep = op === sign + sign || (op === `${sign}=` && parts[1]?.text === '1');
  return isStep ? parts[0].text : undefined;
}

/** The top-level loop of the entry function that does the search. */
export function mainLoopOf(source: Source): Node | undefined {
  const loops = source.entryBody.filter(({ kind }) => kind === 'loop');
  return loops.find(({ op }) => op !== 'for') ?? loops.at(-1);
}

/** The values that the code adds 1 to. */
export function counters(source: Source): string[] {
  const counted = source
    .all('assignment', 'unary', 'binary')
    .filter(({ op, parts }) => op === '++' || (/^\+=?$/.test(op) && parts[1]?.text === '1'))
    .filter(({ parent }) => parent?.kind !== 'header')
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
  const cells = CELLS.get(source) ?? findCells(source);
  CELLS.set(source, cells);
  return cells;
}

const CELLS = new WeakMap<Source, CellText[]>();

function findCells(source: Source): CellText[] {
  const flattened = source
    .all('binary')
    .filter(({ op, parts }) => op === '+' && parts[0].op === '*' && parts[1]?.kind === 'name')
    .map(({ parts: [product, col] }) => [product.parts[0], col]);
  const indexed = tableCells(source).map(({ row, col }) => [row, col]);
  const popping = pops(source);
  const unpacked = source.all('list', 'assignment', 'declaration', 'loop').flatMap((node) => {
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
  const atGoal = source.nodes
    .filter((node) => isLogical(node) && node.parts.every(({ op }) => /^===?$/.test(op)))
    .filter(({ parts }) =>
      parts.every((test) => test.parts[1].kind !== 'number' && test.parts[1].kind !== 'string'),
    )
    .map(({ parts }) => parts.map((test) => test.parts[0]));
  // A guess is dropped if it gives a name another axis than a table does, or if it is a move.
  const known = [...indexed, ...flattened, ...atGoal];
  const moves = source
    .all('binary')
    .filter(({ op }) => op === '+')
    .map(({ parts }) => parts[1].text);
  const guessed = [...unpacked, ...stepped, ...looped].filter(
    (pair) =>
      !pair.every(({ text }) => moves.includes(text)) &&
      !known.some((cell) => cell[1].text === pair[0].text || cell[0].text === pair[1].text),
  );
  const pairs = [...known, ...guessed].filter(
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
  const sides = sidesAt(source, place, grid);
  return sides.map((side) => source.nameFor(`${side}${plusOne(source, '-')}`, place));
}

/** How to write the cell that the search starts from, if there is just one. */
export function startAt(source: Source, place: Node): CellText | undefined {
  const given = source.extra('cell');
  if (!given) return source.problem.corners && ['0', '0'];
  const unpacked = source.bindings.filter(({ value }) => value.text === given);
  const names = unpacked.flatMap(({ target }) => (target.kind === 'list' ? target.parts : target));
  if (names.length === 2) return names.map(({ text }) => text);
  return [0, 1].map((axis) => source.nameFor(`${given}[${axis}]`, place));
}

/** The ways in which the code writes a cell as a row and a column. */
export function pairsOf(source: Source): CellText[] {
  return cellsOf(source).filter(({ length }) => length === 2);
}
