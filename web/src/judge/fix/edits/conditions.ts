// A condition that lacks a term, has one too many, or has its terms in the wrong order.

import { pairsOf, sidesAt, tableCells } from '../syntax/roles.ts';
import { type Source, squeezed } from '../syntax/source.ts';
import {
  ancestorsOf,
  enclosing,
  isComparison,
  isCondition,
  isLogical,
  isNegation,
  type Node,
  nodesIn,
  statementOf,
  termsOf,
} from '../syntax/tree.ts';
import { addLines, addTerm, type Edit, mending, put, quoted } from '../syntax/writing.ts';

/** One test, written both for code that goes on if it holds and for code that skips if it fails. */
export interface Requirement {
  holds: string;
  fails: string;
}

export function* conditions(source: Source): Iterable<Edit> {
  // In the other languages a read outside the grid may pass in silence.
  const outside = source.table.typing && 'crash';
  for (const chain of source.nodes.filter(isLogical)) {
    if (chain.parent?.op !== chain.op) yield* rearranged(chain, outside);
  }
  const { grid, table, problem } = source;
  for (const cell of pairsOf(source)) {
    const uses = tableCells(source).filter(({ row }) => row.text === cell[0]);
    for (const place of testsOf(source, cell)) {
      const name = [grid, uses[0]?.table].find((one) => one && source.canUse(one, place));
      if (!name) continue;
      for (const [rank, bounds] of missingBounds(source, place, cell, name).entries()) {
        if (bounds.holds === '') continue;
        for (const edit of requiring(source, place, bounds, 'start', [2, 2.4, 5][rank])) {
          yield mending(outside, edit);
        }
      }
      const value = `${name}[${cell[0]}][${cell[1]}]`;
      if (squeezed(place.text).includes(squeezed(value))) continue;
      const isOpen = {
        holds: `${value} ${table.equal} ${source.cellValue(problem.open)}`,
        fails: `${value} ${table.unequal} ${source.cellValue(problem.open)}`,
      };
      const isRead = squeezed(source.code).includes(squeezed(value));
      yield* requiring(source, place, isOpen, 'end', isRead ? 3 : 2);
    }
  }
}

function* rearranged(chain: Node, outside: Edit['mends']): Iterable<Edit> {
  const terms = termsOf(chain);
  for (const [index, term] of terms.entries()) {
    const gap =
      index === 0
        ? { from: term.from, to: terms[1].from }
        : { from: terms[index - 1].to, to: term.to };
    const changes = [put(gap, '')];
    yield { changes, cost: 4, description: `remove ${quoted(term.text)} from the condition` };
    const readsCell = nodesIn(term).some(({ kind }) => kind === 'index');
    if (readsCell && index < terms.length - 1) {
      yield {
        changes: [...changes, put({ from: chain.to, to: chain.to }, ` ${chain.op} ${term.text}`)],
        cost: 2,
        mends: outside,
        description: `test ${quoted(term.text)} last`,
      };
    }
  }
}

/** The conditions that mention a cell, and the statements that use it without any. */
export function testsOf(source: Source, cell: string[]): Node[] {
  const places = source.nodes
    .filter((node) => node.kind !== 'property' && cell.includes(node.text))
    .filter((node) => !source.definitions.includes(node))
    .map((node) => {
      const around = [node, ...ancestorsOf(node)];
      const statement = statementOf(node);
      const within = around.slice(0, around.indexOf(statement));
      const isTest = (one: Node) => isLogical(one) || isComparison(one) || isNegation(one);
      return within.find(isCondition) ?? within.findLast(isTest) ?? statement;
    })
    .filter((place) => source.canUse(cell.join(), place) && place.kind !== 'loop');
  const tests = [...new Set(places)];
  const first = tests.find((place) => place === statementOf(place));
  return tests.filter((place) => place === first || place !== statementOf(place));
}

/** Adds a requirement to a condition, or puts a guard before a statement. */
export function* requiring(
  source: Source,
  place: Node,
  { holds, fails }: Requirement,
  at: 'start' | 'end',
  cost: number,
): Iterable<Edit> {
  const { and, or, guard } = source.table;
  if (place === statementOf(place)) {
    const scope = ancestorsOf(place).find(({ kind }) => kind === 'loop' || kind === 'function');
    const giveUp = /^bool/.test(scope?.type ?? '') ? 'return false' : 'return';
    const lines = guard(fails, scope?.kind === 'loop' ? 'continue' : giveUp);
    yield addLines(source, 'before', place, lines, cost + 1);
    return;
  }
  if (place.op !== or) yield { ...addTerm(place, and, holds, at), cost };
  if (place.op !== and) yield { ...addTerm(place, or, fails, at), cost };
}

/** The bounds of a cell that its function seems not to test, and then all four. */
function missingBounds(source: Source, place: Node, cell: string[], grid: string): Requirement[] {
  const { and, or } = source.table;
  const scope = enclosing(place, 'function') ?? place;
  const comparisons = nodesIn(scope).filter((one) => isComparison(one) && /[<>]/.test(one.op));
  const sides = sidesAt(source, place, grid);
  const bounds = cell.flatMap((text, axis) => {
    const limits = comparisons.flatMap(({ parts: [left, right] }) => {
      const near = isComparison(left) ? left.parts[1] : left;
      if (near.text === text) return [right.text];
      return right.text === text ? [near.text] : [];
    });
    const isLow = (limit: string) => limit === '0' || limit === '-1';
    return [
      { holds: `${text} >= 0`, fails: `${text} < 0`, isThere: limits.some(isLow) },
      {
        holds: `${text} < ${sides[axis]}`,
        fails: `${text} >= ${sides[axis]}`,
        isThere: !limits.every(isLow),
      },
    ];
  });
  const missing = bounds.filter(({ isThere }) => !isThere);
  const lower = missing.filter(({ fails }) => fails.endsWith('< 0'));
  return [lower, missing, bounds].map((some) => ({
    holds: some.map(({ holds }) => holds).join(` ${and} `),
    fails: some.map(({ fails }) => fails).join(` ${or} `),
  }));
}
