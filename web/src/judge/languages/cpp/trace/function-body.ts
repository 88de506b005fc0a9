// Adds calls of the recorder to the statements and conditions of one function.

import type { Site } from '../../../trace/recording.ts';
import { type Declaration, declarationIn, declaresFunction, lambdaAt } from './declarations.ts';
import { ASSIGNMENT, calleeBefore, type Effects, effectsOf } from './effects.ts';
import type { Functions } from './functions.ts';
import type { Probes } from './probes.ts';
import { Scope, type Variable } from './scope.ts';
import { type Statement, statementsIn } from './statements.ts';
import { breaksIn, is, printed, printedWith, split, type Token, textOf } from './tokens.ts';

const JUNCTION = /^(&&|\|\||and|or)$/;
const COMPARISON = /^([<>]=?|[=!]=)$/;
/** These bind less tightly than `||`. */
const LOOSE = new RegExp(`${ASSIGNMENT.source}|^[,?:]$`);
/** What stands in their brackets is not worked out, or is quoted in a message. */
const UNTOUCHED_CALL = /^(sizeof|decltype|noexcept|assert|static_assert)$/;

/** The whole solution, as one function needs it. */
export interface Program {
  probes: Probes;
  functions: Functions;
  /** Instruments a statement if it defines a class. */
  localClass(tokens: Token[], scope: Scope): string | undefined;
}

interface FunctionParts {
  name: string;
  line: number;
  parameters: Token[];
  returnType: Token[];
  body: Token[];
}

export class FunctionBody {
  readonly #program: Program;
  readonly #probes: Probes;
  #scope = new Scope();
  #loop: number | undefined;
  /** A reference would be left dangling by the note of its value, and a 0 is a pointer no more. */
  #notesReturns = true;

  constructor(program: Program) {
    this.#program = program;
    this.#probes = program.probes;
  }

  /** The code between the braces of a function. */
  recorded({ name, line, parameters, returnType, body }: FunctionParts, outer: Scope): string {
    const probes = this.#probes;
    const scope = new Scope(outer);
    this.#scope = scope;
    this.#notesReturns = !returnType.some((token) => is(token, /^([*&]|&&|decltype)$/));
    const own = split(parameters, /^,$/).flatMap((tokens) =>
      this.#declare(declarationIn(tokens), 'parameter'),
    );
    const effects = { used: [], assigned: own, changed: [], scanned: [] };
    const site = probes.addSite({ kind: 'function', line, text: name, tokens: [], effects });
    probes.sites[site].copies = own.flatMap((one) => (one.isReference || one.rank ? [] : one.name));
    const text = this.#block(body);
    const watching = [
      ...own.map((variable) => probes.watch(variable)),
      ...[...scope.borrowed].map((variable) => probes.watch(variable, true)),
    ];
    return probes.enter(site) + watching.join('') + text;
  }

  /** A declaration outside any function. Only a lambda that it names is recorded. */
  outsideFunction(tokens: Token[], scope: Scope): string {
    this.#scope = scope;
    const at = tokens.findIndex(({ text }) => text === '=') + 1;
    const isLambda = at > 0 && lambdaAt(tokens, at)?.body === tokens.length - 2;
    return isLambda && !isConstexpr(tokens) ? this.#operands(tokens) : printed(tokens);
  }

  #inNewScope(emit: () => string, loop = this.#loop): string {
    const outer = [this.#scope, this.#loop] as const;
    [this.#scope, this.#loop] = [new Scope(this.#scope), loop];
    const text = emit();
    [this.#scope, this.#loop] = outer;
    return text;
  }

  #effectsOf(tokens: Token[]): Effects {
    return effectsOf(tokens, this.#scope, this.#program.functions.names);
  }

  #addSite(
    kind: Site['kind'],
    at: Token,
    tokens: Token[],
    more: Partial<Effects> = {},
    text = textOf(tokens),
  ): number {
    const effects = { ...this.#effectsOf(tokens), ...more };
    return this.#probes.addSite({ kind, line: at.line, text, tokens, effects, loop: this.#loop });
  }

  /** Adds the variables of a declaration to the scope. `range` is what a `for` goes through. */
  #declare(declaration: Declaration | undefined, kind: Variable['kind'], range?: Token[]) {
    return (declaration?.declarators ?? []).flatMap((declarator) => {
      const { names, initialiser, isReference, isPointer } = declarator;
      const isLambda = lambdaAt(initialiser, 1)?.body === initialiser.length - 1;
      if (!declaration || isLambda || (kind === 'local' && declaresFunction(declarator))) {
        this.#scope.declare(names[0]);
        return [];
      }
      const mayPoint = isReference || isPointer || /^auto$|iterator$/.test(declaration.type);
      const sources = mayPoint ? this.#effectsOf(range ?? initialiser).used : [];
      const targets = sources.flatMap((source) => [source, ...source.targets]);
      return this.#probes.addVariables(this.#scope, declaration, declarator, kind, targets);
    });
  }

  #block(tokens: Token[]): string {
    return this.#inNewScope(() =>
      statementsIn(tokens)
        .map((statement) => this.#statement(statement))
        .join(''),
    );
  }

