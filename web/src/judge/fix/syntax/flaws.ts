// Guesses what a compiler would refuse, because one such edit makes a whole batch compile twice.

import type { Source } from './source.ts';
import {
  ancestorsOf,
  bodyOf,
  calleeOf,
  enclosing,
  integerOf,
  isComparison,
  isCondition,
  isLogical,
  isNegation,
  type Node,
} from './tree.ts';
import { isScalar, type Type, typeOf } from './types.ts';

/**
 * How many nodes of typed code look wrong. Some may be right, so the count only means something
 * beside that of the code before an edit.
 */
export function flawCount(source: Source): number {
  return source.nodes.filter(
    (node) => node.hasError || isOutOfPlace(source, node) || isMistyped(source, node),
  ).length;
}

function isOutOfPlace(source: Source, node: Node): boolean {
  const { kind, text, parent } = node;
  const isExit = (one: Node) => one.kind === 'return' || one.kind === 'jump';
  switch (kind) {
    case 'name': {
      const namesakes = source.definitions.filter((one) => one.text === text && one !== node);
      if (node.type) return namesakes.some((one) => source.scopeOf(one) === source.scopeOf(node));
      const isSet = parent?.parts[0] === node && /^(=|[-+][-+=])$/.test(parent.op);
      const definition = source.definitionOf(text, node);
      if (definition) return isSet && /\b(const|constexpr|final)\b/.test(definition.type ?? '');
      // A name that nothing declares may be the library's, or else its declaration was removed.
      return !(parent?.kind === 'call' && parent.parts[0] === node) && !/^[A-Z]\w\w/.test(text);
    }
    case 'jump':
      return ancestorsOf(node).find(({ kind }) => /^(loop|function)$/.test(kind))?.kind !== 'loop';
    case 'block':
      return node.parts.slice(0, -1).some(isExit);
    case 'function':
      return givesValue(source, node) === true && bodyOf(node).at(-1)?.kind !== 'return';
    case 'return': {
      const owner = enclosing(node, 'function');
      return !!owner && givesValue(source, owner) === (node.parts.length === 0);
    }
    default:
      return false;
  }
}

/** A lambda gives a value if its first `return` does. */
function givesValue(source: Source, owner: Node): boolean | undefined {
  const type = owner.type && source.table.typing?.plain(owner.type);
  if (type) return type !== 'void';
  const first = source.all('return').find((one) => enclosing(one, 'function') === owner);
  return first && first.parts.length > 0;
}

function isMistyped(source: Source, node: Node): boolean {
  const { kind, op, parts, parent } = node;
  const { typing } = source.table;
  const type = (one: Node | undefined) => typeOf(source, one);
  const differ = (a: Type, b: Type) =>
    !!a && !!b && a !== b && !(typing?.mixesBooleans && isScalar(a) && isScalar(b));
  const allAre = (wanted: string) => !parts.some((part) => differ(type(part), wanted));
  if (isCondition(node) && differ(type(node), 'boolean')) return true;
  if (node.follows === '=' && parent) {
    if (differ(type(parent.parts[parent.parts.indexOf(node) - 1]), type(node))) return true;
  }
  if (isLogical(node) || isNegation(node)) return !allAre('boolean');
  if (isComparison(node)) return differ(type(parts[0]), type(parts[1]));
  switch (kind) {
    case 'binary':
    case 'unary':
      return /^[-+*/%]/.test(op) && type(node) === 'number' && !allAre('number');
    case 'conditional':
      return differ(type(parts[1]), type(parts[2]));
    case 'assignment':
      return !/^(name|index|member|call|unary)$/.test(parts[0].kind);
    case 'index': {
      const isArray = type(parts[0])?.endsWith('[]');
      const isOutside = !!parts[1] && (integerOf(parts[1]) ?? 0) < 0;
      return (
        isScalar(type(parts[0])) || isOutside || (!!isArray && differ(type(parts[1]), 'number'))
      );
    }
    case 'member':
      return isScalar(type(parts[0]));
    case 'return': {
      const declared = enclosing(node, 'function')?.type;
      return differ(declared && typing?.plain(declared), type(parts[0]));
    }
    case 'call': {
      const called = source.all('function').find((one) => one.parts[0]?.text === calleeOf(node));
      const parameters = called?.parts.find((one) => one.kind === 'parameters')?.parts ?? [];
      return parameters.some((one, index) => differ(type(one), type(parts[index + 1])));
    }
    default:
      return false;
  }
}
