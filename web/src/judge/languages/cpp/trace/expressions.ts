// Adds calls of the recorder to the conditions and the lambdas in an expression.

import { declarationIn, isConstexpr, isLambda, lambdaAt } from './declarations.ts';
import { ASSIGNMENT, calleeBefore } from './effects.ts';
import { addSite, type Place } from './place.ts';
import { is, printed, printedByRuns, printedWith, type Token } from './tokens.ts';

const JUNCTION = /^(&&|\|\||and|or)$/;
const COMPARISON = /^([<>]=?|[=!]=)$/;
/** These bind less tightly than `||`. */
const LOOSE = new RegExp(`${ASSIGNMENT.source}|^[,?:]$`);
/** What stands in their brackets is not worked out, or is quoted in a message. */
const UNTOUCHED_CALL = /^(sizeof|decltype|noexcept|assert|static_assert)$/;

/** The condition of a branch or a loop. */
export function wholeCondition(place: Place, tokens: Token[]): string {
  const [declarator] = declarationIn(tokens, (name) => place.scope.has(name))?.declarators ?? [];
  if (declarator?.initialiser[0]?.text !== '=')
    return place.program.probes.outcome(condition(place, tokens));
  // `if (auto found = …)` cannot be wrapped, and its variable is not shown.
  for (const name of declarator.names) place.scope.declare(name);
  return printed(tokens);
}

/** Makes each part of a condition report its outcome. */
function condition(place: Place, tokens: Token[]): string {
  const [first] = tokens;
  if (isJunction(tokens)) {
    const isPart = (token: Token) => !is(token, JUNCTION);
    return printedByRuns(tokens, isPart, (part) => condition(place, part));
  }
  if (tokens.length === 1 && first.text === '(')
    return printedWith(first, condition(place, first.inner ?? []));
  if (isNegatedJunction(tokens)) return printed([first]) + condition(place, tokens.slice(1));
  const site = addSite(place, 'condition', first, tokens);
  const code = has(tokens, LOOSE) ? expression(place, tokens) : operands(place, tokens);
  return place.program.probes.test(site, code);
}

/** `callee` is the function whose arguments the tokens are. */
export function expression(place: Place, tokens: Token[], callee?: string): string {
  const lambdaHeads = new Set(
    tokens.flatMap((_, at) => tokens.slice(at, lambdaAt(tokens, at)?.body ?? at)),
  );
  const isOperand = (token: Token) => !is(token, LOOSE) || lambdaHeads.has(token);
  return printedByRuns(tokens, isOperand, (run, at) => {
    if (isLambda(run) && is(tokens[at - 1], /^=$/)) return lambda(place, run, tokens[at - 2].text);
    const isAsked = is(tokens[at + run.length], /^\?$/);
    const hasLambda = run.some((token) => lambdaHeads.has(token));
    const isTest = isAsked || (!hasLambda && (isJunction(run) || isComparison(run)));
    return isTest ? condition(place, run) : operands(place, run, callee);
  });
}

/** Goes into the brackets and the lambdas among some tokens. */
function operands(place: Place, tokens: Token[], callee?: string): string {
  let text = '';
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    const end = lambdaAt(tokens, at)?.body;
    const called = calleeBefore(tokens, at);
    const { inner = [] } = token;
    if (end !== undefined) {
      const isRun =
        tokens[end + 1]?.text === '(' || place.program.functions.runsItsArguments(callee);
      text += lambda(place, tokens.slice(at, end + 1), isRun ? '' : undefined);
      at = end;
    } else if (token.text === '<' || UNTOUCHED_CALL.test(called ?? '') || has(inner, /^;$/))
      text += printed([token]);
    else text += printedWith(token, expression(place, inner, called));
  }
  return text;
}

/** A lambda with no `name`, not even an empty one, is handed to the library and is not recorded. */
function lambda({ program, scope }: Place, tokens: Token[], name: string | undefined): string {
  const head = tokens.slice(0, -1);
  const braces = tokens[tokens.length - 1];
  const body = braces.inner ?? [];
  if (isConstexpr(head)) return printed(tokens);
  const parameters = lambdaAt(tokens, 0)?.parameters?.inner ?? [];
  const text =
    name === undefined || program.functions.isOnlyHandedOver(name)
      ? program.probes.quiet() + printed(body)
      : program.recorded({ name, line: head[0].line, parameters, head, body }, scope);
  return printed(head) + printedWith(braces, text);
}

function has(tokens: Token[], operators: RegExp): boolean {
  return tokens.some((token) => is(token, operators));
}

/** The `&&` of a cast to `T&&` has nothing after it. */
function isJunction(tokens: Token[]): boolean {
  return has(tokens.slice(1, -1), JUNCTION) && !has(tokens, LOOSE);
}

/** In `a | b == c` the comparison is only a part, and the whole is a number. */
function isComparison(tokens: Token[]): boolean {
  return has(tokens, COMPARISON) && !has(tokens, /^([&|^]|xor|bitand|bitor)$/);
}

function isNegatedJunction([first, group, ...rest]: Token[]): boolean {
  if (!is(first, /^(!|not)$/) || group?.text !== '(' || rest.length > 0) return false;
  return isJunction(group.inner ?? []) || isNegatedJunction(group.inner ?? []);
}
