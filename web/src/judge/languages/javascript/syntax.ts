import { type AnyNode, type Function as FunctionNode, type Program, parse, tokenizer } from 'acorn';
import { PROBLEMS } from '../../../problems/index.ts';
import { isSameName } from '../../run/identify.ts';
import type { CodeError } from '../../run/results.ts';
import type { Definition } from '../language.ts';

/** The name that a function or class is given if it has none. */
export const NAMELESS = 'yourSolution';

export interface Script {
  text: string;
  program: Program;
}

/** The first reading that parses, or else the error that lies farthest in. */
export function parseFirst(readings: string[]): Script | CodeError {
  const named = readings.map((text) => text.replace(/^function\s*\(/m, `function ${NAMELESS}(`));
  let fault: Required<CodeError> = { message: '', line: 0 };
  let farthest = '';
  for (const text of [...readings, ...named]) {
    try {
      const program = parse(text, {
        ecmaVersion: 'latest',
        locations: true,
        allowImportExportEverywhere: true,
      });
      return { text, program };
    } catch (error) {
      const { message, loc } = error as SyntaxError & { loc?: { line: number } };
      const line = loc?.line ?? 1;
      if (line > fault.line) {
        farthest = text;
        fault = { message: `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`, line };
      }
    }
  }
  return unclosedBrace(farthest) ?? fault;
}

/**
 * An error that names a brace which is never closed. The parser itself complains only at the end
 * of the text. Any closing brace below a missing one pairs off wrongly, so the likeliest culprit is
 * the first brace whose partner is indented less than its own line.
 */
function unclosedBrace(text: string): CodeError | undefined {
  const lines = text.split('\n');
  const indentOf = (line: number) => lines[line - 1].search(/\S/);
  const open: number[] = [];
  let suspect: number | undefined;
  try {
    for (const { type, loc } of tokenizer(text, { ecmaVersion: 'latest', locations: true })) {
      const line = loc?.start.line ?? 1;
      if (type.label.endsWith('{')) open.push(line);
      if (type.label !== '}') continue;
      const opened = open.pop();
      if (opened === undefined) return undefined;
      if (indentOf(line) < indentOf(opened)) suspect ??= opened;
    }
  } catch {
    return undefined;
  }
  if (open.length === 0) return undefined;
  const message =
    'SyntaxError: a { is never closed. Going by the indentation, it is the one on this line';
  return { message, line: suspect ?? open.at(-1) };
}

/** The nodes right inside a node, in the order of the text. Of two that start together, the longer is first. */
export function childrenOf(node: AnyNode): AnyNode[] {
  const children: AnyNode[] = [];
  for (const value of Object.values(node)) {
    for (const child of Array.isArray(value) ? value : [value]) {
      if (typeof child?.type === 'string') children.push(child);
    }
  }
  return children.sort((a, b) => a.start - b.start || b.end - a.end);
}

/** A solution is rewritten at each start, and each rewriting walks its tree many times. */
const walks = new WeakMap<AnyNode, AnyNode[]>();

/** A node and all that is inside it, outer ones first. */
export function nodesIn(root: AnyNode): readonly AnyNode[] {
  const known = walks.get(root);
  if (known) return known;
  const nodes = [root];
  for (const node of nodes) nodes.push(...childrenOf(node));
  walks.set(root, nodes);
  return nodes;
}

export function namesIn(node: AnyNode): string[] {
  return nodesIn(node).flatMap((inner) => (inner.type === 'Identifier' ? [inner.name] : []));
}

export function lineOf(node: AnyNode): number {
  return node.loc?.start.line ?? 1;
}

export function isFunction(node: AnyNode): node is AnyNode & FunctionNode {
  return /^(FunctionDeclaration|(Arrow)?FunctionExpression)$/.test(node.type);
}

/** What one top-level statement defines. */
export function definitionsIn(statement: AnyNode, text: string): Definition[] {
  switch (statement.type) {
    case 'ExportNamedDeclaration':
      return statement.declaration ? definitionsIn(statement.declaration, text) : [];
    case 'ExportDefaultDeclaration':
      return statement.declaration.type.endsWith('Declaration')
        ? definitionsIn(statement.declaration, text)
        : bound(NAMELESS, statement.declaration);
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
      return bound(statement.id?.name ?? NAMELESS, statement);
    case 'VariableDeclaration':
      return statement.declarations.flatMap(({ id, init }) =>
        id.type === 'Identifier' && init ? bound(id.name, init) : [],
      );
    case 'ExpressionStatement': {
      const { expression } = statement;
      if (expression.type !== 'AssignmentExpression') return bound(NAMELESS, expression);
      return bound(text.slice(expression.left.start, expression.left.end), expression.right);
    }
    default:
      return [];
  }
}

/** The functions in a value that can be reached by `path`, such as `solve` or `module.exports`. */
function bound(path: string, value: AnyNode): Definition[] {
  if (isFunction(value)) {
    const [, owner, method] = /^(\w+)\.prototype\.(\w+)$/.exec(path) ?? [];
    if (owner) return [{ ...described(method, value), owner, access: `new ${owner}().${method}` }];
    return [{ ...described(path.replace(/^(module\.)?exports\./, ''), value), access: path }];
  }
  if (
    value.type === 'CallExpression' &&
    PROBLEMS.some(({ signature }) => isSameName(signature.name, path))
  ) {
    // Made by a call, as by memoize(). Only its name tells that it is a function.
    const shape = { parameters: ['grid'], required: 1, returnsValue: true };
    return [{ name: path, access: path, line: lineOf(value), mentions: namesIn(value), ...shape }];
  }
  const isClass = value.type === 'ClassDeclaration' || value.type === 'ClassExpression';
  const members = isClass ? value.body.body : value.type === 'ObjectExpression' && value.properties;
  return (members || []).flatMap((member) => {
    if (!('key' in member) || member.key.type !== 'Identifier') return [];
    const { name } = member.key;
    if (!member.value || !isFunction(member.value) || name === 'constructor') return [];
    const holder = 'static' in member && !member.static ? `new ${path}()` : path;
    const owner = path === 'module.exports' ? undefined : path;
    return [{ ...described(name, member.value), owner, access: `${holder}.${name}` }];
  });
}

function described(name: string, node: AnyNode & FunctionNode): Omit<Definition, 'access'> {
  const mentions = namesIn(node.body);
  return {
    name,
    line: lineOf(node),
    parameters: node.params.map((parameter) => namesIn(parameter)[0] ?? ''),
    required: node.params.filter(({ type }) => !/^(AssignmentPattern|RestElement)$/.test(type))
      .length,
    returnsValue: node.expression
      ? !mentions.includes('console')
      : nodesIn(node.body).some((inner) => inner.type === 'ReturnStatement' && inner.argument),
    mentions,
  };
}
