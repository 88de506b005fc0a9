// Marking cells as visited: a mark that is missing, is made too late, or is never looked at.

import {
  cellsOf,
  counters,
  mainLoopOf,
  outerLoopOf,
  pairsOf,
  pops,
  pushes,
  startAt,
  tableCellOf,
  withCell,
} from '../syntax/roles.ts';
import { type Source, squeezed } from '../syntax/source.ts';
import {
  calleeOf,
  enclosing,
  isComparison,
  type Node,
  nodesIn,
  receiverOf,
  statementOf,
} from '../syntax/tree.ts';
import { typeOf } from '../syntax/types.ts';
import {
  addLines,
  type Edit,
  insertBefore,
  isRemovable,
  plusOne,
  quoted,
  remove,
} from '../syntax/writing.ts';
import { type Requirement, requiring, testsOf } from './conditions.ts';

/** A way to record a cell that the code already reads or writes. */
interface Marking {
  /** The set's key or the table's cell, in which another cell can be put. */
  key: Node;
  /** The statement that makes this mark, if the code has one. */
  statement?: Node;
  marks(key: string): string[];
  isNew(key: string): Requirement;
}

export function* marks(source: Source): Iterable<Edit> {
  const cells = cellsOf(source);
  const isWritten = (line: string) => squeezed(source.code).includes(squeezed(line.slice(0, -1)));
  const main = mainLoopOf(source);
  // With many starts, loops of their own queue them and mark them.
  const isSeed = (one: Node) =>
    !!main && one.to <= main.from && enclosing(one, 'function') === source.entry;
  const markings = markingsIn(source);
  const marked = markings
    .flatMap(({ statement }) => statement ?? [])
    .filter((statement) => enclosing(statement, 'loop') && !isSeed(statement));
  for (const marking of markings) {
    const own = cells.find(
      (cell) => !marking.key.text.startsWith(`${cell}[`) && withCell(marking.key, cell, cell),
    );
    const keyFor = (cell: string[]) => own && withCell(marking.key, own, cell);
    const { statement } = marking;
    for (const cell of cells) {
      const key = keyFor(cell);
      if (!key) continue;
      const mentioning = pushes(source).filter((push) => isQueuedBy(push, cell));
      for (const line of marking.marks(key)) {
        for (const push of mentioning.length > 0 || cell !== own ? mentioning : pushes(source)) {
          if (push === statement || !source.canUse(line, push)) continue;
          // To mend a mark that is there is better than to add a second one.
          const isMarked = marked.some((one) => one.parent === push.parent);
          const cost = isMarked ? 6 : marked.length > 0 && !isSeed(push) ? 4.5 : 2.5;
          yield { ...addLines(source, 'before', push, [line], cost), mends: 'slow' };
          if (
            statement &&
            isRemovable(statement) &&
            statement.parent !== push.parent &&
            !isSeed(push) &&
            !isSeed(statement)
          ) {
            yield markOnPush(source, statement, push, line);
          }
        }
      }
      for (const place of testsOf(source, cell).filter((one) => source.canUse(key, one))) {
        const cost = squeezed(place.text).includes(squeezed(key)) ? 6 : 3;
        for (const edit of requiring(source, place, marking.isNew(key), 'end', cost)) {
          yield { ...edit, mends: 'slow' };
        }
      }
      if (cell === own && !statement) yield* marksOnPop(source, marking, key);
    }
    if (statement && enclosing(statement, 'loop')) {
      const lines = source.table.guard(marking.isNew(marking.key.text).fails, 'continue');
      yield { ...addLines(source, 'before', statement, lines, 3), mends: 'slow' };
    }
    const loop = outerLoopOf(marking.key);
    const start = loop && keyFor(startAt(source, loop)?.slice(0, own?.length) ?? []);
    if (start && loop) {
      const firstDistances = [`${start} = ${source.problem.corners?.oneCell ?? 0};`];
      const lines = [...marking.marks(start), ...(start.endsWith(']') ? firstDistances : [])];
      for (const line of lines.filter((one) => source.canUse(one, loop) && !isWritten(one))) {
        yield addLines(source, 'before', loop, [line], 2.5);
      }
    }
  }
}

