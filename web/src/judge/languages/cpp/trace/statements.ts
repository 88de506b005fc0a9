// Divides the tokens of a block into statements.

import { is, isDirective, isWord, printed, type Token, Untraceable } from './tokens.ts';

/** These are no steps. */
const UNTOUCHED = /^(using|typedef|static_assert|enum|namespace|asm)$/;

type Form =
  /** `rest` is all after the first token, with the semicolon. */
  | { kind: 'plain' | 'untouched'; rest: Token[] }
  | { kind: 'return'; rest: Token[] }
  | { kind: 'block' }
  /** `between` is the `else`. */
  | {
      kind: 'if' | 'switch';
      isConstant: boolean;
      header: Token;
      body: Statement;
      between: Token[];
      otherwise?: Statement;
    }
  /** `between` is the `while` of a `do`. */
  | { kind: 'while' | 'do'; header: Token; body: Statement; between: Token[] }
  | { kind: 'for'; header: Token; body: Statement };

export type Statement = Form & {
  /** The labels and directives before it, as code. */
  prefix: string;
  first: Token;
};

export function statementsIn(tokens: Token[]): Statement[] {
  const reader = new StatementReader(tokens);
  const statements = [];
  while (!reader.isDone) statements.push(reader.statement());
  return statements;
}

class StatementReader {
  readonly #tokens: Token[];
  #at = 0;

  constructor(tokens: Token[]) {
    this.#tokens = tokens;
  }

  get isDone(): boolean {
    return this.#at >= this.#tokens.length;
  }

  statement(): Statement {
    const prefix = this.#prefix();
    if (this.isDone)
      return { prefix, first: { text: '', line: 0, gap: '' }, kind: 'untouched', rest: [] };
    const first = this.#take();
    return { prefix, first, ...this.#form(first) };
  }

  #peek(ahead = 0): Token | undefined {
    return this.#tokens[this.#at + ahead];
  }

  #take(expected?: string): Token {
    const token = this.#tokens[this.#at++];
    if (!token || (expected && token.text !== expected)) throw new Untraceable();
    return token;
  }

  #takeThrough(last: string): Token[] {
    const tokens = [this.#take()];
    while (tokens[tokens.length - 1].text !== last) tokens.push(this.#take());
    return tokens;
  }

  #prefix(): string {
    let text = '';
    for (let token = this.#peek(); token; token = this.#peek()) {
      if (token.text === 'case' || (isWord(token) && this.#peek(1)?.text === ':'))
        text += printed(this.#takeThrough(':'));
      else if (isDirective(token) || token.text === 'try') text += printed([this.#take()]);
      else if (token.text === 'catch') text += printed([this.#take(), this.#take('(')]);
      // An attribute such as `[[likely]]` only guides the optimiser, and may not stand before a probe.
      else if (token.text === '[' && token.inner?.[0]?.text === '[') text += this.#take().gap;
      else break;
    }
    return text;
  }

  #form(first: Token): Form {
    const kind = first.text;
    switch (kind) {
      case '{':
        return { kind: 'block' };
      case ';':
        return { kind: 'untouched', rest: [] };
      case 'if':
      case 'switch': {
        const isConstant = this.#peek()?.text === 'constexpr' && this.#take() !== undefined;
        const choice = { kind, isConstant, header: this.#take('('), body: this.statement() };
        if (kind === 'switch' || this.#peek()?.text !== 'else') return { ...choice, between: [] };
        return { ...choice, between: [this.#take()], otherwise: this.statement() };
      }
      case 'while':
        return { kind, header: this.#take('('), body: this.statement(), between: [] };
      case 'do': {
        const [body, word, header] = [this.statement(), this.#take('while'), this.#take('(')];
        this.#take(';');
        return { kind, header, body, between: [word] };
      }
      case 'for':
        return { kind, header: this.#take('('), body: this.statement() };
      case 'return':
        return { kind, rest: this.#takeThrough(';') };
      default:
        // This is a macro that was not expanded, and nothing says what kind of statement it is.
        if (
          this.#peek()?.text === '(' &&
          (this.#peek(1)?.text === '{' || is(this.#peek(1), /^(if|for|while|return)$/))
        )
          throw new Untraceable();
        return { kind: UNTOUCHED.test(kind) ? 'untouched' : 'plain', rest: this.#takeThrough(';') };
    }
  }
}
