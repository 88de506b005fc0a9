// Makes up for a compiler that is older than LeetCode's.

import {
  applyEdits,
  type Edit,
  forEachItem,
  insertion,
  isGroup,
  removal,
  tokenize,
} from './tokens.ts';

/** A lambda that calls itself through `this auto` needs GCC 14 or Clang 18. A wrapper needs neither. */
export function forNative(text: string): string {
  const edits: Edit[] = [];
  forEachItem(tokenize(text), (captures, at, items) => {
    const parameters = items[at + 1];
    if (!isGroup(captures, '[') || !isGroup(parameters, '(')) return;
    const [first, second] = parameters.items;
    if (first?.text !== 'this' || second?.kind !== 'word') return;
    const body = items.slice(at).find((item) => isGroup(item, '{'));
    if (!body) return;
    edits.push(
      insertion(captures.from, 'ringwalk::Recursive{'),
      removal(text, first),
      insertion(body.to, '}'),
    );
  });
  return applyEdits(text, edits);
}
