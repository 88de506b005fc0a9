// Adds calls of the recorder to the statements of a function.

import {
  type Declaration,
  declarationIn,
  declaresFunction,
  isConstexpr,
  isLambda,
} from './declarations.ts';
import { expression, wholeCondition } from './expressions.ts';
import { addSite, effectsAt, type FunctionParts, type Place, type Program } from './place.ts';
import { Scope, type Variable } from './scope.ts';
import { type Statement, statementsIn } from './statements.ts';
import {
  breaksIn,
  is,
  printed,
  printedByRuns,
  printedWith,
  split,
  type Token,
  textOf,
} from './tokens.ts';

type StatementOf<Kind> = Statement & { kind: Kind };

/** The code between the braces of a function. */
export function functionBody(program: Program, parts: FunctionParts, outer: Scope): string {
  const { name, line, parameters, head, body } = parts;
  const { probes } = program;
  const scope = new Scope(outer);
  const returnsAddress = head.some((token) => is(token, /^([*&]|&&|decltype)$/));
  const place = { program, scope, returnsAddress };
  const own = split(parameters, /^,$/).flatMap((tokens) =>
    declare(place, declarationIn(tokens), 'parameter'),
  );
  const effects = { used: [], assigned: own, changed: [], scanned: [] };
  const site = probes.addSite({ kind: 'function', line, text: name, tokens: [], effects });
  const text = block(place, body);
  const watching = [
    ...own.map((variable) => probes.watch(variable)),
    ...[...scope.borrowed].map((variable) => probes.watch(variable, true)),
  ];
  return probes.enter(site) + watching.join('') + text;
}

/** Adds the variables of a declaration to the scope. `range` is what a `for` goes through. */
function declare(
  place: Place,
  declaration: Declaration | undefined,
  kind: Variable['kind'],
  range?: Token[],
): Variable[] {
  if (!declaration) return [];
  return declaration.declarators.flatMap((declarator) => {
    const { names, initialiser, isReference, isPointer } = declarator;
    if (isLambda(initialiser.slice(1)) || declaresFunction(declarator)) {
      place.scope.declare(names[0]);
      return [];
    }
    const mayPoint = isReference || isPointer || /^auto$|iterator$/.test(declaration.type);
    const sources = mayPoint ? effectsAt(place, range ?? initialiser).used : [];
    const targets = sources.flatMap((source) => [source, ...source.targets]);
    return place.program.probes.addVariables(place.scope, declaration, declarator, kind, targets);
  });
}

function inside(place: Place, loop = place.loop): Place {
  return { ...place, scope: new Scope(place.scope), loop };
}

function block(outer: Place, tokens: Token[]): string {
  const place = inside(outer);
  return statementsIn(tokens)
    .map((one) => statement(place, one))
    .join('');
}

/** The body of a branch or a loop, which gets braces of its own. */
function body(place: Place, one: Statement, loop?: number, opening = ''): string {
  return `{${opening}${statement(inside(place, loop), one)}}`;
}

function statement(place: Place, one: Statement): string {
  // The line breaks come first, so that each probe stands on the line of its statement.
  const prefix = one.prefix + breaksIn(one.first.gap);
  const first = { ...one.first, gap: '' };
  switch (one.kind) {
    case 'plain':
      return prefix + plainStatement(place, [first, ...one.rest]);
    case 'untouched':
      return prefix + printed([first, ...one.rest]);
    case 'block':
      return prefix + printedWith(first, block(place, first.inner ?? []));
    case 'return':
      return prefix + returnStatement(place, one);
    case 'if':
    case 'switch':
      return `${prefix}{${choice(inside(place), one)}}`;
    case 'while':
    case 'do':
      return prefix + whileLoop(inside(place), one);
    case 'for':
      return `${prefix}{${forLoop(inside(place), one)}}`;
  }
}

/** An expression, a declaration or a jump, with its semicolon. */
function plainStatement(place: Place, tokens: Token[]): string {
  const [first] = tokens;
  const code = tokens.slice(0, -1);
  const localClass = place.program.localClass(tokens, place.scope);
  if (localClass !== undefined || code.length === 0) return localClass ?? printed(tokens);
  const declaration = declarationIn(code, (name) => place.scope.has(name));
  if (declaration) return declarationStatement(place, declaration, tokens);
  const kind = first.text === 'break' || first.text === 'continue' ? first.text : 'statement';
  const site = addSite(place, kind, first, code, { text: textOf(tokens) });
  return `${place.program.probes.step(site)};${expression(place, code)}${printed(tokens.slice(-1))}`;
}

