// Which variables a piece of JavaScript reads, assigns and may change, as far as its text tells.

import type { AnyNode } from 'acorn';
import { childrenOf, isFunction } from './syntax.ts';

const SCANNING_METHOD =
  /^(includes|(lastI|i)ndexOf|some|every|find(Last)?(Index)?|filter|sort|slice|concat|reduce)$/;

/** A node and all that is inside it, but for the insides of functions. */
export function ownNodes(node: AnyNode): AnyNode[] {
  return isFunction(node) ? [] : [node, ...childrenOf(node).flatMap(ownNodes)];
}

/** The name of a variable, or of a field of `this`. */
function nameOf(node: AnyNode): string | undefined {
  if (node.type === 'Identifier') return node.name;
  if (node.type === 'ThisExpression') return 'this';
  const isField = node.type === 'MemberExpression' && node.object.type === 'ThisExpression';
  return isField && !node.computed && 'name' in node.property
    ? `this.${node.property.name}`
    : undefined;
}

export function variablesIn(node: AnyNode): string[] {
  const name = nameOf(node);
  if (name) return [name];
  if (node.type === 'MemberExpression' && !node.computed) return variablesIn(node.object);
  if (node.type === 'Property' && !node.computed) return variablesIn(node.value);
  return isFunction(node) ? [] : childrenOf(node).flatMap(variablesIn);
}

export function assignedByPattern(node: AnyNode): string[] {
  const name = nameOf(node);
  if (name) return [name];
  if (node.type === 'AssignmentPattern') return assignedByPattern(node.left);
  if (node.type === 'Property') return assignedByPattern(node.value);
  return node.type === 'MemberExpression' ? [] : childrenOf(node).flatMap(assignedByPattern);
}

export function declaredBy(node: AnyNode): string[] {
  if (node.type === 'ExportNamedDeclaration' && node.declaration)
    return declaredBy(node.declaration);
  if (node.type !== 'VariableDeclaration') return [];
  return node.declarations.flatMap(({ id }) => assignedByPattern(id));
}

/** What a node itself writes to. */
function targetOf(node: AnyNode): AnyNode | undefined {
  if (node.type === 'AssignmentExpression') return node.left;
  if (node.type === 'VariableDeclarator') return node.id;
  const isDelete = node.type === 'UnaryExpression' && node.operator === 'delete';
  return isDelete || node.type === 'UpdateExpression' ? node.argument : undefined;
}

export function assignedBy(root: AnyNode): string[] {
  return ownNodes(root)
    .flatMap((node) => targetOf(node) ?? [])
    .flatMap(assignedByPattern);
}

/** The variables whose contents the code may change, each with how many levels down. */
export function mayChange(roots: AnyNode[]): Map<string, number> {
  const levels = new Map<string, number>();
  const note = (node: AnyNode, level: number): void => {
    if (node.type === 'MemberExpression') note(node.object, level + 1);
    else if (node.type === 'ArrayPattern') for (const item of childrenOf(node)) note(item, level);
    else if (node.type === 'ConditionalExpression' || node.type === 'LogicalExpression') {
      for (const choice of childrenOf(node).slice(-2)) note(choice, level);
    } else {
      const name = nameOf(node);
      if (name && level > (levels.get(name) ?? 0)) levels.set(name, level);
    }
  };
  for (const node of roots.flatMap(ownNodes)) {
    const target = node.type === 'CallExpression' ? node.callee : targetOf(node);
    if (target) note(target, 0);
  }
  return levels;
}

export function scannedBy(root: AnyNode): string[] {
  return ownNodes(root).flatMap((node) => {
    if (node.type === 'SpreadElement') return nameOf(node.argument) ?? [];
    if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return [];
    const { object, property } = node.callee;
    return SCANNING_METHOD.test(nameOf(property) ?? '') ? (nameOf(object) ?? []) : [];
  });
}
