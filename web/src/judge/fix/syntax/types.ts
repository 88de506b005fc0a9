// The types of expressions in a typed language, as far as they can be told without a compiler.

import type { Source } from './source.ts';
import { calleeOf, isComparison, isLogical, isNegation, type Node, receiverOf } from './tree.ts';

/** A type as Typing.plain writes it. It is undefined if it is not known. */
export type Type = string | undefined;

export function isScalar(type: Type): boolean {
  return type === 'number' || type === 'boolean';
}

export function typeOf(source: Source, node: Node | undefined): Type {
  const { typing } = source.table;
  if (!typing || !node) return undefined;
  const [first, second] = node.parts;
  if (isComparison(node) || isLogical(node) || isNegation(node)) return 'boolean';
  switch (node.kind) {
    case 'number':
      return 'number';
    case 'string':
      return node.text.startsWith("'") ? 'number' : 'string';
    case 'constant':
      return /^(true|false)$/.test(node.text) ? 'boolean' : undefined;
    case 'name':
      return node.text === source.table.infinity ? 'number' : typeOfName(source, node.text, node);
    case 'index':
      return typeOf(source, first)?.match(/^(.+)\[\]$/)?.[1];
    case 'group':
    case 'assignment':
      return typeOf(source, first);
    case 'conditional':
      return typeOf(source, second);
    case 'unary':
      return /^[-+]/.test(node.op) ? 'number' : undefined;
    case 'binary':
      return node.parts.some((part) => typeOf(source, part) === 'string') ? 'string' : 'number';
    case 'member':
      return resultOf(source, second?.text, first);
    case 'call':
      // A call of a type with arguments, as in `vector<int>(n)`, makes a value of that type.
      if (/^[a-z]{4,}<\D/i.test(calleeOf(node))) return typing.plain(calleeOf(node));
      return resultOf(source, calleeOf(node), receiverOf(node));
    default:
      return undefined;
  }
}

export function typeOfName(source: Source, text: string, place: Node): Type {
  const name = source.definitionOf(text, place);
  const declared = name?.type && source.table.typing?.plain(name.type);
  if (declared || !name?.parent) return declared;
  const target = name.parent.kind === 'list' ? name.parent : name;
  const next = target.parent?.parts[target.parent.parts.indexOf(target) + 1];
  // In `auto x = x + 1`, the value cannot tell the type.
  if (!next || (next.from <= place.from && place.to <= next.to)) return undefined;
  const given = /^(=|of)$/.test(next.follows) ? typeOf(source, next) : undefined;
  const whole = next.follows === 'of' ? argumentOf(given, 0) : given;
  return target === name ? whole : argumentOf(whole, target.parts.indexOf(name));
}

/** What a function gives, or a field holds, whether it is the code's own or the library's. */
function resultOf(source: Source, name: string | undefined, object: Node | undefined): Type {
  const { typing } = source.table;
  const own =
    source.all('function').find(({ parts }) => parts[0]?.text === name) ??
    source.definitions.find(
      (one) => object && one.text === name && source.scopeOf(one)?.parent?.kind === 'class',
    );
  if (own?.type) return typing?.plain(own.type);
  const result = name && typing && Object.hasOwn(typing.results, name) ? typing.results[name] : '';
  return typeof result === 'number'
    ? argumentOf(typeOf(source, object), result)
    : result || undefined;
}

/** One of the arguments of a type such as `pair<number,number>`, or the type of an array's items. */
function argumentOf(type: Type, position: number): Type {
  if (type?.endsWith('[]')) return type.slice(0, -2);
  const found = [''];
  let depth = 0;
  for (const letter of type?.match(/<(.*)>$/)?.[1] ?? '') {
    depth += Number(letter === '<') - Number(letter === '>');
    if (letter === ',' && depth === 0) found.push('');
    else found[found.length - 1] += letter;
  }
  return found[position] || undefined;
}
