// The wrong collection: a list for a set, keys that never match, state that outlives a call.

import { cellsOf, sidesAt } from '../syntax/roles.ts';
import { type Source, squeezed } from '../syntax/source.ts';
import {
  calleeOf,
  enclosing,
  isAllocation,
  type Node,
  receiverOf,
  statementOf,
} from '../syntax/tree.ts';
import {
  addLines,
  type Edit,
  insertBefore,
  linesOf,
  put,
  quoted,
  remove,
  replace,
} from '../syntax/writing.ts';
import type { TextChange } from '../types.ts';

export function* collections(source: Source): Iterable<Edit> {
  for (const { target, value } of source.bindings) {
    if (value.kind === 'list' || value.kind === 'call') yield* asSet(source, target, value);
  }
  for (const name of source.definitions.filter((one) => !enclosing(one, 'function'))) {
    yield* freshState(source, name);
  }
  yield* numberedCells(source);
  // A typed language's sets and maps are mended by its idioms.
  if (source.table.typing) return;
  for (const list of source.all('list').filter(({ parts }) => parts.length === 2)) {
    if (list.follows === 'return' || list.parent?.kind === 'function') {
      yield { ...replace(list, keyOf(source, list), 1.5), mends: 'slow' };
    }
  }
  yield* defaultArguments(source);
  yield* mapKeys(source);
}

function keyOf({ table }: Source, node: Node): string {
  return node.kind === 'list' && node.op === '['
    ? table.key(node.parts.map(({ text }) => text))
    : node.text;
}

/** Makes a collection that is searched a set, with keys that are compared by value. */
function* asSet(source: Source, { text: name }: Node, value: Node): Iterable<Edit> {
  const { table } = source;
  const calls = source.all('call').filter((call) => receiverOf(call)?.text === name);
  const lookups = calls.filter((call) => table.lookups.includes(calleeOf(call)));
  const adds = calls.filter((call) => table.setAdds.includes(calleeOf(call)));
  const tests = source
    .all('binary')
    .filter(({ op, parts }) => /\bin$/.test(op) && parts[1]?.text === name);
  if (lookups.length + tests.length === 0 || !table.newSet) return;
  const argumentOf = ({ parts }: Node) =>
    parts.length > 2
      ? table.key(parts.slice(1).map(({ text }) => text))
      : keyOf(source, parts[1] ?? parts[0]);
  const items = (value.kind === 'list' ? value : value.parts[1])?.parts ?? [];
  const changes: TextChange[] = [
    put(value, table.newSet(items.map((item) => keyOf(source, item)))),
    ...adds.map((call) => put(call, `${name}.${table.setAdds[0]}(${argumentOf(call)})`)),
    ...lookups.map((call) => put(call, table.contains(name, argumentOf(call)))),
    ...tests.map(({ parts: [key] }) => put(key, keyOf(source, key))),
  ].filter(({ from, to, insert }) => squeezed(source.code.slice(from, to)) !== squeezed(insert));
  const description =
    value.kind === 'list' && value.op === '['
      ? `make ${quoted(name)} a set, here and wherever it is used`
      : `give ${quoted(name)} keys that are compared by value, wherever it is used`;
  yield { changes, cost: 1, description, mends: 'slow' };
}

/** `r + c` and `r * c` give many cells the same number. */
function* numberedCells(source: Source): Iterable<Edit> {
  const { grid } = source;
  const cells = cellsOf(source).map(String);
  for (const node of source.all('binary').filter(({ op }) => op === '+' || op === '*')) {
    const [row, col] = node.parts.map(({ text }) => text);
    if (!grid || !cells.includes(`${row},${col}`)) continue;
    const edit = replace(node, `${row} * ${sidesAt(source, node, grid)[1]} + ${col}`, 2);
    yield { ...edit, pattern: 'numbered cell' };
  }
}

/** A map finds nothing by a key that is compared by identity. */
function* mapKeys(source: Source): Iterable<Edit> {
  const keys = source
    .all('call')
    .filter((call) => /^(get|set|has)$/.test(calleeOf(call)) && call.parts[1]?.kind === 'list')
    .map(({ parts }) => parts[1]);
  yield {
    changes: keys.map((key) => put(key, keyOf(source, key))),
    cost: 1.5,
    description: 'use keys that are compared by value, here and wherever they are used',
    mends: 'slow',
  };
}

/** A variable of the module or of the class keeps its value from one grid to the next. */
function* freshState(source: Source, target: Node): Iterable<Edit> {
  const { table, entryBody } = source;
  const [first] = entryBody;
  const statement = statementOf(target);
  const value = source.valueOf(target);
  if (!first || value?.kind === 'function' || /\b(const|final)/.test(target.type ?? '')) return;
  // A table of directions is not state.
  const cost = value && value.parts.length > 3 ? 7 : 2;
  const starting = (line: string, more = 0) =>
    addLines(source, 'before', first, [line], cost + more);
  if (enclosing(target, 'class')) {
    // In a typed language each object has its own fields, unless they are static.
    if (value && !table.typing) yield starting(`${table.self}.${target.text} = ${value.text};`);
    return;
  }
  // A C++ array that is moved into a function is no longer set to zero.
  if (value || !target.type?.endsWith('[]')) {
    yield {
      changes: [remove(source, statement), insertBefore(source, first, linesOf(source, statement))],
      cost,
      description: `move ${quoted(statement.text)} into the function, so that each call starts afresh`,
    };
  }
  const again = value && !isAllocation(value) ? [`${target.text} = ${value.text};`] : [];
  for (const line of [...table.resets(target.text, target.type ?? ''), ...again]) {
    yield starting(line, value ? 1 : 0);
  }
}

/** In Python a default value is made once, and shared by every call. */
function* defaultArguments(source: Source): Iterable<Edit> {
  const [first] = source.entryBody;
  const parameters = source.entry?.parts.find(({ kind }) => kind === 'parameters')?.parts ?? [];
  for (const [index, value] of parameters.entries()) {
    if (value.follows !== '=' || !first || index < 2) continue;
    const name = parameters[index - 1].text;
    const line = source.table.declare(name, value.text);
    yield {
      changes: [
        put({ from: parameters[index - 2].to, to: value.to }, ''),
        insertBefore(source, first, [line]),
      ],
      cost: 1.5,
      description: `make ${quoted(name)} a local variable, so that each call starts afresh`,
    };
  }
}
