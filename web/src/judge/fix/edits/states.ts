// A state that is more than a cell: marks that leave out the budget, and a budget that is shared.

import { pops, tableCells } from '../syntax/roles.ts';
import type { Source } from '../syntax/source.ts';
import {
  bodyOf,
  calleeOf,
  contains,
  enclosing,
  type Node,
  nodesIn,
  receiverOf,
  statementOf,
} from '../syntax/tree.ts';
import {
  changeIn,
  contextOf,
  type Edit,
  insertAt,
  insertBefore,
  plusOne,
  put,
  quoted,
} from '../syntax/writing.ts';
import type { TextChange } from '../types.ts';

/** Where the budget may stand in an entry of the queue, counted from the entry's row. */
const POSITIONS = [2, 3, -1];

/** A place where a mark is read or made, and how to add the budget to it. */
interface Use {
  node: Node;
  cell: string[];
  widened(budget: string): TextChange;
}

export function* states(source: Source): Iterable<Edit> {
  yield* sharedValues(source);
  const most = source.extra('number');
  if (!most) return;
  yield* unspentBudgets(source, most);
  const entries = source
    .all('list', 'call', 'assignment', 'declaration', 'loop')
    .map((node) => ({ node, items: itemsOf(source, node) }));
  const budgetFor = ({ node, cell }: Use, position: number) =>
    entries
      .toSorted((a, b) => Math.abs(a.node.from - node.from) - Math.abs(b.node.from - node.from))
      .flatMap(({ items }) => {
        const row = items.findIndex((text, at) => text === cell[0] && items[at + 1] === cell[1]);
        return (row >= 0 && items[row + position]) || [];
      })[0];

  for (const name of source.definitions.filter(({ text }) => text !== source.grid)) {
    const inTable = tableUses(source, name.text);
    const uses = inTable.length > 0 ? inTable : setUses(source, name);
    const declaration = statementOf(name);
    const deeper = source.table.deepened(declaration.text, most + plusOne(source, '+'));
    if (uses.length === 0 || (inTable.length > 0 && deeper === declaration.text)) continue;
    for (const position of POSITIONS) {
      const budgets = uses.map((use) => budgetFor(use, position));
      if (!budgets.every(Boolean)) continue;
      const changes = uses.map((use, index) => use.widened(budgets[index]));
      yield {
        changes: deeper === declaration.text ? changes : [put(declaration, deeper), ...changes],
        cost: 1.5,
        description: `make ${quoted(name.text)} hold ${quoted(budgets[budgets.length - 1])} as well as the cell, here and wherever it is used`,
      };
    }
  }
}

/** A value of the entry in hand is changed for one neighbour, and stays changed for the next. */
function* sharedValues(source: Source): Iterable<Edit> {
  const popping = pops(source);
  for (const change of source.all('assignment', 'unary')) {
    const name = change.parts[0];
    const loop = enclosing(change, 'loop');
    const [first] = loop ? bodyOf(loop) : [];
    const definition = source.definitionOf(name?.text, change);
    if (!/^[-+][-+=]$/.test(change.op) || !loop || !first || !definition) continue;
    if (contains(loop, definition) || !popping.includes(statementOf(definition))) continue;
    const own = source.freeName(`${name.text}2`);
    const uses = bodyOf(loop)
      .flatMap(nodesIn)
      .filter(({ kind, text }) => kind === 'name' && text === name.text);
    const line = source.table.declare(own, name.text).replace(/^const/, 'let');
    yield {
      changes: [insertBefore(source, first, [line]), ...uses.map((use) => put(use, own))],
      cost: 1.5,
      description: `give each neighbour its own copy of ${quoted(name.text)}, with ${quoted(line)}`,
    };
  }
}

/** The whole budget is used where what is left of it is meant, which is in the entry in hand. */
function* unspentBudgets(source: Source, most: string): Iterable<Edit> {
  const popping = pops(source);
  const taken = source.definitions.filter((name) => popping.includes(statementOf(name)));
  const parts = taken.flatMap(({ text }) =>
    source.isCollection(text) ? [`${text}[2]`, `${text}[3]`] : text,
  );
  for (const use of source
    .all('name')
    .filter((one) => one.text === most && enclosing(one, 'loop'))) {
    for (const text of parts.filter((one) => source.canUse(one, use))) {
      yield changeIn(contextOf(use), 2.5, put(use, text));
    }
  }
}

/** The values in an entry that is written out, or the names that one is taken apart into. */
function itemsOf(source: Source, node: Node): string[] {
  if (node.kind !== 'list' && node.kind !== 'call') {
    const own = nodesIn(node).filter((one) => statementOf(one) === node);
    return own.filter((one) => source.definitions.includes(one)).map(({ text }) => text);
  }
  return node.parts
    .slice(Number(node.kind === 'call'))
    .flatMap((part) => (part.kind === 'list' ? itemsOf(source, part) : part.text));
}

function tableUses(source: Source, name: string): Use[] {
  return tableCells(source)
    .filter(({ table }) => table === name)
    .map(({ node, row, col }) => ({
      node,
      cell: [row.text, col.text],
      widened: (budget) => insertAt(node.to, `[${budget}]`),
    }));
}

function setUses(source: Source, name: Node): Use[] {
  const { lookups, setAdds } = source.table;
  const calls = source.all('call').filter((call) => receiverOf(call)?.text === name.text);
  const asked = [
    ...calls.filter((call) => lookups.includes(calleeOf(call))).map(({ parts }) => parts[1]),
    ...source
      .all('binary')
      .filter(({ op, parts }) => /\bin$/.test(op) && parts[1].text === name.text)
      .map(({ parts }) => parts[0]),
  ];
  if (asked.length === 0) return [];
  const value = source.valueOf(name);
  const first = (value?.kind === 'list' ? value : value?.parts[1])?.parts ?? [];
  const added = calls.filter((call) => calleeOf(call) === setAdds[0]).map(({ parts }) => parts[1]);
  const keys = [...first, ...asked, ...added].map((key) =>
    key?.kind === 'name' ? source.valueOf(source.definitionOf(key.text, key)) : key,
  );
  return [...new Set(keys)].flatMap((node) => {
    const cell =
      node?.kind === 'list'
        ? node.parts.map(({ text }) => text)
        : node?.text.match(/\b\w+\b(?!['"]\{)/g);
    if (!node || cell?.length !== 2) return [];
    const widened = (budget: string) =>
      node.kind === 'list'
        ? insertAt(node.to - 1, `, ${budget}`)
        : put(node, widenedText(source, node, [...cell, budget]));
    return { node, cell, widened };
  });
}

/** A key that is text keeps the separator that it has. */
function widenedText(
  { table }: Source,
  { text, kind }: Node,
  [row, col, budget]: string[],
): string {
  const separator = /[,:_#|;-]/.exec(text)?.[0] ?? ',';
  if (kind === 'binary') return `${text} + ${/['"].*?['"]/.exec(text)?.[0]} + ${budget}`;
  const opening = /\$?\{/.exec(text)?.[0];
  if (opening) return `${text.slice(0, -1)}${separator}${opening}${budget}}${text.slice(-1)}`;
  return table.key([row, col, budget]).replaceAll(',', separator);
}
