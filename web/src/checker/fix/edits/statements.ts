// A statement in the wrong place, one too many, or the wrong way out of a loop.

import type { Source } from '../syntax/source.ts';
import {
  adjacent,
  ancestorsOf,
  bodyOf,
  enclosing,
  isStatement,
  type Node,
} from '../syntax/tree.ts';
import {
  addLines,
  type Edit,
  headOf,
  insertAfter,
  insertBefore,
  isRemovable,
  linesOf,
  put,
  quoted,
  remove,
  replace,
  rewritten,
  swap,
} from '../syntax/writing.ts';

export function* statements(source: Source): Iterable<Edit> {
  for (const statement of source.nodes.filter(isStatement)) {
    if (!enclosing(statement, 'function')) continue;
    yield* jumps(source, statement);
    if (!isRemovable(statement) || statement.text.split('\n').length > 4) continue;
    yield* moves(source, statement);
    yield {
      changes: [remove(source, statement)],
      cost: statement.kind === 'declaration' ? 8 : 4,
      description: `remove ${headOf(statement)}`,
    };
  }
  yield* missingUpdates(source);
  yield* mirroredCopies(source);
}

function* jumps(source: Source, statement: Node): Iterable<Edit> {
  const { kind, op, text, parts } = statement;
  const end = text.endsWith(';') ? ';' : '';
  const scope = ancestorsOf(statement).find((one) => ['loop', 'function'].includes(one.kind));
  if (kind === 'jump') {
    yield replace(statement, (op === 'break' ? 'continue' : 'break') + end, op === 'break' ? 1 : 4);
  }
  if ((kind === 'return' || text === 'pass') && scope?.kind === 'loop') {
    yield replace(statement, `continue${end}`, 3);
  }
  if (kind === 'expression' && parts[0]?.kind !== 'assignment' && scope?.kind === 'function') {
    if (statement.parent?.parts.at(-1) === statement) yield replace(statement, `return ${text}`, 3);
  }
  if (kind !== 'if') return;
  // Each `else if` hides its branch whenever an earlier one is taken.
  const links = source.table.hasBraces ? elseIfs(statement) : statement.tokens;
  const chained = links.filter((token) => /^el(if|se )/.test(token.text));
  if (chained.length > 0 && statement.follows !== 'else') {
    const changes = chained.map((token) => put(token, 'if'));
    yield { changes, cost: 3, description: `change each ${quoted(chained[0].text)} to \`if\`` };
  }
}

function elseIfs(statement: Node): Node['tokens'] {
  const next = statement.parts.find(({ kind, follows }) => kind === 'if' && follows === 'else');
  const word = statement.tokens.find(({ text }) => text === 'else');
  if (!next || !word) return [];
  return [{ from: word.from, to: next.tokens[0].to, text: 'else if' }, ...elseIfs(next)];
}

function* moves(source: Source, statement: Node): Iterable<Edit> {
  const lines = linesOf(source, statement);
  const move = (side: 'before' | 'after', place: Node, cost: number, where?: string): Edit => ({
    changes: [
      remove(source, statement),
      (side === 'before' ? insertBefore : insertAfter)(source, place, lines),
    ],
    cost,
    description: `move ${headOf(statement)} ${where ?? `to just ${side} ${headOf(place)}`}`,
  });
  const siblings = statement.parent?.parts ?? [];
  const index = siblings.indexOf(statement);
  const owner = enclosing(statement, 'function');
  const around = ancestorsOf(statement).filter(
    (one) => isCompound(one) && enclosing(one, 'function') === owner,
  );
  for (const [depth, outer] of around.entries()) {
    const isLast = index === siblings.length - 1;
    yield move('after', outer, (isLast ? 2 : 3.5) + depth / 2);
    yield move('before', outer, (index === 0 ? 3 : 4.5) + depth / 2);
  }
  for (const [at, other] of siblings.entries()) {
    if (other === statement) continue;
    const distance = Math.abs(at - index);
    if (at === index + 1 && !isCompound(other) && !isCompound(statement)) {
      const description = `swap ${headOf(statement)} with the statement after it`;
      yield { changes: swap(statement, other), cost: 4.5, description };
    } else {
      yield move(
        at < index ? 'before' : 'after',
        other,
        (around.length > 0 ? 3.5 : 6) + distance / 2,
      );
    }
    // A statement is moved into a block at the end that is nearer to it.
    let cost = 2.5 + distance;
    for (let inner: Node | undefined = other; inner && isCompound(inner); cost += 0.5) {
      const body = bodyOf(inner);
      const [first, last] = [body[0], body[body.length - 1]];
      if (!first) break;
      const where = `into ${headOf(inner)}`;
      yield move('before', first, cost + (at < index ? 2 : 0), `${where}, at the start`);
      yield move('after', last, cost + (at < index ? 0 : 2), `${where}, at the end`);
      inner = body.findLast(isCompound);
    }
  }
}

