import type { AnyNode, ImportDeclaration } from 'acorn';
import type { Definition } from '../language.ts';
import {
  definitionsIn,
  isFunction,
  lineOf,
  NAMELESS,
  namesIn,
  nodesIn,
  type Script,
} from './syntax.ts';

/** The rewritten code calls these two. */
export const TICK = '$ringwalkTick';
export const SKIP = '$ringwalkSkip';

/** Array methods whose callbacks can multiply a frontier many times over in one turn of a loop. */
const BUILDERS = new Set(['map', 'flatMap', 'forEach', 'reduce']);

interface Edit {
  start: number;
  end: number;
  text: string;
}

const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });

/**
 * Turns a script or module into the body of a function that returns the entry. No line moves.
 * Every loop, recursion and callback of BUILDERS reports to TICK, so it can be ended before it has
 * filled the memory. Test code that throws reports to SKIP, so that the solution still runs.
 */
export function rewrite({ text, program }: Script, entry: Definition, withoutTests: boolean) {
  const edits: Edit[] = [];
  if (text.startsWith('#!')) edits.push({ start: 0, end: 2, text: '//' });
  const definitions = program.body.flatMap((statement) => definitionsIn(statement, text));
  const callers = definitions.filter((one) => one === entry || one.mentions.includes(entry.name));
  const callbacks = loopCallbacks(program);
  const tested = [entry.name, ...callers.map(({ name }) => name)];

  for (const statement of program.body) {
    const defines = definitionsIn(statement, text).length > 0;
    if (statement.type === 'ImportDeclaration') {
      edits.push(replaced(statement, text, asRequire(statement)));
    } else if (isExportList(statement)) {
      edits.push(replaced(statement, text, ';'));
    } else if (statement.type.startsWith('Export') || defines) {
      edits.push(...declared(statement), ...ticks(statement, callbacks));
    } else if (withoutTests && calls(statement, tested)) {
      edits.push(replaced(statement, text, ';'));
    } else {
      const [opening, closing] = guards(statement, lineOf(statement) > entry.line);
      edits.push(...opening, ...ticks(statement, callbacks), ...closing);
    }
  }
  return `${applied(text, edits)}\n;return (...values) => ${entry.access}(...values);`;
}

function applied(text: string, edits: Edit[]): string {
  let result = '';
  let done = 0;
  for (const edit of edits.sort((a, b) => a.start - b.start)) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

function replaced({ start, end }: AnyNode, text: string, code: string): Edit {
  return { start, end, text: code + text.slice(start, end).replace(/[^\n]/g, '') };
}

function isExportList(statement: AnyNode): boolean {
  const isList = statement.type === 'ExportNamedDeclaration' && !statement.declaration;
  return isList || statement.type === 'ExportAllDeclaration';
}

function asRequire({ specifiers, source }: ImportDeclaration): string {
  const lines = specifiers.map((one) => {
    const member = one.type === 'ImportSpecifier' ? `.${namesIn(one.imported)[0]}` : '';
    return `var ${one.local.name} = require(${source.raw})${member};`;
  });
  return lines.join('') || ';';
}

/** Drops `export`, and names what has no name. */
function declared(statement: AnyNode): Edit[] {
  const naming = `;var ${NAMELESS} = `;
  if (statement.type === 'ExpressionStatement') {
    const isAssigned = statement.expression.type === 'AssignmentExpression';
    return isAssigned ? [] : [insert(statement.start, naming)];
  }
  if (!('declaration' in statement) || !statement.declaration) return [];
  const { declaration, start } = statement;
  const isNamed =
    declaration.type === 'VariableDeclaration' || ('id' in declaration && declaration.id);
  const breaks = '\n'.repeat(lineOf(declaration) - lineOf(statement));
  const edits = [{ start, end: declaration.start, text: (isNamed ? ';' : naming) + breaks }];
  return [...edits, insert(statement.end, ';')];
}

function ticks(statement: AnyNode, callbacks: Set<AnyNode | string>): Edit[] {
  return nodesIn(statement).flatMap((node) => {
    if (!/^(For|While|DoWhile)/.test(node.type)) return functionTicks(node, callbacks);
    const { body } = node as { body: AnyNode };
    return [insert(body.start, `{${TICK}(${lineOf(node)});`), insert(body.end, '}')];
  });
}

/** The functions, or their names, that array methods run as the body of a loop. */
function loopCallbacks(program: AnyNode): Set<AnyNode | string> {
  const given = nodesIn(program).flatMap((node) => {
    if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return [];
    const { property } = node.callee;
    return property.type === 'Identifier' && BUILDERS.has(property.name) ? node.arguments : [];
  });
  return new Set(given.map((node) => (node.type === 'Identifier' ? node.name : node)));
}

/** A function that calls itself, or that an array method calls, repeats without any loop. */
function functionTicks(node: AnyNode, callbacks: Set<AnyNode | string>): Edit[] {
  const { id, key, init, value } = node as Partial<
    Record<'id' | 'key' | 'init' | 'value', AnyNode>
  >;
  const named = id ?? key;
  const name = named?.type === 'Identifier' ? named.name : '';
  const defined = init ?? value ?? node;
  if (!isFunction(defined)) return [];
  const { body } = defined;
  if (!callbacks.has(node) && !callbacks.has(name) && !calls(body, [name])) return [];
  const tick = `${TICK}(${lineOf(node)})`;
  return body.type === 'BlockStatement'
    ? [insert(body.start + 1, `${tick};`)]
    : [insert(body.start, `${tick}?0:`)];
}

function calls(statement: AnyNode, names: string[]): boolean {
  return nodesIn(statement).some(
    (node) => node.type === 'CallExpression' && namesIn(node).some((name) => names.includes(name)),
  );
}

/** What goes before and after a statement that may fail. */
function guards(statement: AnyNode, isBelowEntry: boolean): [Edit[], Edit[]] {
  const { start, end } = statement;
  const closing = [insert(end, `}catch(error){${SKIP}(error,${isBelowEntry})}`)];
  if (statement.type === 'VariableDeclaration') {
    const mayFail = nodesIn(statement).some(({ type }) => /^(Call|Member)Expression$/.test(type));
    // Only `var` reaches out of a block.
    const opening = { start, end: start + statement.kind.length, text: ';try{var' };
    return mayFail ? [[opening], closing] : [[], []];
  }
  const staysPut =
    isFunction(statement) || statement.type === 'ClassDeclaration' || 'directive' in statement;
  return staysPut ? [[], []] : [[insert(start, ';try{')], closing];
}
