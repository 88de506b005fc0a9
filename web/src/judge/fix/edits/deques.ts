// A search in which some moves are free: they must go to the front of a deque.

import { pairsOf, pushes } from '../syntax/roles.ts';
import type { Source } from '../syntax/source.ts';
import { calleeOf, contains, type Node, nodesIn, receiverOf, statementOf } from '../syntax/tree.ts';
import {
  changeIn,
  type Edit,
  put,
  quoted,
  replaceStatements,
  rewritten,
} from '../syntax/writing.ts';
import { idiomEdits } from './idioms.ts';

export function* deques(source: Source): Iterable<Edit> {
  const { table, problem, grid } = source;
  if (!problem.hasFreeMoves || !grid) return;
  for (const statement of pushes(source)) {
    const [call] = statement.parts;
    const queue = call && receiverOf(call);
    if (!queue) continue;
    const declaration = source.definitionOf(queue.text, queue);
    const { toDeque } = table;
    const [retyping] =
      toDeque && declaration ? idiomEdits(source, toDeque, statementOf(declaration)) : [];
    const back = (retyping && toDeque?.methods?.[calleeOf(call)]) || calleeOf(call);
    if (!Object.hasOwn(table.frontPushes, back)) continue;
    const renaming = (name: string) => put(call.parts[0].parts[1], name);
    const withDeque = (edit: Edit): Edit =>
      retyping
        ? {
            ...edit,
            changes: [
              ...retyping.changes.filter((one) => !contains(statement, one)),
              ...edit.changes,
            ],
            description: `make ${quoted(queue.text)} a deque, and then ${edit.description}`,
          }
        : edit;
    yield withDeque(changeIn(call, 1.5, renaming(table.frontPushes[back])));

    const [toFront, toBack] = [table.frontPushes[back], back].map((name) =>
      rewritten(statement, [renaming(name)]),
    );
    for (const [row, col] of pairsOf(source).filter((cell) => mentions(call, cell))) {
      const isFree = `${grid}[${row}][${col}] ${table.equal} ${source.cellValue(problem.open)}`;
      yield withDeque({
        changes: [replaceStatements(source, [statement], table.branch(isFree, toFront, toBack))],
        cost: 1.8,
        description: `use ${quoted(toFront)} if ${quoted(isFree)}, so that a free move goes first`,
        mends: 'slow',
      });
    }
  }
}

function mentions(node: Node, cell: string[]): boolean {
  return cell.every((text) => nodesIn(node).some((one) => one.text === text));
}
