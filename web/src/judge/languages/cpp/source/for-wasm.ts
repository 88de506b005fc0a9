// Makes up for two things in which the browser's compiler differs from LeetCode's.

import {
  applyEdits,
  type Edit,
  forEachItem,
  type Item,
  insertion,
  isGroup,
  removal,
  tokenize,
} from './tokens.ts';

export function forWasm(text: string): string {
  const edits: Edit[] = [];
  forEachItem(tokenize(text), (_, at, items) => {
    edits.push(...withoutException(text, items, at), ...withWideLong(items, at));
  });
  return applyEdits(text, edits);
}

/** It has no exceptions. So `try` runs its block, and a `throw` that is reached ends the call. */
function withoutException(text: string, items: Item[], at: number): Edit[] {
  const [item, next, body] = items.slice(at, at + 3);
  if (item.text === 'try') return [removal(text, item)];
  if (item.text === 'catch' && isGroup(body, '{')) return [removal(text, item, body)];
  if (item.text !== 'throw' || (isGroup(next, '(') && next.items.length === 0)) return [];
  const insert = next?.text === ';' ? 'ringwalk_throw = 0' : 'ringwalk_throw =';
  return [{ from: item.from, to: item.to, insert }];
}

/** Its `long` has 32 bits, where solutions count on 64. */
function withWideLong(items: Item[], at: number): Edit[] {
  const { kind, text, from, to } = items[at];
  if (/^LONG_M(AX|IN)$/.test(text)) return [insertion(from, 'L')];
  if (kind === 'number' && /^(\d[\d']*|0x[\da-f']+)l$/i.test(text)) {
    return [insertion(to, text.slice(-1))];
  }
  if (text !== 'long') return [];
  const beside = [items[at - 1], items[at + 1]].map((item) => item?.text);
  // `unsigned long` is left alone, because it must stay the type of a size.
  if (beside.some((word) => /^(long|double|unsigned)$/.test(word))) return [];
  // A cast in the form of a call takes one word.
  return [{ from, to, insert: beside[1] === '(' ? 'int64_t' : 'long long' }];
}