function declarationStatement(place: Place, declaration: Declaration, tokens: Token[]): string {
  const { probes } = place.program;
  const { declarators, specifiers } = declaration;
  const text = initialisers(place, declaration, tokens);
  const variables = declare(place, declaration, 'local');
  if (variables.length === 0) return text;
  const assigned = [...variables, ...effectsAt(place, tokens).assigned];
  const site = addSite(place, 'statement', tokens[0], tokens, { assigned });
  const isStatic = specifiers.some((one) => /^(static|thread_local|extern)$/.test(one));
  const unset = declarators.filter(({ initialiser }) => !isStatic && initialiser.length === 0);
  const isUnset = (one: Variable) =>
    unset.some(({ names }) => place.scope.resolve(names[0]) === one);
  const watching = variables.map(
    (one) => (isUnset(one) ? probes.markUnset(one) : '') + probes.watch(one),
  );
  return `${probes.step(site)};${text}${watching.join('')}`;
}

/** Only the initialisers of a declaration are looked into, for its sizes may have to be constants. */
function initialisers(place: Place, { declarators }: Declaration, tokens: Token[]): string {
  if (isConstexpr(tokens)) return printed(tokens);
  // A lambda is known by the name before its `=`.
  const parts = declarators.flatMap(({ name, initialiser }) =>
    isLambda(initialiser.slice(1)) ? [name, ...initialiser] : initialiser,
  );
  const isPart = (token: Token) => parts.includes(token);
  return printedByRuns(tokens, isPart, (run) => expression(place, run));
}

function returnStatement(place: Place, { first, rest }: StatementOf<'return'>): string {
  const { probes } = place.program;
  const value = rest.slice(0, -1);
  const site = addSite(place, 'return', first, value);
  const text = expression(place, value);
  // A list in braces is no expression, and so has no value to note.
  const isNoted = !place.returnsAddress && value.length > 0 && value[0].text !== '{';
  const end = printed(rest.slice(-1));
  return `${probes.step(site)};return${isNoted ? probes.returned(text) : text}${end}`;
}

/** Takes the statement out of `for (int i = 0; …)` or `if (auto it = …; …)`, to stand before it. */
function headerParts(place: Place, header: Token) {
  const tokens = header.inner ?? [];
  const end = tokens.findIndex(({ text }) => text === ';') + 1;
  const opening = end > 0 ? plainStatement(place, tokens.slice(0, end)) : '';
  const closing = printed([header.close ?? header]);
  return { before: breaksIn(header.gap) + opening, rest: tokens.slice(end), closing };
}

function choice(place: Place, one: StatementOf<'if' | 'switch'>): string {
  const { kind, isConstant, first, between, otherwise } = one;
  const { before, rest, closing } = headerParts(place, one.header);
  const site = addSite(place, kind === 'if' ? 'branch' : 'statement', first, rest);
  const test = kind === 'if' && !isConstant ? wholeCondition(place, rest) : printed(rest);
  const head = `${isConstant ? 'if constexpr' : kind}(${test}${closing}`;
  const text = `${before}${place.program.probes.step(site)};${head}${body(place, one.body)}`;
  return otherwise ? text + printed(between) + body(place, otherwise) : text;
}

function whileLoop(place: Place, one: StatementOf<'while' | 'do'>): string {
  const tokens = one.header.inner ?? [];
  const site = addSite(place, 'loop', tokens[0], tokens);
  const step = place.program.probes.step(site);
  const test = printedWith(one.header, `${step},${wholeCondition(place, tokens)}`);
  const text = body(place, one.body, site);
  return one.kind === 'while' ? `while${test}${text}` : `do${text}${printed(one.between)}${test};`;
}

function forLoop(place: Place, one: StatementOf<'for'>): string {
  const { before, rest, closing } = headerParts(place, one.header);
  const at = rest.findIndex(({ text }) => text === ';');
  if (at < 0) return before + rangeLoop(place, one, rest, closing);
  const [tokens, update] = [rest.slice(0, at), rest.slice(at + 1)];
  // The update and the test that follows it are one step.
  const site = addSite(place, 'loop', one.first, rest, { text: textOf(tokens) });
  const step = place.program.probes.step(site);
  const test = (tokens.length > 0 ? wholeCondition(place, tokens) : '') + printed([rest[at]]);
  const next = update.length > 0 ? `${step},${expression(place, update)}` : step;
  return `${before}${step};for(;${test}${next}${closing}${body(place, one.body, site)}`;
}

function rangeLoop(place: Place, one: StatementOf<'for'>, tokens: Token[], closing: string) {
  const { probes } = place.program;
  const colon = tokens.findIndex(({ text }) => text === ':');
  const range = tokens.slice(colon + 1);
  const start = addSite(place, 'statement', one.first, range);
  const head = printed(tokens.slice(0, colon + 1)) + expression(place, range) + closing;
  const { used } = effectsAt(place, range);
  const bound = declare(place, declarationIn(tokens.slice(0, colon)), 'local', range);
  const effects = { used: [...bound, ...used], assigned: bound, text: textOf(range) };
  const site = addSite(place, 'iteration', one.first, [], effects);
  const turn = `${probes.step(site)};${bound.map((variable) => probes.watch(variable)).join('')}`;
  return `${probes.step(start)};for(${head}${body(place, one.body, site, turn)}`;
}
