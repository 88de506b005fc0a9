// A search that must reach every open cell: the count of those that are left, and the last ring.

import { mainLoopOf, pushes, steppedBy } from '../syntax/roles.ts';
import type { Source } from '../syntax/source.ts';
import {
  bodyOf,
  contains,
  enclosing,
  integerOf,
  isCondition,
  type Node,
  receiverOf,
  statementOf,
} from '../syntax/tree.ts';
import {
  addLines,
  addTerm,
  type Edit,
  mending,
  quoted,
  replace,
  replaceStatements,
} from '../syntax/writing.ts';

export function* tallies(source: Source): Iterable<Edit> {
  const { table, problem, grid, entryBody } = source;
  const loop = mainLoopOf(source);
  const last = entryBody.at(-1);
  const isTimed = problem.fillsGrid && problem.problem.signature.returns === 'number';
  if (!isTimed || !loop || !last || !grid) return;
  const answer = last.kind === 'return' ? last.parts[0] : undefined;
  const giveUp = `return ${problem.noPath}`;

  const stepped = (sign: '+' | '-', isPlaced: (node: Node) => boolean) =>
    source
      .all('unary', 'assignment')
      .filter((node) => steppedBy(node, sign) && node.parent?.kind !== 'header' && isPlaced(node));
  const lowered = stepped('-', (node) => !isCondition(node) && node.parent?.kind !== 'binary').map(
    ({ parts }) => parts[0].text,
  );
  const raised = stepped('+', ({ to }) => to <= loop.from).map(({ parts }) => parts[0].text);
  const names = new Set([...raised, ...lowered].filter((name) => source.canUse(name, loop)));
  for (const name of names) {
    const noneLeft = `${name} ${table.equal} 0`;
    const condition = loop.parts.find(isCondition);
    if (condition) yield { ...addTerm(condition, table.and, `${name} > 0`, 'end'), cost: 1.8 };
    yield addLines(source, 'before', loop, table.guard(noneLeft, 'return 0'), 1.8);
    if (answer && answer.kind !== 'conditional') {
      const mended = table.conditional(noneLeft, answer.text, `${problem.noPath}`);
      if (integerOf(answer) === undefined)
        yield mending('false-path', replace(answer, mended, 1.5));
    }
    for (const guard of entryBody.filter(
      (one) => one.kind === 'if' && bodyOf(one)[0]?.kind === 'return',
    )) {
      if (source.canUse(name, guard) && guard.to <= loop.from)
        yield replace(guard.parts[0], noneLeft, 1.7);
    }
    for (const push of lowered.includes(name)
      ? []
      : pushes(source).filter((one) => contains(loop, one))) {
      yield addLines(source, 'after', push, [table.increment(name, '-')], 1);
    }
  }

  const scan = table.guardAnyCell(grid, source.cellValue(problem.open), giveUp);
  yield mending('false-path', addLines(source, 'before', last, scan, 2.9));
  // The last ring reaches nothing, so it takes no time.
  const answers = answer?.kind === 'conditional' ? answer.parts : [answer];
  for (const one of answers.filter(
    (part) => part && !isCondition(part) && integerOf(part) === undefined,
  )) {
    if (one) yield replace(one, table.max(one.text, '0'), 2.5);
  }
  const queue = pushes(source).findLast((one) => contains(loop, one))?.parts[0];
  const waiting = queue && receiverOf(queue)?.text;
  for (const count of waiting
    ? stepped('+', (node) => enclosing(node, 'loop') === loop).map(statementOf)
    : []) {
    const test = `${(table.size ?? table.length)(`${waiting}`)} > 0`;
    yield {
      changes: [
        replaceStatements(source, [count], table.guard(test, count.text.replace(/;$/, ''))),
      ],
      cost: 2.8,
      description: `do ${quoted(count.text)} only if ${quoted(test)}`,
    };
  }
}