  /** The body of a branch or a loop, which gets braces of its own. */
  #body(statement: Statement, loop = this.#loop, opening = ''): string {
    return `{${opening}${this.#inNewScope(() => this.#statement(statement), loop)}}`;
  }

  #statement(statement: Statement): string {
    const { prefix, first } = statement;
    // The line breaks come first, so that each probe stands on the line of its statement.
    return prefix + breaksIn(first.gap) + this.#unprefixed(statement, { ...first, gap: '' });
  }

  #unprefixed(statement: Statement, first: Token): string {
    const probes = this.#probes;
    switch (statement.kind) {
      case 'plain':
        return this.#plain([first, ...statement.rest]);
      case 'untouched':
        return printed([first, ...statement.rest]);
      case 'block':
        return printedWith(first, this.#block(first.inner ?? []));
      case 'if':
      case 'switch':
        return this.#inNewScope(() => this.#choice(statement, first));
      case 'while':
      case 'do': {
        const { header, body } = statement;
        const condition = header.inner ?? [];
        const site = this.#addSite('loop', condition[0] ?? first, condition);
        const test = printedWith(header, this.#loopTest(site, condition));
        const text = this.#body(body, site);
        return statement.kind === 'while'
          ? `while${test}${text}`
          : `do${text}${printed(statement.between)}${test};`;
      }
      case 'for':
        return this.#inNewScope(() => `{${this.#for(statement, first)}}`);
      case 'return': {
        const value = statement.rest.slice(0, -1);
        const site = this.#addSite('return', first, value);
        const text = this.#expression(value);
        const isNoted = this.#notesReturns && value.length > 0 && value[0].text !== '{';
        const end = printed(statement.rest.slice(-1));
        return `${probes.step(site)};return${isNoted ? probes.returned(text) : text}${end}`;
      }
    }
  }

  /** An expression, a declaration or a jump, with its semicolon. */
  #plain(tokens: Token[]): string {
    const probes = this.#probes;
    const [first] = tokens;
    const code = tokens.slice(0, -1);
    const localClass = this.#program.localClass(tokens, this.#scope);
    if (localClass !== undefined || code.length === 0) return localClass ?? printed(tokens);
    const declaration = declarationIn(code, (name) => this.#scope.has(name));
    if (!declaration) {
      const kind = first.text === 'break' || first.text === 'continue' ? first.text : 'statement';
      const site = this.#addSite(kind, first, code, {}, textOf(tokens));
      return `${probes.step(site)};${this.#expression(code)}${printed(tokens.slice(-1))}`;
    }
    // Only the initialisers are looked into, for the type and the sizes may have to be constants.
    const initialisers = new Set(declaration.declarators.flatMap(({ initialiser }) => initialiser));
    const text = isConstexpr(tokens)
      ? printed(tokens)
      : printedByRuns(
          tokens,
          (token) => initialisers.has(token),
          (run, at) => this.#initialiser(tokens[at - 1], run),
        );
    const variables = this.#declare(declaration, 'local');
    if (variables.length === 0) return text;
    const { assigned } = this.#effectsOf(declaration.declarators.flatMap((one) => one.initialiser));
    const isStatic = declaration.specifiers.some((one) =>
      /^(static|thread_local|extern)$/.test(one),
    );
    const isUnset = ({ name }: Variable) =>
      declaration.declarators.some((one) => one.names[0] === name && one.initialiser.length === 0);
    const site = this.#addSite(
      'statement',
      first,
      code,
      { assigned: [...variables, ...assigned] },
      textOf(tokens),
    );
    const watching = variables.map(
      (one) => (isUnset(one) && !isStatic ? probes.markUnset(one) : '') + probes.watch(one),
    );
    return `${probes.step(site)};${text}${watching.join('')}`;
  }

  #initialiser(name: Token, tokens: Token[]): string {
    if (tokens[0].text !== '=') return this.#operands(tokens);
    const lambda = lambdaAt(tokens, 1);
    const isLambda = lambda?.body === tokens.length - 1;
    const value = tokens.slice(1);
    return (
      printed([tokens[0]]) + (isLambda ? this.#lambda(value, name.text) : this.#expression(value))
    );
  }

  #choice(statement: Statement & { kind: 'if' | 'switch' }, first: Token): string {
    const { kind, isConstant, header, body, between, otherwise } = statement;
    const probes = this.#probes;
    const { before, rest: condition } = this.#opening(header);
    const site = this.#addSite(kind === 'if' ? 'branch' : 'statement', first, condition);
    const test =
      kind === 'if' && !isConstant ? this.#wholeCondition(condition) : printed(condition);
    const keyword = isConstant ? 'if constexpr' : kind;
    const closing = printed([header.close ?? header]);
    const text = `${before}${probes.step(site)};${keyword}(${test}${closing}${this.#body(body)}`;
    return `{${text}${otherwise ? printed(between) + this.#body(otherwise) : ''}}`;
  }

  /** Takes the statement out of `for (int i = 0; …)` or `if (auto it = …; …)`, to stand before it. */
  #opening(header: Token): { before: string; rest: Token[] } {
    const tokens = header.inner ?? [];
    const end = tokens.findIndex(({ text }) => text === ';') + 1;
    const before = breaksIn(header.gap) + (end > 0 ? this.#plain(tokens.slice(0, end)) : '');
    return { before, rest: tokens.slice(end) };
  }

  #for({ header, body }: Statement & { kind: 'for' }, first: Token): string {
    const probes = this.#probes;
    const { before, rest } = this.#opening(header);
    const closing = printed([header.close ?? header]);
    const at = rest.findIndex(({ text }) => text === ';');
    if (at >= 0) {
      const [condition, update] = [rest.slice(0, at), rest.slice(at + 1)];
      const site = this.#addSite(
        'loop',
        first,
        [...condition, rest[at], ...update],
        {},
        textOf(condition),
      );
      const test =
        (condition.length > 0 ? this.#wholeCondition(condition) : '') + printed([rest[at]]);
      const next = probes.step(site) + (update.length > 0 ? `,${this.#expression(update)}` : '');
      return `${before}${probes.step(site)};for(;${test}${next}${closing}${this.#body(body, site)}`;
    }
    const colon = rest.findIndex(({ text }) => text === ':');
    const range = rest.slice(colon + 1);
    const start = this.#addSite('statement', first, range);
    const text = printed(rest.slice(0, colon + 1)) + this.#expression(range) + closing;
    const { used } = this.#effectsOf(range);
    const bound = this.#declare(declarationIn(rest.slice(0, colon)), 'local', range);
    const effects = { used: [...bound, ...used], assigned: bound, changed: [], scanned: [] };
    const site = this.#addSite('iteration', first, [], effects, textOf(range));
    const turn = `${probes.step(site)};${bound.map((one) => probes.watch(one)).join('')}`;
    return `${before}${probes.step(start)};for(${text}${this.#body(body, site, turn)}`;
  }

  #loopTest(site: number, condition: Token[]): string {
    return `${this.#probes.step(site)},${this.#wholeCondition(condition)}`;
  }

  #wholeCondition(tokens: Token[]): string {
    const declaration = declarationIn(tokens, (name) => this.#scope.has(name));
    if (declaration?.declarators[0].initialiser[0]?.text !== '=')
      return this.#probes.outcome(this.#condition(tokens));
    // `if (auto found = …)` cannot be wrapped, and its variable is not shown.
    for (const name of declaration.declarators[0].names) this.#scope.declare(name);
    return printed(tokens);
  }

  /** Makes each part of a condition report its outcome. */
  #condition(tokens: Token[]): string {
    const [first] = tokens;
    if (isJunction(tokens))
      return printedByRuns(
        tokens,
        (token) => !is(token, JUNCTION),
        (run) => this.#condition(run),
      );
    if (tokens.length === 1 && first.text === '(')
      return printedWith(first, this.#condition(first.inner ?? []));
    if (isNegatedJunction(tokens)) return printed([first]) + this.#condition(tokens.slice(1));
    const site = this.#addSite('condition', first, tokens);
    const isLoose = tokens.some((token) => is(token, LOOSE));
    return this.#probes.test(site, isLoose ? this.#expression(tokens) : this.#operands(tokens));
  }

  /** Finds the conditions in any expression. `callee` is the function that it is the arguments of. */
  #expression(tokens: Token[], callee?: string): string {
    const lambdas = new Set(
      tokens.flatMap((_, at) => tokens.slice(at, lambdaAt(tokens, at)?.body ?? at)),
    );
    return printedByRuns(
      tokens,
      (token) => !is(token, LOOSE) || lambdas.has(token),
      (run, at) => {
        const isTest = is(tokens[at + run.length], /^\?$/);
        const hasLambda = run.some((token) => lambdas.has(token));
        if (isTest || (!hasLambda && (isJunction(run) || isComparison(run))))
          return this.#condition(run);
        // In `dfs = [&](…) {…}`, the lambda gets the name of the variable.
        const isNamed =
          at === 2 && tokens[1].text === '=' && lambdaAt(run, 0)?.body === run.length - 1;
        return isNamed ? this.#lambda(run, tokens[0].text) : this.#operands(run, callee);
      },
    );
  }

  /** Goes into the brackets and the lambdas among some tokens. */
  #operands(tokens: Token[], callee?: string): string {
    let text = '';
    for (let at = 0; at < tokens.length; at++) {
      const token = tokens[at];
      const lambda = lambdaAt(tokens, at);
      const inner = calleeBefore(tokens, at);
      if (lambda) {
        const name = tokens[at - 1]?.text === '=' ? tokens[at - 2].text : undefined;
        const isRun =
          tokens[lambda.body + 1]?.text === '(' || this.#program.functions.runsItsArguments(callee);
        text += this.#lambda(tokens.slice(at, lambda.body + 1), name ?? (isRun ? '' : undefined));
        at = lambda.body;
      } else if (
        !token.inner ||
        token.text === '<' ||
        UNTOUCHED_CALL.test(inner ?? '') ||
        token.inner.some(({ text }) => text === ';')
      )
        text += printed([token]);
      else text += printedWith(token, this.#expression(token.inner, inner));
    }
    return text;
  }

  /** A lambda with no `name`, not even an empty one, is handed to the library and is not recorded. */
  #lambda(tokens: Token[], name: string | undefined): string {
    const head = tokens.slice(0, -1);
    const braces = tokens[tokens.length - 1];
    const body = braces.inner ?? [];
    if (isConstexpr(head)) return printed(tokens);
    if (name === undefined || this.#program.functions.isOnlyHandedOver(name))
      return printed(head) + printedWith(braces, this.#probes.quiet() + printed(body));
    const parameters = lambdaAt(tokens, 0)?.parameters?.inner ?? [];
    const parts = { name, line: head[0].line, parameters, returnType: head, body };
    const text = new FunctionBody(this.#program).recorded(parts, this.#scope);
    return printed(head) + printedWith(braces, text);
  }
}

/** Prints tokens, but for each run of those that pass a test, which `emit` prints. */
function printedByRuns(
  tokens: Token[],
  isInRun: (token: Token) => boolean,
  emit: (run: Token[], at: number) => string,
): string {
  let text = '';
  for (let at = 0; at < tokens.length; ) {
    let end = at;
    while (end < tokens.length && isInRun(tokens[end])) end++;
    text += end > at ? emit(tokens.slice(at, end), at) : printed([tokens[end++]]);
    at = end;
  }
  return text;
}

function isConstexpr(tokens: Token[]): boolean {
  return tokens.some((token) => is(token, /^const(expr|eval|init)$/));
}

/** The `&&` of a cast to `T&&` has nothing after it. */
function isJunction(tokens: Token[]): boolean {
  const hasJunction = tokens.slice(1, -1).some((token) => is(token, JUNCTION));
  return hasJunction && !tokens.some((token) => is(token, LOOSE));
}

/** In `a | b == c` the comparison is only a part, and the whole is a number. */
function isComparison(tokens: Token[]): boolean {
  const has = (operators: RegExp) => tokens.some((token) => is(token, operators));
  return has(COMPARISON) && !has(/^([&|^]|xor|bitand|bitor)$/);
}

function isNegatedJunction([first, group, ...rest]: Token[]): boolean {
  if (!is(first, /^(!|not)$/) || group?.text !== '(' || rest.length > 0) return false;
  return isJunction(group.inner ?? []) || isNegatedJunction(group.inner ?? []);
}
