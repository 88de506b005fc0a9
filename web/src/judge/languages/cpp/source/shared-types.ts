// Each edit of a solution has its own copy of `struct Cell`, and so its own `queue<Cell>`, which
// takes ten times as long to compile as the rest. So the edits share the types that they leave alone.

import type { Source } from './prepare.ts';
import { applyEdits, type Item, isGroup, nest, removal, tokenize, wordsIn } from './tokens.ts';

const SCOPE = 'ringwalk_shared';

interface Struct {
  name: string;
  text: string;
  first: Item;
  last: Item;
}

/**
 * The first unit is the original. `shared` must come before the units. It does not compile if one
 * of the types needs something else of the solution's, and then nothing can be shared.
 */
export function shareTypes(units: Source[], owner = ''): { shared: string; units: Source[] } {
  const textOf = (structs: Struct[]) => structs.map(({ text }) => text).join('\n');
  const original = textOf(structsOf(units[0], owner));
  if (original === '') return { shared: '', units };
  const withAliases = (unit: Source) => {
    const structs = structsOf(unit, owner);
    // One type may hold another, so an edit of any has its own copies of all.
    if (textOf(structs) !== original) return unit;
    const edits = structs.map(({ name, first, last }) => {
      const { from, to, insert } = removal(unit.text, first, last);
      return { from, to, insert: `using ${name} = ${SCOPE}::${name};${insert}` };
    });
    return { ...unit, text: applyEdits(unit.text, edits) };
  };
  return {
    shared: `#line 1 "solution-0"\nnamespace ${SCOPE} {\n${original}\n}`,
    units: units.map(withAliases),
  };
}

/** The plain types at any depth, but for the class that is called. */
function structsOf({ text, macros }: Source, owner: string): Struct[] {
  // A static member is state, and a macro may mean something else in each edit.
  const isOwn = (word: string) => word === 'static' || macros.includes(word);
  const find = (items: Item[]): Struct[] =>
    items.flatMap((body, at) => {
      if (!isGroup(body, '{')) return [];
      const [before, first, name, last] = [-3, -2, -1, 1].map((offset) => items[at + offset]);
      const isPlain =
        /^(struct|class)$/.test(first?.text) &&
        /^[;:{]$/.test(before?.text ?? ';') &&
        last?.text === ';' &&
        name.text !== owner &&
        !wordsIn([name, body]).some(isOwn);
      if (!isPlain) return find(body.items);
      return [{ name: name.text, text: text.slice(first.from, last.to), first, last }];
    });
  return find(nest(tokenize(text).code).items);
}
