// The solution's functions and named lambdas, and which of them only the library ever calls.

import { lambdaAt } from './declarations.ts';
import { calleeBefore } from './effects.ts';
import { is, isWord, type Token } from './tokens.ts';

const KEYWORD = /^(if|for|while|switch|catch|constexpr)$/;
/** These call a function as the body of a loop, and not in the middle of changing a container. */
const LOOPING_CALL = /^(for_each|(any|all|none)_of|(find|count)_if)$/;

export class Functions {
  readonly names = new Set<string>();
  readonly #classes = new Set<string>();
  readonly #definitions = new Set<Token>();
  readonly #called = new Set<string>();
  readonly #mentioned = new Set<string>();

  constructor(program: Token[]) {
    this.#findDefinitions(program);
    for (const name of this.#classes) this.names.delete(name);
    this.#findUses(program);
  }

  /** Whether a function that is handed to this one is run in the ordinary way. */
  runsItsArguments(callee = ''): boolean {
    return this.names.has(callee) || this.#classes.has(callee) || LOOPING_CALL.test(callee);
  }

  /** Whether a function is only ever handed to the library, as a comparator or a hash is. */
  isOnlyHandedOver(name: string): boolean {
    return this.#mentioned.has(name) && !this.#called.has(name);
  }

  #findDefinitions(tokens: Token[]): void {
    for (const [at, token] of tokens.entries()) {
      const [next, after] = [tokens[at + 1], tokens[at + 2]];
      if (token.inner) this.#findDefinitions(token.inner);
      if (is(token, /^(struct|class)$/) && isWord(next)) this.#classes.add(next.text);
      // The last field in a constructor's list, as in `: row(r), col(c) {}`, is no function.
      const hasType = !is(tokens[at - 1], /^[,:]$/);
      const isFunction = hasType && next?.text === '(' && /^(\{|const|noexcept)$/.test(after?.text);
      const isLambda = next?.text === '=' && lambdaAt(tokens, at + 2);
      if (!isWord(token) || KEYWORD.test(token.text) || !(isFunction || isLambda)) continue;
      this.names.add(token.text);
      this.#definitions.add(token);
    }
  }

  #findUses(tokens: Token[], callee?: string): void {
    for (const [at, token] of tokens.entries()) {
      const inner = token.text === '(' ? calleeBefore(tokens, at) : undefined;
      if (token.inner) this.#findUses(token.inner, inner);
      if (!this.names.has(token.text) || this.#definitions.has(token)) continue;
      const isCalled = /^[(<]$/.test(tokens[at + 1]?.text) || this.runsItsArguments(callee);
      (isCalled ? this.#called : this.#mentioned).add(token.text);
    }
  }
}
