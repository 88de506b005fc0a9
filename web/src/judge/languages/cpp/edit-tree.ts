// Makes Lezer's tree of C++ fit for editing: the grammar misreads some common code, and its
// declarations nest in a way that no other language's do.

import { blank, withoutTypeArguments } from '../../fix/c-family.ts';
import { type Node, nodesIn, nodeWithin } from '../../fix/syntax/tree.ts';

/** Includes, heads of templates, an explicit `this`, and the lambda that speeds up streams. */
const UNREAD =
  /^[ \t]*#[ \t]*include.*|\btemplate *<[^<>]*>|\bthis(?= +auto\b)|^.*= *\[\][^;]*sync_with_stdio[^}]*\} *\(\);/gm;
const LOOP_MACRO = /^[ \t]*#[ \t]*define +(\w\w+)\(.*?\)\s*for\b/gm;
const OPERATOR_WORDS: Record<string, string> = { and: '&& ', or: '||', not: '!  ' };

/**
 * The grammar gives `>` the wrong precedence and may take `a < b && c > d` for a template. So the
 * arguments of templates become part of their names, and every other `>` becomes a `<`.
 */
export function readable(code: string): string {
  const plain = code
    .replace(UNREAD, blank)
    .replace(/\b(and|or|not)\b/g, (word) => OPERATOR_WORDS[word]);
  let text = withoutTypeArguments(plain);
  // `rep(i, 0, n)` with a body reads as an `if`, which `reshape` makes a loop.
  for (const [, name] of code.matchAll(LOOP_MACRO)) {
    text = text.replace(
      new RegExp(`(?<!define +)\\b${name}(?= *\\()`, 'g'),
      'if'.padEnd(name.length),
    );
  }
  return text.replace(/(?<![->])>(?![>=])/g, '<');
}

export function reshape(node: Node): Node {
  const { parts } = node;
  switch (node.syntax) {
    case 'Declaration':
    case 'FieldDeclaration':
    case 'ParameterDeclaration':
    case 'OptionalParameterDeclaration':
      return { ...node, parts: declaredIn(node, parts) };
    case 'ParameterList': {
      const names = parts.flatMap((one) =>
        one.parts.map((part) => ({ ...part, follows: one.follows })),
      );
      return { ...node, parts: names };
    }
    case 'FunctionDefinition':
    case 'LambdaExpression':
      return asFunction(node);
    case 'ForStatement':
      return withHeader(node, parts.slice(0, -1));
    case 'ForRangeLoop': {
      const items = { ...parts[parts.length - 2], follows: 'of' };
      return withHeader(node, [...declaredIn(node, parts.slice(0, -2)), items]);
    }
    case 'IfStatement':
      return node.op === 'if' ? node : asMacroLoop(node);
    case 'ConditionalExpression':
      return withAssignmentOutside(node);
    case 'ScopedIdentifier':
      return { ...node, parts: parts.map((part) => ({ ...part, kind: 'property' })) };
    case 'CastExpression':
    case 'SizeofExpression':
      return { ...node, parts: parts.filter(({ kind }) => kind !== 'type') };
    default:
      return node;
  }
}

/** The names that a type and its declarators declare, each followed by its first value. */
function declaredIn(whole: Node, [first, ...rest]: Node[]): Node[] {
  if (first?.kind !== 'type') return first ? [first, ...rest] : [];
  // What looks like a parameter with no name is an argument, as in `vector<int> row(n)`.
  if (rest.length === 0) return [{ ...first, kind: 'name' }];
  const type = whole.text.slice(0, first.to - whole.from + 1).replace(/^for\s*\(|[^\w>]$/g, '');
  return rest.flatMap((part) =>
    part.follows === '=' || part.syntax === 'InitializerList'
      ? { ...part, follows: '=' }
      : declared(part, type),
  );
}

function declared(node: Node, type: string): Node[] {
  const [inner, ...rest] = node.parts;
  if (!inner) return [{ ...node, kind: 'name', type, follows: '' }];
  switch (node.syntax) {
    case 'StructuredBindingDeclarator':
      return [{ ...node, parts: node.parts.map((name) => ({ ...name, type })) }];
    case 'PointerDeclarator':
      return declared(inner, `${type}[]`);
    case 'ArrayDeclarator': {
      const levels = nodesIn(node).filter(({ syntax }) => syntax === node.syntax);
      const name = levels[levels.length - 1].parts[0];
      const sizes = levels.toReversed().flatMap(({ parts }) => parts.slice(1));
      return [allocation(node, name, sizes), ...declared(name, type + '[]'.repeat(levels.length))];
    }
    case 'FunctionDeclarator': {
      const sizes = rest.flatMap(nodesIn).filter(({ text }) => /^\w+$/.test(text));
      const names = sizes.map((size) => nodeWithin(node, 'name', size));
      return [...declared(inner, type), { ...allocation(node, inner, names), follows: '=' }];
    }
    case 'InitDeclarator': {
      const value = node.op === '(' ? allocation(node, inner, rest) : rest[0];
      return [...declared(inner, type), ...(value ? [{ ...value, follows: '=' }] : [])];
    }
    default:
      return declared(inner, type);
  }
}

/** `seen[n][m]` or `row(n, 0)` in a declaration, as a call with those arguments. */
function allocation(whole: Node, name: Node, values: Node[]): Node {
  const listed = values.map((value, index) => ({ ...value, follows: index > 0 ? ',' : '(' }));
  return nodeWithin(whole, 'call', whole, [nodeWithin(whole, 'property', name), ...listed]);
}

function asFunction(node: Node): Node {
  const [first] = node.parts;
  const head = node.parts.slice(0, -1).flatMap(nodesIn);
  const name = head.find(({ syntax }) => syntax === 'FunctionDeclarator')?.parts[0];
  const parts = [
    name && nodeWithin(node, 'property', name),
    head.find(({ kind }) => kind === 'parameters'),
    node.parts.at(-1),
  ];
  const type = first?.kind === 'type' ? first.text : undefined;
  return { ...node, type, parts: parts.filter((part) => part !== undefined) };
}

function withHeader(loop: Node, parts: Node[]): Node {
  const [from, to] = [loop.tokens[1].from, loop.tokens[loop.tokens.length - 1].to];
  const header = nodeWithin(loop, 'header', { from, to }, parts);
  return { ...loop, parts: [header, loop.parts[loop.parts.length - 1]] };
}

function asMacroLoop(node: Node): Node {
  const listed = (one: Node): Node[] =>
    one.syntax === 'CommaExpression' ? one.parts.flatMap(listed) : [{ ...one, follows: ',' }];
  const [head, body] = node.parts;
  const [counter, ...limits] = listed(head.kind === 'group' ? head.parts[0] : head);
  const header = nodeWithin(node, 'header', head, [{ ...counter, type: 'int' }, ...limits]);
  return { ...node, kind: 'loop', parts: [header, body] };
}

/** The grammar reads `a = b ? c : d` as `(a = b) ? c : d`. */
function withAssignmentOutside(node: Node): Node {
  const [first, ...branches] = node.parts;
  if (first.kind !== 'assignment') return node;
  const [target, condition] = first.parts;
  const span = { from: condition.from, to: node.to };
  const value = nodeWithin(node, 'conditional', span, [{ ...condition, follows: '' }, ...branches]);
  const parts = [target, { ...value, follows: first.op }];
  return { ...first, to: node.to, text: node.text, parts };
}
