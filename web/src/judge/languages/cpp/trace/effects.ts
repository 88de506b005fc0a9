// Which variables a piece of C++ reads, assigns and may change, as far as its text tells.

import { lambdaAt } from './declarations.ts';
import type { Scope, Variable } from './scope.ts';
import { is, isWord, type Token } from './tokens.ts';

export const ASSIGNMENT = /^(<<|>>|[-+*/%&|^])?=$/;
const INCREMENT = /^(\+\+|--)$/;
const ACCESS = /^(\.|->)$/;
const READING_METHOD =
  /^(size|length|empty|count|contains|find|at|front|back|top|c?r?(begin|end))$/;
/** These change none of their arguments. */
const READING_CALL =
  /^(min|max|abs|make_pair|make_tuple|to_string|sizeof|count|contains|find|at|insert|(push|emplace)(_back|_front)?)$/;
/** These give a variable a value, and leave nothing of its old one. */
const REPLACING_CALL = /^(tie|swap|exchange|memset|memcpy)$/;
const REPLACING_METHOD = /^(assign|resize|swap|fill)$/;
const SCANNING_CALL =
  /^(find(_if)?|count(_if)?|(min|max)_element|(stable_)?sort|make_heap|accumulate|(any|all|none)_of|remove(_if)?)$/;
const PEEKING_METHOD = /^(front|back|top|r?begin)$/;

export interface Effects {
  used: Variable[];
  assigned: Variable[];
  /** Those whose contents may be different afterwards. */
  changed: Variable[];
  scanned: Variable[];
  /** The first look at an end of a container, as in `q.front()`. */
  peek?: { variable: Variable; method: string };
}

/** `functions` are the solution's own, which record for themselves what they change. */
export function effectsOf(tokens: Token[], scope: Scope, functions: Set<string>): Effects {
  const effects: Effects = { used: [], assigned: [], changed: [], scanned: [] };

  /** `callee` is the function whose arguments these tokens are, or are inside. */
  const visit = (list: Token[], callee?: string, isArguments = false): void => {
    for (let at = 0; at < list.length; at++) {
      const token = list[at];
      const lambda = lambdaAt(list, at);
      if (lambda) at = lambda.body;
      else if (token.text === '(' && calleeBefore(list, at))
        visit(token.inner ?? [], calleeBefore(list, at), true);
      else if (token.inner) visit(token.inner, token.text === '[' ? undefined : callee);
      else {
        const variable = variableAt(list, at, scope);
        if (variable) note(variable, list, at, callee, isArguments);
      }
    }
  };

  const note = (variable: Variable, list: Token[], at: number, callee = '', isDirect = false) => {
    const { members, methods, isIndexed, next } = accessesAfter(list, at);
    const before = list[at - (is(list[at - 1], /^->$/) ? 3 : 1)];
    const isBare = members.length === 0 && !isIndexed;
    const isWritten = is(next, ASSIGNMENT) || is(next, INCREMENT) || is(before, INCREMENT);
    const isWholeArgument = isDirect && isBare && (!next || next.text === ',');
    const isReplaced =
      (isWholeArgument &&
        REPLACING_CALL.test(callee) &&
        (at === 0 || /^(tie|swap)$/.test(callee))) ||
      (!isIndexed && members.length === 1 && REPLACING_METHOD.test(methods[0]));
    const isHandedOver =
      callee !== '' && !READING_CALL.test(callee) && !(isWholeArgument && functions.has(callee));
    const isAssigned = isWritten && !isIndexed && methods.length === 0 && !is(before, /^\*$/);
    effects.used.push(variable);
    if (isAssigned || isReplaced) effects.assigned.push(variable);
    if (
      isWritten ||
      isReplaced ||
      isHandedOver ||
      (variable.isMap && isIndexed) ||
      (variable.isPointer && is(before, /^\*$/)) ||
      methods.some((method) => !READING_METHOD.test(method))
    )
      effects.changed.push(variable, ...variable.targets);
    // What a reference shows may have been changed through another name.
    else if (variable.isReference && variable.kind === 'local') effects.changed.push(variable);
    const isWhole = !isIndexed && methods[0] === 'begin';
    if (isDirect && at === 0 && isWhole && SCANNING_CALL.test(callee))
      effects.scanned.push(variable);
    if (!is(list[at + 1], ACCESS) || !PEEKING_METHOD.test(methods[0]) || members[0] !== methods[0])
      return;
    effects.peek ??= { variable, method: methods[0] };
  };

  visit(tokens);
  return effects;
}

function variableAt(tokens: Token[], at: number, scope: Scope): Variable | undefined {
  const { text } = tokens[at];
  if (!isWord(tokens[at]) || is(tokens[at + 1], /^::$/)) return undefined;
  if (tokens[at - 2]?.text === 'this' && tokens[at - 1].text === '->')
    return scope.resolveMember(text);
  return is(tokens[at - 1], /^(\.|->|::)$/) ? undefined : scope.resolve(text);
}

/** The name of the function that the brackets at an index call. */
export function calleeBefore(tokens: Token[], at: number): string | undefined {
  const name = tokens[at - (tokens[at - 1]?.text === '<' && tokens[at - 1].inner ? 2 : 1)];
  return isWord(name) && !is(name, /^(and|or|not|return)$/) ? name.text : undefined;
}

/** What follows a name, as in `a[i].b.push(x)`, and the token after all that. */
function accessesAfter(tokens: Token[], first: number) {
  const members: string[] = [];
  const methods: string[] = [];
  let isIndexed = false;
  let at = first + 1;
  for (; at < tokens.length; at++) {
    if (tokens[at].text === '[') isIndexed = true;
    else if (is(tokens[at], ACCESS) && at + 1 < tokens.length) {
      members.push(tokens[++at].text);
      if (tokens[at + 1]?.text === '(') methods.push(tokens[at++].text);
    } else break;
  }
  return { members, methods, isIndexed, next: tokens[at] as Token | undefined };
}
