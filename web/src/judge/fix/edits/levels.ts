// Counting rings: a missing loop over one ring, and a ring whose size is read again as it changes.

import { pops } from '../syntax/roles.ts';
import type { Source } from '../syntax/source.ts';
import { bodyOf, isComparison, type Node, nodesIn, receiverOf } from '../syntax/tree.ts';
import {
  changeIn,
  type Edit,
  insertBefore,
  linesOf,
  put,
  quoted,
  replaceStatements,
} from '../syntax/writing.ts';

export function* levels(source: Source): Iterable<Edit> {
  for (const loop of source.all('loop')) {
    yield* sizeReadOnce(source, loop);
    yield* levelLoop(source, loop);
  }
}

function* sizeReadOnce(source: Source, loop: Node): Iterable<Edit> {
  const [head] = loop.parts;
  const test = head?.kind === 'header' ? head.parts.find(isComparison) : head;
  const limit = test && isComparison(test) ? test.parts[1] : undefined;
  if (!limit || limit.kind === 'number' || loop.parent?.kind !== 'block') return;
  const known = source.nameFor(limit.text, loop);
  if (known !== limit.text) {
    yield changeIn(test ?? limit, 1.2, put(limit, known));
    return;
  }
  // The size of the grid does not change.
  if (nodesIn(limit).some(({ text }) => text === source.grid)) return;
  const name = source.freeName('size');
  const line = source.table.declare(name, limit.text);
  yield {
    changes: [insertBefore(source, loop, [line]), put(limit, name)],
    cost: /len|size/.test(limit.text) && limit.kind !== 'name' ? 1.5 : 6,
    description: `read ${quoted(limit.text)} once, before the loop`,
  };
}

function* levelLoop(source: Source, loop: Node): Iterable<Edit> {
  const body = bodyOf(loop);
  const pop = pops(source).find((one) => body.includes(one));
  const call = pop && nodesIn(pop).find(({ kind }) => kind === 'call');
  const queue = call && receiverOf(call);
  if (!queue || loop.op !== 'while') return;
  const [opening, closing] = source.table.repeat(
    (source.table.size ?? source.table.length)(queue.text),
    (name) => source.freeName(name),
  );
  const isCount = ({ kind, text }: Node) =>
    (kind === 'assignment' || kind === 'expression') &&
    /^(\w+ *(\+= *1|\+\+|= *\w+ *\+ *1)|\+\+\w+);?$/.test(text);
  for (const count of nodesIn(loop).filter((one) => isCount(one) && one.parent?.kind === 'block')) {
    const whole = { from: body[0].from, to: body[body.length - 1].to, text: '' };
    const { code } = source;
    const text =
      `${code.slice(whole.from, count.from).trimEnd()}${code.slice(count.to, whole.to)}`.trim();
    const inner = linesOf(source, { ...whole, text }).map((line) => line && `\t${line}`);
    const ring = [...opening, ...inner, ...closing];
    for (const lines of [
      [...ring, count.text],
      [count.text, ...ring],
    ]) {
      yield {
        changes: [replaceStatements(source, body, lines)],
        // One count for each pop is among the commonest slips.
        cost: body.includes(count) ? 1 : 3,
        description: `take a whole level from ${quoted(queue.text)} in an inner loop, and do ${quoted(count.text)} once for each level`,
      };
    }
  }
}
