// Slips that each language's table lists: the wrong end of a queue, rows that are one list.

import { allOf } from '../../../common/format.ts';
import type { Idiom } from '../edit-table.ts';
import type { Source } from '../syntax/source.ts';
import { calleeOf, type Node, nodesIn, receiverOf } from '../syntax/tree.ts';
import { changeIn, contextOf, type Edit, put, quoted, replace } from '../syntax/writing.ts';

/** A collection whose telling methods are never called is seldom the queue. */
const UNUSED_COST = 5;

export function* idioms(source: Source): Iterable<Edit> {
  const { confusedNames, idioms } = source.table;
  for (const node of source.all('name', 'property')) {
    if (!Object.hasOwn(confusedNames, node.text) || source.definitions.includes(node)) continue;
    for (const [rank, name] of confusedNames[node.text].entries()) {
      const edit = changeIn(contextOf(node), 2 + 2 * rank, put(node, name));
      yield { ...edit, pattern: `${node.text} ${name}` };
    }
  }
  for (const idiom of idioms) {
    for (const node of source.all(idiom.on)) yield* idiomEdits(source, idiom, node);
  }
}

export function* idiomEdits(source: Source, idiom: Idiom, node: Node): Iterable<Edit> {
  const { find, cost, description, declaredAs, methods, mends } = idiom;
  const sticky = new RegExp(find, `${find.flags.replace('g', '')}y`);
  const starts = find.global
    ? [...node.text.matchAll(find)].map(({ index }) => index)
    : [node.text.search(find)];
  for (const start of starts.filter((index) => index >= 0)) {
    const variable = nodesIn(node).find(({ kind }) => kind === 'name');
    if (declaredAs && !declaredAs.test(declarationOf(source, variable))) return;
    sticky.lastIndex = start;
    // TypeScript cannot pick an overload of replace for a union.
    const edit = replace(node, node.text.replace(sticky, idiom.put as string), cost);
    const said = { ...edit, description: description ?? edit.description, mends };
    if (!methods) yield { ...said, pattern: find.source };
    else if (variable) yield withMethods(source, said, variable.text, methods, node);
  }
}

function declarationOf(source: Source, variable: Node | undefined): string {
  const definition = variable && source.definitionOf(variable.text, variable);
  return definition?.type ?? source.valueOf(definition)?.text ?? '';
}

/** Adds the renaming of a variable's methods to an edit of its declaration. */
function withMethods(
  source: Source,
  edit: Edit,
  variable: string,
  methods: Record<string, string>,
  declaration: Node,
): Edit {
  const calls = source
    .all('call')
    .filter(
      (call) => receiverOf(call)?.text === variable && Object.hasOwn(methods, calleeOf(call)),
    );
  const renamed = [...new Set(calls.map(calleeOf))].map(
    (name) => `${quoted(name)} to ${quoted(methods[name])}`,
  );
  const renamings = calls.map((call) => put(call.parts[0].parts[1], methods[calleeOf(call)]));
  const isSame = edit.changes[0].insert === declaration.text;
  const calling = `${allOf(renamed)} wherever ${quoted(variable)} is used`;
  const description = isSame ? `change ${calling}` : `${edit.description}, and ${calling}`;
  return {
    ...edit,
    changes: [...edit.changes, ...renamings],
    description: calls.length > 0 ? description : edit.description,
    cost: edit.cost + (calls.length > 0 ? 0 : UNUSED_COST),
    pattern: undefined,
  };
}