function isQueuedBy(push: Node, cell: string[]): boolean {
  const values = nodesIn(push).filter(
    ({ parent }) => parent?.kind !== 'binary' || parent.text.includes('*'),
  );
  return cell.every((text) => values.some((one) => squeezed(one.text) === squeezed(text)));
}

function markOnPush(source: Source, old: Node, push: Node, line: string): Edit {
  return {
    changes: [remove(source, old), insertBefore(source, push, [line])],
    cost: 2,
    description: `remove ${quoted(old.text)}, and put ${quoted(line)} before ${quoted(push.text)}`,
    mends: 'slow',
  };
}

/** Code that skips marked cells as they leave the queue must mark them just after. */
function* marksOnPop(source: Source, marking: Marking, key: string): Iterable<Edit> {
  const test = statementOf(marking.key);
  const isAfterPop = pops(source).some(({ parent }) => parent === test.parent);
  if (test.kind !== 'if' || (!isAfterPop && enclosing(test, 'loop'))) return;
  for (const line of marking.marks(key)) {
    yield { ...addLines(source, 'after', test, [line], 3), mends: 'slow' };
  }
}

function markingsIn(source: Source): Marking[] {
  const { table, problem } = source;
  const inSet = (set: string, key: Node, statement?: Node): Marking => ({
    key,
    statement,
    marks: (text) => [
      statement ? `${calleeText(statement)}(${text});` : `${set}.${table.setAdds[0]}(${text});`,
    ],
    isNew: (text) => ({ holds: table.lacks(set, text), fails: table.contains(set, text) }),
  });
  const inTable = (key: Node, values: string[], statement?: Node): Marking => ({
    key,
    statement,
    marks: (text) => values.map((value) => `${text.replaceAll('?.[', '[')} = ${value};`),
    isNew: (text) => {
      const [value] = values;
      if (value === table.true) return { holds: table.not(text), fails: text };
      if (!/^(-?\d+|['"].['"])$/.test(value))
        return { holds: `${value} < ${text}`, fails: `${value} >= ${text}` };
      return {
        holds: `${text} ${table.unequal} ${value}`,
        fails: `${text} ${table.equal} ${value}`,
      };
    },
  });

  const closed = source.cellValues.filter((_, value) => value !== problem.open).toReversed();
  /** A table that is compared with a number holds distances, or ones. */
  const marksFor = (node: Node, compared: Node | undefined) => {
    if (!compared || compared.kind === 'constant') {
      return [typeOf(source, node) === 'number' ? '1' : table.true];
    }
    const name = tableCellOf(node)?.table;
    const others = pairsOf(source).map(([row, col]) => `${name}[${row}][${col}]`);
    const earlier = name ? others.filter((text) => squeezed(text) !== squeezed(node.text)) : [];
    return ['1', ...[...earlier, ...counters(source)].map((text) => text + plusOne(source, '+'))];
  };

  const found: Marking[] = [];
  const queued = pushes(source);
  for (const call of source.all('call').filter(({ parts }) => parts.length === 2)) {
    const set = receiverOf(call)?.text;
    const method = calleeOf(call);
    const isMark = method === table.setAdds[0] || !queued.includes(statementOf(call));
    if (set && table.lookups.includes(method)) found.push(inSet(set, call.parts[1]));
    if (set && table.setAdds.includes(method) && isMark && call.parent?.kind === 'expression') {
      found.push(inSet(set, call.parts[1], call.parent));
    }
  }
  for (const { op, parts } of source.all('binary')) {
    if (/\bin$/.test(op) && parts[1]) found.push(inSet(parts[1].text, parts[0]));
  }
  for (const node of source.all('index').filter(({ parent }) => parent?.kind !== 'index')) {
    const value = source.bindings.find(({ target }) => target === node)?.value;
    const { parent } = node;
    const other =
      parent && isComparison(parent) ? parent.parts.find((one) => one !== node) : undefined;
    if (value) found.push(inTable(node, [value.text], statementOf(node)));
    else if (tableCellOf(node)?.table === source.grid) found.push(inTable(node, closed));
    else if (other && /[<>]/.test(parent?.op ?? '')) found.push(inTable(node, [other.text]));
    else if (statementOf(node).kind === 'if') found.push(inTable(node, marksFor(node, other)));
  }
  return found;
}

function calleeText(statement: Node): string {
  return statement.parts[0].parts[0].text;
}
