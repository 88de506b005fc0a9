// Adds calls of the recorder to a solution. This file goes through the namespaces and classes, and
// function-body.ts through each function. No line moves.

import {
  type Declarator,
  declarationIn,
  declaresFunction,
  isConstexpr,
  isLambda,
} from './declarations.ts';
import { expression } from './expressions.ts';
import { functionBody } from './function-body.ts';
import { Functions } from './functions.ts';
import { withMacrosExpanded } from './macros.ts';
import type { FunctionParts, Program } from './place.ts';
import { type Legend, Probes } from './probes.ts';
import { Scope, type Variable } from './scope.ts';
import {
  is,
  isDirective,
  isWord,
  nested,
  printed,
  printedWith,
  type Token,
  textOf,
  tokensOf,
} from './tokens.ts';

const CLASS_KEY = /^(struct|class|union)$/;

/** One thing at the top of a file, a namespace or a class. */
interface Item {
  kind: 'namespace' | 'class' | 'function' | 'other';
  tokens: Token[];
  /** The index of its braces. */
  body: number;
}

export function instrument(source: string, withValues: boolean): { text: string; legend: Legend } {
  const tokens = nested(withMacrosExpanded(tokensOf(source)));
  const instrumenter = new Instrumenter(new Probes(withValues), new Functions(tokens));
  return { text: `${instrumenter.file(tokens, new Scope())}\n`, legend: instrumenter.probes };
}

class Instrumenter implements Program {
  readonly probes: Probes;
  readonly functions: Functions;
  /** The members of each class, for the methods that are defined outside it. */
  readonly #classes = new Map<string, Scope>();

  constructor(probes: Probes, functions: Functions) {
    this.probes = probes;
    this.functions = functions;
  }

  file(tokens: Token[], scope: Scope): string {
    const texts = itemsIn(tokens).map((item) => {
      this.#declare(item, scope);
      return this.#item(item, scope);
    });
    return texts.join('');
  }

  recorded(parts: FunctionParts, scope: Scope): string {
    return functionBody(this, parts, scope);
  }

  localClass(tokens: Token[], scope: Scope): string | undefined {
    const [item] = itemsIn(tokens);
    return item?.kind === 'class' ? this.#item(item, scope) : undefined;
  }