function isCompound({ kind }: Node): boolean {
  return kind === 'loop' || kind === 'if';
}

/** A counter, a flag or a frontier that is set up and then never changed. */
function* missingUpdates(source: Source): Iterable<Edit> {
  const { table, bindings } = source;
  const changed = source.all('assignment', 'unary').filter(({ op }) => /^[-+][-+=]$/.test(op));
  const blocks = source.all('loop', 'if').filter((one) => bodyOf(one).length > 0);
  for (const { target, value } of bindings.filter(({ target }) => target.kind === 'name')) {
    const name = target.text;
    const atEndOf = function* (places: Node[], line: string, cost: number) {
      for (const place of places.filter(({ to }) => to > target.to)) {
        const last = bodyOf(place).at(-1);
        if (last && source.canUse(line, last)) yield addLines(source, 'after', last, [line], cost);
      }
    };
    const loops = blocks.filter(({ kind }) => kind === 'loop');
    if (value.kind === 'number' && !changed.some(({ parts }) => parts[0].text === name)) {
      yield* atEndOf(loops, `${name} += 1;`, 2.5);
    }
    const isRaised = bindings.some(
      (one) =>
        one.target.text === name && one.value.text === table.true && enclosing(one.value, 'if'),
    );
    if (value.text === table.false && !isRaised) {
      yield* atEndOf(blocks, `${name} = ${table.true};`, 3);
    }
    const loop = enclosing(target, 'loop');
    const isEmpty = /^(\[\]|[\w .]+\(\))$/.test(value.text);
    for (const other of isEmpty && loop ? source.namesAt(loop) : []) {
      if (loop?.parts[0].text.includes(other)) yield* atEndOf([loop], `${other} = ${name};`, 3);
    }
  }
  // What a loop has used up may have to leave another set.
  for (const { op, parts } of source.all('binary').filter((one) => /^[&-]$/.test(one.op))) {
    const statement = ancestorsOf(parts[0]).find(isStatement);
    const target = statement?.kind === 'assignment' ? statement.parts[0].text : undefined;
    if (!statement || !target || parts[1]?.kind !== 'name') continue;
    const line = `${parts[1].text} ${op === '&' ? '-=' : '|='} ${target};`;
    yield { ...addLines(source, 'before', statement, [line], 4), isFaster: true };
  }
}

/** `links[a].add(b)` without `links[b].add(a)`. */
function* mirroredCopies(source: Source): Iterable<Edit> {
  for (const statement of source.all('expression')) {
    const [callee, argument] = statement.parts[0]?.kind === 'call' ? statement.parts[0].parts : [];
    const [[, key] = []] =
      callee?.parts[0]?.kind === 'index' ? adjacent(callee.parts[0].parts) : [];
    if (!key || !argument) continue;
    yield addLines(source, 'after', statement, [rewritten(statement, swap(key, argument))], 3);
  }
}
