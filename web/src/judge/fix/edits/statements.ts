// A statement in the wrong place, one too many, or the wrong way out of a loop.

import type { Source } from '../syntax/source.ts';
import {
  ancestorsOf,
  bodyOf,
  enclosing,
  isStatement,
  type Kind,
  type Node,
} from '../syntax/tree.ts';
import {
  type Edit,
  headOf,
  indentOf,
  insertAfter,
  insertBefore,
  isRemovable,
  linesOf,
  put,
  quoted,
  remove,
  replace,
  swap,
} from '../syntax/writing.ts';

const REMOVAL_COST: Partial<Record<Kind, number>> = { jump: 0.9, if: 2.8, declaration: 8 };

export function* statements(source: Source): Iterable<Edit> {
  for (const statement of source.nodes.filter(isStatement)) {
    if (!enclosing(statement, 'function')) continue;
    yield* jumps(source, statement);
    if (!isRemovable(statement) || statement.text.split('\n').length > 4) continue;
    yield* moves(source, statement);
    yield removal(source, statement);
  }
}

export function removal(source: Source, statement: Node): Edit {
  return {
    changes: [remove(source, statement)],
    cost: (statement.op !== 'continue' && REMOVAL_COST[statement.kind]) || 4,
    description: `remove ${headOf(statement)}`,
  };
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
  const isLast = statement.parent?.parts.at(-1) === statement && scope?.kind === 'function';
  if (kind === 'expression' && parts[0]?.kind !== 'assignment' && isLast) {
    yield replace(statement, `return ${text}`, 3);
  }
  if (kind !== 'if') return;
  if (parts.length === 2 && statement.follows !== 'else') {
    yield {
      changes: [put(statement.tokens[0], 'while')],
      cost: 6.5,
      description: 'change `if` to `while`',
    };
  }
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
    } else if (at === index - 1 && [statement, other].every(isGuard)) {
      yield move('before', other, 3);
    } else {
      yield move(
        at < index ? 'before' : 'after',
        other,
        (around.length > 0 ? 3.5 : 6) + distance / 2,
      );
    }
    // A statement is moved into a block at the end that is nearer to it.
    let cost = 2.5 + distance;
    if (at === index - 1 && looksInside(source, statement, other)) {
      const [body] = bodyOf(other);
      const description = `add braces, so that ${headOf(statement)} belongs to ${headOf(other)}`;
      yield { ...move('after', body, 0.8), description };
    }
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

/** Whether a statement is laid out as if it were in the body, without braces, of the one before. */
function looksInside(source: Source, statement: Node, before: Node): boolean {
  if (!isCompound(before) || bodyOf(before)[0]?.parent !== before) return false;
  const isSameLine = source.lineAt(statement.from) === source.lineAt(before.to);
  return isSameLine || indentOf(source, statement).length > indentOf(source, before).length;
}

function isGuard(node: Node): boolean {
  return node.kind === 'if' && /^(return|jump)$/.test(bodyOf(node)[0]?.kind);
}

function isCompound({ kind }: Node): boolean {
  return kind === 'loop' || kind === 'if';
}
