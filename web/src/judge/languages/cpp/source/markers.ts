// Adds the markers of harness/limits.h, which keep the current line and count turns and depth.
// Each is a macro that uses __LINE__, so within a macro of the solution's it gives the line of use.

import { declarationsIn, isScope } from './declarations.ts';
import {
  applyEdits,
  type Edit,
  forEachItem,
  type Group,
  type Item,
  insertion,
  isGroup,
  nest,
  tokenize,
} from './tokens.ts';

const AT = 'RINGWALK_AT';
const TURN = 'RINGWALK_TURN';

/** Goes before a statement, and leaves it one statement that takes no `else` of another's. */
const prefix = (marker: string) => ` if (!${marker}) {} else `;

export function withMarkers(text: string): string {
  const tokens = tokenize(text);
  const marker = new LineMarker();
  marker.markFunctionsIn(nest(tokens.code).items);
  const turns: Edit[] = [];
  forEachItem(tokens, (item, index, siblings) => turns.push(...turnAt(item, siblings[index + 1])));
  return applyEdits(text, [...marker.edits, ...turns]);
}

function turnAt(word: Item, head: Item | undefined): Edit[] {
  if (word.text === 'goto') return [insertion(word.from, prefix(TURN))];
  if (!isGroup(head, '(')) return [];
  const { items } = head;
  if (word.text === 'while') {
    const start = items.slice(0, 4).map(({ text }) => text);
    const declares = /^(const )?(auto\b|\w+ ([*&] )?\w+ = )/.test(`${start.join(' ')} `);
    return [declares ? insertion(head.to, prefix(TURN)) : insertion(head.from + 1, `${TURN}, `)];
  }
  if (word.text !== 'for') return [];
  const [first, second] = items.filter(({ text }) => text === ';');
  if (!second) return [insertion(head.to, prefix(TURN))];
  const hasTest = items[items.indexOf(first) + 1] !== second;
  return [insertion(first.to, hasTest ? ` ${TURN}, ` : ` ${TURN}`)];
}

class LineMarker {
  readonly edits: Edit[] = [];

  /** Finds the bodies of functions and lambdas, at any depth. */
  markFunctionsIn(items: Item[]): void {
    for (const declaration of declarationsIn(items)) {
      const { body } = declaration;
      if (hasStatements(body) && !isScope(declaration)) this.#function(body);
      else this.markFunctionsIn(body.items);
    }
    for (const item of items) {
      if (item.kind !== 'group' || item.text === '{') continue;
      // In GCC's `({ a; b; })`, the last statement gives the value, so nothing may follow it.
      const [first] = item.items;
      if (isGroup(first, '{') && hasStatements(first)) this.#block(first);
      else this.markFunctionsIn(item.items);
    }
  }

  #function(body: Group): void {
    this.edits.push(insertion(body.from + 1, ' RINGWALK_ENTER; '));
    this.#block(body);
    this.edits.push(insertion(body.to - 1, ' RINGWALK_END; '));
  }

  #block({ items }: Group): void {
    for (let at = 0; at < items.length; ) {
      at = afterLabels(items, at);
      const first = items[at];
      if (!first) return;
      // A macro may hide the `if` that an `else` belongs to.
      if (first.text !== 'else') this.edits.push(insertion(first.from, `${AT}; `));
      at = this.#statement(items, at);
    }
  }

  /** Marks what is within the statement that starts here, and returns where the next one starts. */
  #statement(items: Item[], at: number): number {
    const first = items[at];
    if (isGroup(first, '{')) {
      this.#block(first);
      return at + 1;
    }
    if (/^(else|try)$/.test(first.text)) return this.#body(items, at + 1);
    if (first.text === 'do') return this.#expression(items, this.#body(items, at + 1));

    const headAt = items[at + 1]?.text === 'constexpr' ? at + 2 : at + 1;
    const head = items[headAt];
    const next = items[headAt + 1];
    if (!isGroup(head, '(')) return this.#expression(items, at);
    const isControl = /^(if|for|while|switch|catch)$/.test(first.text);
    // A call is never followed by a word or a block, so that is a macro such as `rep(i, n)`.
    const isMacro = first.text !== 'return' && (next?.kind === 'word' || next?.text === '{');
    if (!isControl && !isMacro) return this.#expression(items, at);
    this.#parts([head]);
    // A macro may also be a type, and a prefix would take the variable out of its scope.
    const end = isControl ? this.#body(items, headAt + 1) : this.#statement(items, headAt + 1);
    const goesOn = /^(else|catch)$/.test(items[end]?.text ?? '');
    return goesOn ? this.#statement(items, end) : end;
  }

  /** The statement that a loop or a branch controls. */
  #body(items: Item[], at: number): number {
    const first = items[at];
    if (!first) return at;
    if (first.text !== '{') this.edits.push(insertion(first.from, prefix(AT)));
    const end = this.#statement(items, at);
    return items[end]?.text === 'catch' ? this.#statement(items, end) : end;
  }

  #expression(items: Item[], at: number): number {
    const semicolon = items.findIndex(({ text }, index) => index >= at && text === ';');
    const end = semicolon < 0 ? items.length : semicolon + 1;
    this.#parts(items.slice(at, end));
    return end;
  }

  #parts(items: Item[]): void {
    this.#conditions(items);
    this.markFunctionsIn(items);
  }

  /** A long condition gets a marker on each of its lines. */
  #conditions(items: Item[]): void {
    for (const [at, item] of items.entries()) {
      if (isGroup(item, '(')) this.#conditions(item.items);
      const [before, after] = [items[at - 1], items[at + 1]];
      if (!before || !after || before.line === after.line) continue;
      if (/^(&&|and)$/.test(item.text)) this.edits.push(insertion(after.from, `${AT} && `));
      if (/^(\|\||or)$/.test(item.text)) this.edits.push(insertion(after.from, `!${AT} || `));
    }
  }
}

/** A list of values has none. */
function hasStatements({ items }: Group): boolean {
  return items.some(({ text }) => /^(;|if|for|while|switch|try)$/.test(text));
}

function afterLabels(items: Item[], at: number): number {
  const isLabel = items[at]?.text === 'case' || items[at + 1]?.text === ':';
  const colon = isLabel ? items.findIndex(({ text }, index) => index > at && text === ':') : -1;
  return colon < 0 ? at : afterLabels(items, colon + 1);
}
