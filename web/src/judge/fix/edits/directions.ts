// A direction that is missing, mistyped or not allowed, however the code lists its directions.

import { allOf } from '../../../common/format.ts';
import type { Cell } from '../../../engine/types.ts';
import { fieldValueOf } from '../syntax/roles.ts';
import { type Source, squeezed } from '../syntax/source.ts';
import {
  adjacent,
  calleeOf,
  enclosing,
  integerOf,
  isAllocation,
  isStatement,
  type Node,
  nodesIn,
} from '../syntax/tree.ts';
import {
  changeIn,
  contextOf,
  type Edit,
  insertAfter,
  insertAt,
  linesOf,
  plusOne,
  put,
  quoted,
  remove,
  rewritten,
} from '../syntax/writing.ts';
import type { TextChange } from '../types.ts';

/** `r + 1`, `r` or `-1`: a base, which may be empty, and a step from it. */
interface Offset {
  node: Node;
  base: string;
  step: number;
}

export function* directions(source: Source): Iterable<Edit> {
  for (const node of source.all('list', 'block', 'call')) yield* series(source, node);
  yield* shortRanges(source);
  const lists = source
    .all('list')
    .filter(
      ({ parts }) => parts.length > 1 && parts.every((one) => Math.abs(integerOf(one) ?? 9) <= 2),
    );
  const long = lists.filter(({ parts }) => parts.length > 2);
  const isEntry = ({ parent }: Node) => !!parent && source.table.pushes.includes(calleeOf(parent));
  for (const [rows, cols] of adjacent(long)) yield* parallelLists(source, rows, cols);
  for (const list of long.filter(({ parts }) => parts.length > 3)) {
    const hasTwin = long.some(
      (one) =>
        one !== list && one.parts.length === list.parts.length && one.follows === list.follows,
    );
    if (!hasTwin && !isEntry(list)) yield* overlappingPairs(source, list);
  }
  for (const list of lists.filter(({ follows }) => follows === 'in' || follows === 'of')) {
    yield changeIn(list, 2, withSteps(source, list, [-1, 0, 1]));
  }
}

/** A loop that runs up to `row + 1` over the neighbours, but starts at `row`. */
function* shortRanges(source: Source): Iterable<Edit> {
  for (const { value } of source.bindings) {
    const header = enclosing(value, 'header');
    if (!header || !squeezed(header.text).includes(`${squeezed(value.text)}+1`)) continue;
    const before = value.text + plusOne(source, '-');
    for (const text of [before, source.table.max('0', before)]) {
      yield changeIn(contextOf(value), 1.5, put(value, text));
    }
  }
}

/** For each listed move, the legal one to put there, if any is left; and those still missing. */
function corrected({ problem }: Source, listed: Cell[]): (Cell | undefined)[] {
  const isSame = (a: Cell) => (b: Cell) => a[0] === b[0] && a[1] === b[1];
  const missing = problem.moves.filter((move) => !listed.some(isSame(move)));
  const kept = listed.map((move, index) =>
    problem.moves.some(isSame(move)) && listed.findIndex(isSame(move)) === index
      ? move
      : missing.shift(),
  );
  return [...kept, ...missing];
}

function offsetOf(part: Node): Offset | undefined {
  const node = fieldValueOf(part);
  const step = integerOf(node);
  if (step !== undefined) return { node, base: '', step };
  if (['name', 'index', 'member'].includes(node.kind)) return { node, base: node.text, step: 0 };
  const size =
    node.kind === 'binary' && /^[-+]$/.test(node.op) && node.parts[1] && integerOf(node.parts[1]);
  return typeof size === 'number'
    ? { node, base: node.parts[0].text, step: node.op === '-' ? -size : size }
    : undefined;
}

/** Every two offsets that stand side by side in an item. */
function offsetPairs(item: Node): Offset[][] {
  return nodesIn(item)
    .filter(({ kind }) => kind === 'list' || kind === 'call')
    .flatMap(({ parts }) => adjacent(parts).filter(([, second]) => second.follows === ','))
    .map((pair) => pair.flatMap((part) => offsetOf(part) ?? []))
    .filter(({ length }) => length === 2);
}

