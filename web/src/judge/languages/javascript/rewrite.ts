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

interface Edit {
  start: number;
  end: number;
  text: string;
}

const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });

/**
 * Turns a script or module into the body of a function that returns the entry. No line moves.
 * Every loop and recursion reports to TICK, so an endless one can be ended before it has filled
 * the memory. Test code that throws reports to SKIP, so it does not take the solution with it.
 */
export function rewrite({ text, program }: Script, entry: Definition, withoutTests: boolean) {
  const edits: Edit[] = [];
  if (text.startsWith('#!')) edits.push({ start: 0, end: 2, text: '//' });
  const definitions = program.body.flatMap((statement) => definitionsIn(statement, text));
  const callers = definitions.filter((one) => one === entry || one.mentions.includes(entry.name));
  const tested = [entry.name, ...callers.map(({ name }) => name)];

  for (const statement of program.body) {
    const defines = definitionsIn(statement, text).length > 0;
    if (statement.type === 'ImportDeclaration') {
      edits.push(replaced(statement, text, asRequire(statement)));
    } else if (isExportList(statement)) {
      edits.push(replaced(statement, text, ';'));
    } else if (statement.type.startsWith('Export') || defines) {
      edits.push(...declared(statement), ...ticks(statement));
    } else if (withoutTests && calls(statement, tested)) {
      edits.push(replaced(statement, text, ';'));
    } else {
      const [opening, closing] = guards(statement, lineOf(statement) > entry.line);
      edits.push(...opening, ...ticks(statement), ...closing);
    }
  }
  return `${applied(text, edits)}\n;return (grid) => ${entry.access}(grid);`;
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

function ticks(statement: AnyNode): Edit[] {
  return nodesIn(statement).flatMap((node) => {
    if (!/^(For|While|DoWhile)/.test(node.type)) return recursionTicks(node);
    const { body } = node as { body: AnyNode };
    return [insert(body.start, `{${TICK}(${lineOf(node)});`), insert(body.end, '}')];
  });
}

/** A function that calls itself can take for ever without any loop. */
function recursionTicks(node: AnyNode): Edit[] {
  const { id, key, init, value } = node as Partial<
    Record<'id' | 'key' | 'init' | 'value', AnyNode>
  >;
  const name = id ?? key;
  const defined = init ?? value ?? node;
  if (name?.type !== 'Identifier' || !isFunction(defined)) return [];
  const { body } = defined;
  const isRecursive = body.type === 'BlockStatement' && calls(body, [name.name]);
  return isRecursive ? [insert(body.start + 1, `${TICK}(${lineOf(node)});`)] : [];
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