  #item({ kind, tokens, body }: Item, scope: Scope, owner?: string): string {
    if (kind === 'other') return this.#other(tokens, scope);
    const head = tokens.slice(0, body);
    const inner = tokens[body].inner ?? [];
    let text: string;
    if (kind === 'namespace') text = this.file(inner, scope);
    else if (kind === 'class') text = this.#class(tokens, body, scope);
    else text = this.#function(head, tokens[body], scope, owner);
    return printed(head) + printedWith(tokens[body], text) + printed(tokens.slice(body + 1));
  }

  /** Outside any function, only a lambda that is given a name is recorded. */
  #other(tokens: Token[], scope: Scope): string {
    const name = tokens.findIndex(({ text }) => text === '=') - 1;
    if (name < 0 || !isLambda(tokens.slice(name + 2, -1)) || isConstexpr(tokens))
      return printed(tokens);
    const lambda = expression({ program: this, scope }, tokens.slice(name, -1));
    return printed(tokens.slice(0, name)) + lambda + printed(tokens.slice(-1));
  }

  /** Adds the globals or members of an item to a scope, and returns them. */
  #declare({ kind, tokens, body }: Item, scope: Scope, isMember = false) {
    if (kind !== 'other' && (kind !== 'class' || tokens[0].text === 'typedef')) return [];
    // The variables after the braces of a class are of that class.
    const own = kind === 'class' ? [...tokensOf('T'), ...tokens.slice(body + 1)] : tokens;
    const declaration = declarationIn(own.slice(0, -1));
    if (!declaration || declaration.specifiers.includes('extern')) return [];
    const isFunction = (one: Declarator) =>
      one.initialiser[0]?.text === '('
        ? isMember || declaresFunction(one) || this.functions.names.has(one.names[0])
        : isLambda(one.initialiser.slice(1));
    const isStatic = declaration.specifiers.includes('static');
    return declaration.declarators
      .filter((one) => !isFunction(one))
      .flatMap((declarator) => {
        const variables = this.probes.addVariables(scope, declaration, declarator, 'outer');
        const { initialiser } = declarator;
        if (initialiser.length > 0) this.#addInitialiser(variables, tokens);
        if (isMember && !isStatic) {
          const names = declarator.names.map((name) => `this->${name}`);
          this.probes.addVariables(scope, declaration, { ...declarator, names }, 'outer');
        }
        return variables.map(({ name }) => ({ name, isStatic, isUnset: initialiser.length === 0 }));
      });
  }

  /** It is never run as a step, but it says where a list of moves was written. */
  #addInitialiser(variables: Variable[], tokens: Token[]): void {
    const effects = { used: variables, assigned: variables, changed: [], scanned: [] };
    const { line } = tokens[0];
    this.probes.addSite({ kind: 'declaration', line, text: textOf(tokens), tokens, effects });
  }

  #class(tokens: Token[], body: number, outer: Scope): string {
    const key = tokens.findIndex((token) => is(token, CLASS_KEY));
    const name = isWord(tokens[key + 1]) ? tokens[key + 1].text : '';
    const scope = new Scope(outer);
    this.#classes.set(name, scope);
    const items = itemsIn(tokens[body].inner ?? []);
    const members = items.flatMap((item) => this.#declare(item, scope, true));
    const text = items.map((item) => this.#item(item, scope, name)).join('');
    const isAnonymous = name === '' && tokens.length === body + 2;
    if (isAnonymous || tokens[key].text === 'union') return text;
    const fields = members.filter(({ isStatic }) => !isStatic);
    const unset = items.some((item) => setsFieldsByDefault(item, name))
      ? []
      : fields.filter(({ isUnset }) => isUnset);
    const [all, rest] = [fields, unset].map((list) => list.map((field) => field.name));
    return text + this.probes.structMethods(all, rest);
  }

  #function(head: Token[], braces: Token, scope: Scope, owner?: string): string {
    const inner = braces.inner ?? [];
    if (isConstexpr(head)) return printed(inner);
    const operator = head.findIndex(({ text }) => text === 'operator');
    const at = head.findIndex(
      ({ text }, index) =>
        text === '(' &&
        (operator < 0 || index > operator + 1) &&
        !/^(__attribute__|decltype)$/.test(head[index - 1]?.text),
    );
    const nameAt = operator < 0 ? at - 1 : operator;
    const name = textOf(head.slice(nameAt, at));
    const className = head[nameAt - 1]?.text === '::' ? head[nameAt - 2]?.text : owner;
    // A functor that returns neither an order nor a hash is called by the solution itself.
    const isFunctor = name === 'operator()' && !/^(bool|size_t)$/.test(head[nameAt - 1]?.text);
    const isQuiet =
      (operator >= 0 && !isFunctor) || name === className || this.functions.isOnlyHandedOver(name);
    if (isQuiet) return this.probes.quiet() + printed(inner);
    return this.recorded(
      {
        name,
        line: head[nameAt].line,
        parameters: head[at].inner ?? [],
        head: [...head.slice(0, nameAt), ...head.slice(at + 1)],
        body: inner,
      },
      (owner === undefined && this.#classes.get(className ?? '::')) || scope,
    );
  }
}

/** Whether an item is a constructor that may be called without arguments, and that does anything. */
function setsFieldsByDefault({ kind, tokens, body }: Item, className: string): boolean {
  const at = tokens.findIndex(({ text }) => text === '(');
  if (tokens[at - 1]?.text !== className) return false;
  const parameters = tokens[at].inner ?? [];
  if (parameters.length > 0) return parameters.some(({ text }) => text === '=');
  if (kind === 'function') return body > at + 1 || tokens[body].inner?.length !== 0;
  return tokens[at + 2]?.text !== 'default';
}

function itemsIn(tokens: Token[]): Item[] {
  const items: Item[] = [];
  let item: Item = { kind: 'other', tokens: [], body: -1 };
  for (const token of tokens) {
    const head = item.tokens;
    if (token.text === '{' && item.body < 0) {
      item.kind = kindOf(head);
      if (item.kind !== 'other') item.body = head.length;
    }
    const isLabel = token.text === ':' && is(head[0], /^(public|private|protected)$/);
    head.push(token);
    const isDefined = item.kind === 'function' || item.kind === 'namespace';
    if (token.text === ';' || isLabel || isDefined || (isDirective(token) && head.length === 1)) {
      items.push(item);
      item = { kind: 'other', tokens: [], body: -1 };
    }
  }
  return item.tokens.length > 0 ? [...items, item] : items;
}

/** What the braces that follow these tokens hold. */
function kindOf(head: Token[]): Item['kind'] {
  const has = (pattern: RegExp) => head.some((token) => pattern.test(token.text));
  if (has(/^namespace$/) || head.at(-2)?.text === 'extern') return 'namespace';
  if (has(/^enum$/) || (has(/^=$/) && !has(/^operator$/))) return 'other';
  if (has(/^\($/)) {
    // In `Node(int r) : row{r} {}`, only the last braces are the body.
    const isInitialiser = has(/^:$/) && !/^[({]$/.test(head[head.length - 1].text);
    return isInitialiser ? 'other' : 'function';
  }
  const key = head.findIndex((token) => is(token, CLASS_KEY));
  const isVariable = isWord(head[key + 2]) && head[key + 2].text !== 'final';
  return key >= 0 && !isVariable ? 'class' : 'other';
}
