// The same slip is often made twice: once for the row and once for the column.

import { counted } from '../../../common/format.ts';
import type { Source } from '../syntax/source.ts';
import { adjacent } from '../syntax/tree.ts';
import { changeIn, type Edit } from '../syntax/writing.ts';

const TWIN_COST = 0.6;

/** Edits of one pattern, made together: each with the next, those of one line, and all of them. */
export function* twins(source: Source, edits: Edit[]): Iterable<Edit> {
  const lineOf = ({ changes }: Edit) => source.lineAt(changes[0].from);
  for (const pattern of new Set(edits.map((edit) => edit.pattern))) {
    const alike = edits.filter((edit) => pattern && edit.pattern === pattern && edit.cost < 7);
    const near = adjacent(alike).filter(([a, b]) => Math.abs(lineOf(a) - lineOf(b)) <= 2);
    const lines = [...new Set(alike.map(lineOf))].map((line) =>
      alike.filter((edit) => lineOf(edit) === line),
    );
    for (const group of [...near, ...lines, alike].filter(({ length }) => length > 1)) {
      yield {
        changes: group.flatMap(({ changes }) => changes),
        cost: Math.max(...group.map(({ cost }) => cost)) + TWIN_COST,
        mends: group[0].mends,
        description: describe(group, new Set(group.map(lineOf)).size === 1),
      };
    }
  }
}

function describe(group: Edit[], isOneLine: boolean): string {
  const [{ context, description }, second] = group;
  if (context && group.every((edit) => edit.context === context)) {
    return changeIn(context, 0, ...group.flatMap(({ changes }) => changes)).description;
  }
  if (group.length === 2 && isOneLine && description !== second.description) {
    return `${description} and ${second.description.replace(/^change /, '')}`;
  }
  return `${description}, and do the same in ${counted(group.length - 1, 'more place')}`;
}
