// A statement that is missing: a variable is set up, and is never counted, raised, reset or passed on.

import { pops } from '../syntax/roles.ts';
import type { Binding, Source } from '../syntax/source.ts';
import {
  bodyOf,
  calleeOf,
  enclosing,
  isComparison,
  type Node,
  nodesIn,
  receiverOf,
  statementOf,
} from '../syntax/tree.ts';
import { addLines, type Edit, mending, rewritten, swap } from '../syntax/writing.ts';
import { UNREACHED } from './ends.ts';

export function* updates(source: Source): Iterable<Edit> {
  for (const binding of source.bindings.filter(({ target }) => target.kind === 'name')) {
    yield* counts(source, binding);
    yield* flags(source, binding);
  }
  for (const name of source.definitions) {
    yield* frontiers(source, name);
    yield* unsetTables(source, name);
  }
  yield* missingPops(source);
  yield* usedUpCells(source);
  yield* reverseLinks(source);
}

function* atEndOf(source: Source, blocks: Node[], line: string, cost: number): Iterable<Edit> {
  for (const block of blocks) {
    const last = bodyOf(block).at(-1);
    if (last && source.canUse(line, last)) yield addLines(source, 'after', last, [line], cost);
  }
}

function* counts(source: Source, { target: { text: name }, value }: Binding): Iterable<Edit> {
  const isCounted = source
    .all('assignment', 'unary')
    .some(({ op, parts }) => /^[-+][-+=]$/.test(op) && parts[0].text === name);
  if (isCounted) return;
  for (const loop of source
    .all('loop')
    .filter(({ parts }) => parts[0].text.match(/^(\w+)( *> *0)?$/)?.[1] === name)) {
    if (/len|size/.test(value.text))
      yield* atEndOf(source, [loop], source.table.increment(name, '-'), 1.5);
  }
  if (value.kind !== 'number') return;
  const line = source.table.increment(name, '+');
  for (const read of source.all('index').filter(({ parts }) => parts[1]?.text === name)) {
    yield addLines(source, 'after', statementOf(read), [line], 2.4);
  }
  const loops = source.all('loop');
  yield* atEndOf(source, loops, line, 2.5);
  for (const [first] of loops.map(bodyOf)) {
    if (first && source.canUse(line, first)) yield addLines(source, 'before', first, [line], 3);
  }
}

function* flags(source: Source, { target: { text: name }, value }: Binding): Iterable<Edit> {
  const { table } = source;
  if (value.kind !== 'constant') return;
  const isSetInLoop = (to: string) =>
    source.bindings.some(
      (one) => one.target.text === name && one.value.text === to && enclosing(one.value, 'loop'),
    );
  const opposite = value.text === table.true ? table.false : table.true;
  if (!isSetInLoop(opposite)) yield* atEndOf(source, source.all('if'), `${name} = ${opposite};`, 3);
  // A flag that keeps a loop going must be lowered at the start of each round.
  for (const loop of isSetInLoop(table.false) ? [] : source.all('loop')) {
    const [first] = bodyOf(loop);
    if (first && loop.parts.some(({ text }) => text === name)) {
      yield mending('slow', addLines(source, 'before', first, [`${name} = ${table.false};`], 2.5));
    }
  }
}

/** The next ring must start empty, and must then become the current one. */
function* frontiers(source: Source, target: Node): Iterable<Edit> {
  const value = source.valueOf(target);
  const isEmpty = value ? /^(\[\]|[\w .<>]+\(\))$/.test(value.text) : target.type?.includes('<');
  if (!isEmpty || target.parent?.kind === 'parameters') return;
  const loop = enclosing(target, 'loop');
  if (loop) {
    const tested = nodesIn(loop.parts[0]).filter(({ kind }) => kind === 'name');
    for (const { text } of tested) yield* atEndOf(source, [loop], `${text} = ${target.text};`, 3);
    return;
  }
  for (const passed of source.bindings.filter((one) => one.value.text === target.text)) {
    const line = value
      ? `${target.text} = ${value.text};`
      : source.table.resets(target.text, target.type ?? '')[0];
    yield { ...addLines(source, 'after', statementOf(passed.value), [line], 2.5), mends: 'slow' };
  }
}

/** A table of a typed language starts as zeros or as whatever was in memory, unless it is filled. */
function* unsetTables(source: Source, name: Node): Iterable<Edit> {
  const { typing, infinity } = source.table;
  const value = source.valueOf(name);
  const type = name.type?.replace(/\s/g, '');
  if (!typing || !type || name.parent?.kind !== 'declaration' || value?.kind === 'list') return;
  const isFilled = source
    .all('call')
    .some(
      (call) =>
        /^(memset|fill)$/.test(calleeOf(call)) &&
        new RegExp(`\\b${name.text}\\b`).test((enclosing(call, 'loop') ?? call).text),
    );
  if (isFilled || !enclosing(name, 'function')) return;
  const compared = source
    .all('binary')
    .filter((one) => isComparison(one) && one.parts[0].text.startsWith(`${name.text}[`))
    .map(({ parts }) => parts[1].text);
  const marks = compared.filter((text) => text === '-1' || UNREACHED.test(text));
  for (const first of new Set([...marks, ...(value ? [] : ['0']), infinity, '-1'])) {
    const line = typing.fill(name.text, type, first);
    if (line)
      yield addLines(
        source,
        'after',
        statementOf(name),
        [line],
        marks.includes(first) || first === '0' ? 1 : 2.5,
      );
  }
}

/** The next entry of a queue is looked at, and never taken out. */
function* missingPops(source: Source): Iterable<Edit> {
  const peeks = source.table.typing?.peeks ?? {};
  const calls = source.all('call');
  const look = calls.findLast(
    (call) => Object.hasOwn(peeks, calleeOf(call)) && pops(source).includes(statementOf(call)),
  );
  const queue = look && receiverOf(look)?.text;
  if (
    !look ||
    calls.some(
      (call) => receiverOf(call)?.text === queue && /^(pop|poll|remove)/.test(calleeOf(call)),
    )
  )
    return;
  for (const pop of peeks[calleeOf(look)]) {
    yield addLines(source, 'after', statementOf(look), [`${queue}.${pop}();`], 0.5);
  }
}

/** In `ring = neighbours & free` or `ring = neighbours - seen`, the other set must follow the ring. */
function* usedUpCells(source: Source): Iterable<Edit> {
  for (const { target, value } of source.bindings) {
    const { kind, op, parts } = value;
    if (kind !== 'binary' || !/^[&-]$/.test(op) || parts[1].kind !== 'name') continue;
    const line = `${parts[1].text} ${op === '&' ? '-=' : '|='} ${target.text};`;
    yield { ...addLines(source, 'before', statementOf(value), [line], 4), mends: 'slow' };
  }
}

/** `links[a].add(b)` without `links[b].add(a)`. */
function* reverseLinks(source: Source): Iterable<Edit> {
  for (const call of source.all('call').filter(({ parent }) => parent?.kind === 'expression')) {
    const list = receiverOf(call);
    if (list?.kind !== 'index' || call.parts.length !== 2) continue;
    const statement = statementOf(call);
    const line = rewritten(statement, swap(list.parts[1], call.parts[1]));
    yield addLines(source, 'after', statement, [line], 3);
  }
}
