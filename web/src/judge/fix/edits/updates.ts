// A statement that is missing: a variable is set up, and is never counted, raised, reset or passed on.

import type { Binding, Source } from '../syntax/source.ts';
import { bodyOf, enclosing, type Node, nodesIn, receiverOf, statementOf } from '../syntax/tree.ts';
import { addLines, type Edit, rewritten, swap } from '../syntax/writing.ts';

export function* updates(source: Source): Iterable<Edit> {
  for (const binding of source.bindings.filter(({ target }) => target.kind === 'name')) {
    yield* counts(source, binding);
    yield* flags(source, binding);
    yield* frontiers(source, binding);
  }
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
  if (value.kind !== 'number' || isCounted) return;
  const line = `${name} += 1;`;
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
  const opposite = value.text === table.true ? table.false : table.true;
  const isSetInLoop = source.bindings.some(
    (one) =>
      one.target.text === name && one.value.text === opposite && enclosing(one.value, 'loop'),
  );
  if (isSetInLoop) return;
  const line = `${name} = ${opposite};`;
  yield* atEndOf(source, source.all('if'), line, 3);
  for (const loop of source.all('loop').filter(({ parts }) => parts[0].text === name)) {
    const [first] = bodyOf(loop);
    if (first) yield addLines(source, 'before', first, [line], 2.5);
  }
}

/** The next ring must start empty, and must then become the current one. */
function* frontiers(source: Source, { target, value }: Binding): Iterable<Edit> {
  if (!/^(\[\]|[\w .]+\(\))$/.test(value.text)) return;
  const loop = enclosing(target, 'loop');
  if (loop) {
    const tested = nodesIn(loop.parts[0]).filter(({ kind }) => kind === 'name');
    for (const { text } of tested) yield* atEndOf(source, [loop], `${text} = ${target.text};`, 3);
    return;
  }
  for (const passed of source.bindings.filter((one) => one.value.text === target.text)) {
    const line = `${target.text} = ${value.text};`;
    yield { ...addLines(source, 'after', statementOf(passed.value), [line], 2.5), isFaster: true };
  }
}

/** In `ring = neighbours & free` or `ring = neighbours - seen`, the other set must follow the ring. */
function* usedUpCells(source: Source): Iterable<Edit> {
  for (const { target, value } of source.bindings) {
    const { kind, op, parts } = value;
    if (kind !== 'binary' || !/^[&-]$/.test(op) || parts[1].kind !== 'name') continue;
    const line = `${parts[1].text} ${op === '&' ? '-=' : '|='} ${target.text};`;
    yield { ...addLines(source, 'before', statementOf(value), [line], 4), isFaster: true };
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
