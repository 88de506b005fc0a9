// Expands the solution's own macros, since `rep(i, n)` may be a loop and `pb` a push. The directives
// stay, so the compiler expands any macro that is left here.

import { breaksIn, isDirective, isWord, type Token, textOf, tokensOf } from './tokens.ts';

interface Macro {
  parameters?: string[];
  body: Token[];
}

/** A token that is still to be read, with the macros that it came out of. */
type Pending = Token & { within?: string[] };

const DIRECTIVE = /^#\s*(\w+)\s*(\w*)(\([^)]*\))?([\s\S]*)/;

export function withMacrosExpanded(tokens: Token[]): Token[] {
  const directives = new Directives();
  const pending: Pending[] = tokens.toReversed();
  const result: Token[] = [];
  /** The line breaks inside what has been left out. They go before the next token that stays. */
  let owed = '';
  for (let token = pending.pop(); token; token = pending.pop()) {
    if (isDirective(token)) directives.read(token.text);
    else if (directives.isSkipping) {
      owed += breaksIn(token.gap + token.text);
      continue;
    }
    const macro = token.within?.includes(token.text)
      ? undefined
      : directives.macros.get(token.text);
    if (!macro || (macro.parameters && pending.at(-1)?.text !== '(')) {
      if (token.macro) token.macro.size++;
      const isOwed = owed !== '' && !token.macro;
      result.push(isOwed ? { ...token, gap: owed + breaksIn(token.gap) } : token);
      if (isOwed) owed = '';
      continue;
    }
    const call = macro.parameters ? takeCall(pending) : [];
    const use = token.macro ?? { text: textOf([token, ...call]), size: 0 };
    const within = [...(token.within ?? []), token.text];
    const { line, gap } = token;
    const expansion = substituted(macro, call, within).map((one, index) => ({
      ...one,
      line,
      macro: use,
      gap: index === 0 ? (token.macro ? gap : owed + gap) : one.gap && ' ',
    }));
    if (expansion.length === 0) owed += breaksIn(gap);
    else if (!token.macro) owed = '';
    owed += breaksIn(call.map((one) => one.gap).join(''));
    pending.push(...expansion.reverse());
  }
  return result;
}

/** Takes the tokens from an opening bracket to its closing one. */
function takeCall(pending: Pending[]): Pending[] {
  const call: Pending[] = [];
  let depth = 0;
  for (let token = pending.pop(); token; token = depth > 0 ? pending.pop() : undefined) {
    depth += depthChange(token);
    call.push(token);
  }
  return call;
}

function depthChange({ text }: Token): number {
  return Number(text === '(') - Number(text === ')');
}

function substituted({ parameters = [], body }: Macro, call: Pending[], within: string[]) {
  const values: Pending[][] = [[]];
  let depth = 0;
  for (const token of call.slice(1, -1)) {
    depth += depthChange(token);
    const isLast = parameters[values.length - 1] === '__VA_ARGS__';
    if (token.text === ',' && depth === 0 && !isLast) values.push([]);
    else values[values.length - 1].push(token);
  }
  return body.flatMap((token): Pending[] => {
    const at = parameters.indexOf(token.text);
    if (at < 0) return [{ ...token, within }];
    return (values[at] ?? []).map((one, index) => (index > 0 ? one : { ...one, gap: token.gap }));
  });
}

/** Follows `#define`, and each `#if` whose outcome is plain to see. */
class Directives {
  /** The macros that are safe to expand. */
  readonly macros = new Map<string, Macro>();
  readonly #defined = new Set<string>();
  /** The outcome of each open `#if`, or undefined where only the compiler knows it. */
  readonly #outcomes: (boolean | undefined)[] = [];

  get isSkipping(): boolean {
    return this.#outcomes.includes(false);
  }

  read(directive: string): void {
    const [, command, name, parameters, rest] = DIRECTIVE.exec(directive) ?? [];
    const outcomes = this.#outcomes;
    if (command === 'if')
      outcomes.push(/^[01]$/.test(name + rest.trim()) ? name === '1' : undefined);
    else if (command === 'ifdef' || command === 'ifndef') {
      const isDefined = this.#defined.has(name);
      outcomes.push(name.startsWith('_') ? undefined : isDefined === (command === 'ifdef'));
    } else if (/^(else|elif|endif)/.test(command)) {
      const last = outcomes.pop();
      if (command === 'else') outcomes.push(last === undefined ? last : !last);
      else if (command !== 'endif') outcomes.push(undefined);
    } else if (/^(define|undef)$/.test(command) && !this.isSkipping) {
      this.macros.delete(name);
      this.#defined.delete(name);
      if (command === 'define') this.#define(name, parameters, tokensOf(rest));
    }
  }

  #define(name: string, parameters: string | undefined, body: Token[]): void {
    this.#defined.add(name);
    // The compiler would expand a macro that names itself a second time.
    const isPlain = body.every(({ text }) => text !== name && !/^(#|__VA_OPT__)/.test(text));
    if (!isPlain || this.#outcomes.includes(undefined)) return;
    const names = tokensOf(parameters?.replace('...', ' __VA_ARGS__') ?? '').filter(isWord);
    this.macros.set(name, {
      parameters: parameters === undefined ? undefined : names.map(({ text }) => text),
      body,
    });
  }
}
