// The classes and functions in a list of items, found by their shape alone.

import type { Definition } from '../../language.ts';
import { type Group, type Item, isGroup, wordsIn } from './tokens.ts';

/** Something with a body in braces. `head` is all that stands before the body. */
export interface Declaration {
  head: Item[];
  body: Group;
}

interface FunctionHead {
  /** The return type, with words such as `static`. */
  result: Item[];
  /** The name, after those that qualify it. */
  names: Item[];
  parameters: Group;
}

const SCOPE_WORD = /^(class|struct|union|namespace|enum|extern)$/;
const NOT_A_NAME = /^(decltype|alignas|__attribute__|requires|operator|if|for|while|switch)$/;
const ACCESS_WORD = /^(public|private|protected)$/;

export function declarationsIn(items: Item[]): Declaration[] {
  const found: Declaration[] = [];
  let head: Item[] = [];
  for (const item of items) {
    if (isGroup(item, '{')) found.push({ head, body: item });
    const isLabel = item.text === ':' && ACCESS_WORD.test(head.at(-1)?.text ?? '');
    if (item.text === ';' || item.text === '{' || isLabel) head = [];
    else head.push(item);
  }
  return found;
}

/** Whether the body is that of a class, a namespace or the like, and so holds no statements. */
export function isScope({ head }: Declaration): boolean {
  const outer = outsideAngles(head);
  const after = outer.slice(outer.findLastIndex(({ text }) => SCOPE_WORD.test(text)));
  return SCOPE_WORD.test(after[0]?.text ?? '') && !after.some(({ text }) => /^[(=]$/.test(text));
}

export function functionHeadOf({ head }: Declaration): FunctionHead | undefined {
  const outer = outsideAngles(head);
  const at = outer.findIndex(
    (item, index) => isGroup(item, '(') && !NOT_A_NAME.test(outer[index - 1]?.text ?? ''),
  );
  const parameters = outer[at];
  if (!isGroup(parameters, '(') || outer[at - 1]?.kind !== 'word') return undefined;
  let first = at - 1;
  while (outer[first - 1]?.text === '::' && outer[first - 2]?.kind === 'word') first -= 2;
  const result = outer.slice(0, first);
  if (result.some(({ text }) => /^(=|~|operator)$/.test(text))) return undefined;
  const names = outer.slice(first, at).filter(({ kind }) => kind === 'word');
  return { result, names, parameters };
}

export function definitionsIn(items: Item[]): Definition[] {
  const all = definitionsInScope(items, [], false);
  // Of functions with one name, those with more parameters are taken to be helpers of the other.
  return all.filter(
    ({ access, required }) => !all.some((one) => one.access === access && one.required < required),
  );
}

function definitionsInScope(items: Item[], path: string[], isClass: boolean): Definition[] {
  return declarationsIn(items).flatMap((declaration) => {
    if (isScope(declaration)) {
      const words = outsideAngles(declaration.head).map(({ text }) => text);
      const at = words.findLastIndex((word) => SCOPE_WORD.test(word));
      const name = /^[\w:]*(?<!:)/.exec(
        words
          .slice(at + 1)
          .join(' ')
          .replaceAll(' :: ', '::'),
      )?.[0];
      const opensClass = !/namespace|extern/.test(words[at]);
      // A class without a name, or a template, gives no instance to call a method on.
      if (opensClass && (!name || words.includes('template'))) return [];
      return definitionsInScope(declaration.body.items, name ? [...path, name] : path, opensClass);
    }
    const head = functionHeadOf(declaration);
    // Neither a constructor nor a macro, such as a test's, has a return type.
    if (!head?.result.some(({ text }) => !/^(explicit|constexpr|inline)$/.test(text))) return [];
    const scopes = [...path, ...head.names.slice(0, -1).map(({ text }) => text)];
    return [definitionOf(head, declaration.body, scopes, isClass || head.names.length > 1)];
  });
}

function definitionOf(
  { result, names, parameters: list }: FunctionHead,
  body: Group,
  scopes: string[],
  isMethod: boolean,
): Definition {
  const { text: name, line } = names[names.length - 1];
  const parameters = splitAtCommas(outsideAngles(list.items)).filter(
    (items) => items.length > 1 || (items.length === 1 && items[0].text !== 'void'),
  );
  const defaultAt = (items: Item[]) => items.findIndex(({ text }) => text === '=');
  const nameOf = (items: Item[]) =>
    items.findLast(
      ({ kind }, at) => kind === 'word' && (defaultAt(items) < 0 || at < defaultAt(items)),
    );
  return {
    name,
    owner: isMethod ? scopes.join('::') : undefined,
    line,
    access: isMethod
      ? `ringwalk::Fresh<${scopes.join('::')}>().instance->${name}`
      : [...scopes, name].join('::'),
    parameters: parameters.map((items) => nameOf(items)?.text ?? ''),
    required: parameters.filter((items) => defaultAt(items) < 0).length,
    returnsValue: result.at(-1)?.text !== 'void',
    mentions: [...new Set(wordsIn(body.items))],
  };
}

/** Leaves out the arguments of templates, in which brackets and commas mean something else. */
function outsideAngles(items: Item[]): Item[] {
  let depth = 0;
  return items.filter(({ text }, index) => {
    const before = depth;
    const follows = items[index - 1];
    if (text === '<' && follows?.kind === 'word' && follows.text !== 'operator') depth++;
    else if (text === '>' && depth > 0) depth--;
    return before === 0 && depth === 0;
  });
}

function splitAtCommas(items: Item[]): Item[][] {
  const parts: Item[][] = [[]];
  for (const item of items) {
    if (item.text === ',') parts.push([]);
    else parts[parts.length - 1].push(item);
  }
  return parts;
}
