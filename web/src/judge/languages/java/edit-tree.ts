// Gives the nodes of Lezer's tree of Java the shapes that the edits expect.

import { blank, withoutTypeArguments } from '../../fix/c-family.ts';
import { type Node, nodeWithin } from '../../fix/syntax/tree.ts';

/** The grammar may read `Queue<Pair<A, B>> q` as a shift, and has no imports inside a class. */
export function readable(code: string): string {
  return withoutTypeArguments(code.replace(/^[ \t]*(import|package) .*?;/gm, blank));
}

export function reshape(node: Node): Node {
  const { parts } = node;
  const [first] = parts;
  switch (node.syntax) {
    case 'LocalVariableDeclaration':
    case 'FieldDeclaration':
    case 'FormalParameter':
    case 'RecordComponent':
      return { ...node, parts: declaredIn(node) };
    case 'FormalParameters':
    case 'RecordHeader':
      return {
        ...node,
        parts: parts.flatMap((one) => one.parts.map((name) => ({ ...name, follows: one.follows }))),
      };
    case 'ForSpec': {
      if (!node.tokens.some(({ text }) => text === ':')) return node;
      return {
        ...node,
        parts: [declaredIn(node)[0], { ...parts[parts.length - 1], follows: 'of' }],
      };
    }
    case 'InferredParameters':
      return { ...node, parts: parts.map((name) => ({ ...name, type: 'var' })) };
    case 'LambdaExpression':
      return first.kind === 'name'
        ? { ...node, parts: [{ ...first, type: 'var' }, parts[1]] }
        : node;
    case 'MethodDeclaration':
    case 'ConstructorDeclaration':
    case 'ClassDeclaration':
    case 'RecordDeclaration': {
      const [name, ...rest] = parts.filter(({ kind }) => kind !== 'type');
      const type = parts.find(({ kind }) => kind === 'type')?.text;
      return name ? { ...node, type, parts: [asProperty(name), ...rest] } : node;
    }
    case 'FieldAccess':
    case 'MethodReference':
      return { ...node, parts: parts.map((part, index) => (index > 0 ? asProperty(part) : part)) };
    case 'MethodInvocation':
      return asCall(node);
    case 'ObjectCreationExpression':
      return { ...node, parts: [asProperty(first), ...parts.slice(1)] };
    case 'ArrayCreationExpression':
      return asArray(node);
    case 'CastExpression':
      return { ...node, parts: parts.slice(-1) };
    default:
      return node;
  }
}

function asProperty(node: Node): Node {
  return { ...node, kind: 'property', parts: [] };
}

/** The names that follow a type, each followed by its first value. */
function declaredIn(node: Node): Node[] {
  const start = node.parts.findIndex(({ kind }) => kind === 'type');
  const type = node.text.slice(0, (node.parts[start]?.to ?? 0) - node.from).replace(/^\(/, '');
  return node.parts.slice(start + 1).flatMap((part) => {
    if (part.syntax === 'Dimension') return [];
    if (part.syntax !== 'Definition') return part;
    const brackets = /^(\s*\[\])*/.exec(node.text.slice(part.to - node.from))?.[0];
    return { ...part, type: type + brackets };
  });
}

function asCall(node: Node): Node {
  const at = node.parts.findIndex(({ syntax }) => syntax === 'MethodName');
  const name = asProperty(node.parts[at]);
  const callee: Node =
    at > 0
      ? nodeWithin(node, 'member', { from: node.from, to: name.to }, [node.parts[0], name])
      : { ...name, kind: 'name' };
  return { ...node, parts: [callee, ...node.parts.slice(at + 1)] };
}

/** `new int[]{a, b}` is a list, and `new int[a][b]` is a call with those arguments. */
function asArray(node: Node): Node {
  const [type, ...rest] = node.parts;
  const list = rest.find(({ kind }) => kind === 'list');
  if (list) return { ...list, from: node.from, text: node.text };
  const sizes = rest.flatMap(({ parts }) => parts);
  const listed = sizes.map((size, index) => ({ ...size, follows: index > 0 ? ',' : '(' }));
  return { ...node, parts: [asProperty(type), ...listed] };
}
