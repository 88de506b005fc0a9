// The same slip is often made twice: once for the row and once for the column.

import type { Source } from '../syntax/source.ts';
import { adjacent } from '../syntax/tree.ts';
import type { Edit } from '../syntax/writing.ts';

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
      const [first, second] = group;
      const others = [...new Set(group.map(lineOf))].filter((line) => line !== lineOf(first));
      const more = group.length === 2 ? 'one more place' : `${group.length - 1} more places`;
      const isQuotable =
        group.length === 2 && others.length === 0 && first.description !== second.description;
      yield {
        changes: group.flatMap(({ changes }) => changes),
        cost: Math.max(...group.map(({ cost }) => cost)) + 0.6,
        description: isQuotable
          ? `${first.description} and ${second.description.replace(/^change /, '')}`
          : `${first.description}, and do the same in ${more}`,
      };
    }
  }
}
