// A search from a given cell to the border: a side that is left out, and a start that is no goal.

import { counters, lastCellAt, pairsOf, startAt } from '../syntax/roles.ts';
import { type Source, squeezed } from '../syntax/source.ts';
import { bodyOf, enclosing, isLogical, type Node, nodesIn, termsOf } from '../syntax/tree.ts';
import { addTerm, type Edit } from '../syntax/writing.ts';

export function* exits(source: Source): Iterable<Edit> {
  const { table, grid } = source;
  if (!grid || !source.extra('cell')) return;
  for (const chain of source.nodes.filter((one) => isLogical(one) && one.op === table.or)) {
    if (chain.parent?.op !== chain.op) yield* missingSides(source, chain, grid);
  }
  const isAnswer = (one: Node) => one.kind === 'return' || /\bmin\(/.test(one.text);
  for (const branch of source
    .all('if')
    .filter((one) => bodyOf(one).some(isAnswer) && enclosing(one, 'loop'))) {
    const [condition] = branch.parts;
    const adding = (term: string, cost: number) => ({
      ...addTerm(condition, table.and, term, 'end'),
      cost,
    });
    const returned = nodesIn(branch)
      .filter(({ follows }) => follows === 'return')
      .map(({ text }) => text);
    for (const count of new Set([...returned, ...counters(source)])) {
      if (source.canUse(count, branch) && !/[-+]/.test(count))
        yield adding(`${count} > 0`, returned.includes(count) ? 1.8 : 3);
    }
    const start = startAt(source, branch);
    for (const cell of pairsOf(source).filter((one) => source.canUse(one.join(), branch))) {
      if (!start || `${cell}` === `${start}`) continue;
      const differs = cell.map((text, axis) => `${text} ${table.unequal} ${start[axis]}`);
      yield adding(`(${differs.join(` ${table.or} `)})`, 2.5);
    }
  }
}

function* missingSides(source: Source, chain: Node, grid: string): Iterable<Edit> {
  const { equal, or } = source.table;
  const written = termsOf(chain).map(({ text }) => squeezed(text).replace('===', '=='));
  const last = lastCellAt(source, chain, grid);
  for (const cell of pairsOf(source)) {
    const all = cell.flatMap((text, axis) =>
      ['0', last[axis]].map((edge) => `${text} ${equal} ${edge}`),
    );
    const missing = all.filter((term) => !written.includes(squeezed(term).replace('===', '==')));
    if (missing.length > 0 && missing.length + written.length === all.length) {
      yield { ...addTerm(chain, or, missing.join(` ${or} `), 'end'), cost: 1 };
    }
  }
}