/** Items of a list, arguments or statements in a row, each of which makes one move. */
function* series(source: Source, parent: Node): Iterable<Edit> {
  const basesOf = (pair: Offset[]) => pair.map(({ base }) => base).join();
  const simple = parent.parts.filter(({ kind }) => ['list', 'call', 'expression'].includes(kind));
  for (const bases of new Set(simple.flatMap(offsetPairs).map(basesOf))) {
    const items = simple.flatMap((node) => {
      const pair = offsetPairs(node).find((one) => basesOf(one) === bases);
      return pair ? [{ node, pair, move: pair.map(({ step }) => step) as Cell }] : [];
    });
    if (new Set(items.map(({ move }) => move.join())).size < 2) continue;
    const gap = items.some(({ pair }) => / [-+] /.test(pair[0].node.text + pair[1].node.text))
      ? ' '
      : '';
    const written = ({ node, pair }: (typeof items)[number], move: Cell) =>
      rewritten(
        node,
        pair.map(({ node, base }, axis) => put(node, offsetText(base, move[axis], gap))),
      );
    const moves = corrected(
      source,
      items.map(({ move }) => move),
    );
    const last = items[items.length - 1];
    const changes: TextChange[] = [];
    const notes: string[] = [];
    for (const [index, item] of items.entries()) {
      const move = moves[index];
      if (move === item.move) continue;
      const old = quoted(item.node.text);
      if (move) {
        changes.push(put(item.node, written(item, move)));
        notes.push(`change ${old} to ${quoted(written(item, move))}`);
      } else if (isStatement(item.node) || index > 0) {
        const gapBefore = { from: items[index - 1]?.node.to, to: item.node.to };
        changes.push(isStatement(item.node) ? remove(source, item.node) : put(gapBefore, ''));
        notes.push(`remove ${old}`);
      }
    }
    const added = moves.slice(items.length).flatMap((move) => (move ? written(last, move) : []));
    if (added.length > 0) {
      const comma = /^,\S/.test(source.code.slice(items[0].node.to)) ? ',' : ', ';
      const lines = added.flatMap((text) => linesOf(source, { ...last.node, text }));
      changes.push(
        isStatement(last.node)
          ? insertAfter(source, last.node, lines)
          : insertAt(last.node.to, comma + added.join(comma)),
      );
      notes.push(`add ${allOf(added.map(quoted))}`);
    }
    yield* withCount(source, { changes, cost: 1, description: allOf(notes) }, items.length);
  }
}

function offsetText(base: string, step: number, gap: string): string {
  if (base === '') return String(step);
  return step === 0 ? base : [base, step < 0 ? '-' : '+', Math.abs(step)].join(gap);
}

function stepsOf({ parts }: Node): number[] {
  return parts.map((part) => integerOf(part) ?? 0);
}

function withSteps(source: Source, list: Node, steps: number[]): TextChange {
  const [first, second] = list.parts;
  const comma = source.code[first.to + 1] === ' ' || second.from > first.to + 1 ? ', ' : ',';
  return put({ from: first.from, to: list.parts[list.parts.length - 1].to }, steps.join(comma));
}

/** `dr = [...]` and `dc = [...]`. */
function* parallelLists(source: Source, rows: Node, cols: Node): Iterable<Edit> {
  const count = Math.min(rows.parts.length, cols.parts.length);
  const listed = stepsOf(rows)
    .slice(0, count)
    .map((row, index): Cell => [row, stepsOf(cols)[index]]);
  const moves = corrected(source, listed).filter((move) => move !== undefined);
  const changes = [rows, cols].map((list, axis) =>
    withSteps(
      source,
      list,
      moves.map((move) => move[axis]),
    ),
  );
  const [newRows, newCols] = [rows, cols].map((list, axis) =>
    quoted(rewritten(list, [changes[axis]])),
  );
  const description = `make the two lists of steps ${newRows} and ${newCols}`;
  yield* withCount(source, { changes, cost: 1.5, description }, count);
}

/** One list, in which each number and the next make a move. */
function* overlappingPairs(source: Source, list: Node): Iterable<Edit> {
  const extended = (steps: number[], left: readonly Cell[]): number[] | undefined => {
    if (left.length === 0) return steps;
    for (const move of left.filter(([row]) => row === steps.at(-1))) {
      const whole = extended(
        [...steps, move[1]],
        left.filter((other) => other !== move),
      );
      if (whole) return whole;
    }
    return undefined;
  };
  const steps = stepsOf(list);
  // As much of the user's own list is kept as can be.
  for (let kept = steps.length; kept > 0; kept--) {
    const start = steps.slice(0, kept);
    const made = adjacent(start).map(String);
    const left = source.problem.moves.filter((move) => !made.includes(String(move)));
    const whole =
      left.length + made.length === source.problem.moves.length && extended(start, left);
    if (!whole) continue;
    const edit = changeIn(list, 2, withSteps(source, list, whole));
    // An array that is declared with its length must be given the new one.
    const before = list.parent?.parts[list.parent.parts.indexOf(list) - 2];
    const size = before && isAllocation(before) ? before.parts[1] : undefined;
    if (size) edit.changes.push(put(size, String(whole.length)));
    yield* withCount(source, edit, steps.length - 1);
    return;
  }
}

/** The edit, and the edit together with the loop that counts the directions. */
function* withCount(source: Source, edit: Edit, count: number): Iterable<Edit> {
  yield edit;
  const { length } = source.problem.moves;
  const limits = source.all('number').filter(({ text }) => Number(text) === count);
  if (count === length || count < 3 || limits.length === 0) return;
  yield {
    changes: [...edit.changes, ...limits.map((limit) => put(limit, String(length)))],
    cost: edit.cost + 0.2,
    description: `${edit.description}, and count to ${length} where you count to ${count}`,
  };
}
