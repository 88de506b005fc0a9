// Slips that each language's table lists: the wrong end of a queue, rows that are one list.

import type { Source } from '../syntax/source.ts';
import { changeIn, contextOf, type Edit, put, replace } from '../syntax/writing.ts';

export function* idioms(source: Source): Iterable<Edit> {
  const { confusedNames, idioms } = source.table;
  for (const node of source.all('name', 'property')) {
    if (!Object.hasOwn(confusedNames, node.text) || source.definitions.includes(node)) continue;
    for (const [rank, name] of confusedNames[node.text].entries()) {
      const edit = changeIn(contextOf(node), 2 + 2 * rank, put(node, name));
      yield { ...edit, pattern: `${node.text} ${name}` };
    }
  }
  for (const { on, find, put: replacement, cost, description } of idioms) {
    for (const node of source.all(on).filter(({ text }) => find.test(text))) {
      // TypeScript cannot pick an overload of replace for a union.
      const edit = replace(node, node.text.replace(find, replacement as string), cost);
      yield { ...edit, description: description ?? edit.description, pattern: find.source };
    }
  }
}
