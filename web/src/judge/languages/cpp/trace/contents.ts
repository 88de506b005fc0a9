// Turns what values.h writes into values, and finds the changes in containers by comparing it with
// what was written before.

import { type Change, type ContainerKind, UNSET, type Value } from '../../../trace/recording.ts';

/** Null is memory without a value. A list begins with its tag, and may end with 'cropped'. */
export type Written = number | boolean | null | string | Written[];

/** A value as it stands in one place. Only a container that changes in place has parts. */
export interface Held {
  written: Written;
  value: Value;
  /** The items of a list, or those of any other container by their keys as text. */
  parts?: Held[] | Map<string, [key: Value, item: Held]>;
}

const KINDS: Record<string, ContainerKind> = {
  list: 'list',
  queue: 'list',
  stack: 'list',
  set: 'set',
  map: 'map',
  struct: 'object',
};

export function tagOf(written: Written): string {
  return Array.isArray(written) ? String(written[0]) : '';
}

export function itemsOf(written: Written): Written[] {
  return (written as Written[]).slice(1, isCropped(written) ? -1 : undefined);
}

function isCropped(written: Written): boolean {
  return Array.isArray(written) && written.at(-1) === 'cropped';
}

export function isSame(one: Written, other: Written): boolean {
  if (!Array.isArray(one) || !Array.isArray(other)) return one === other;
  return one.length === other.length && one.every((item, at) => isSame(item, other[at]));
}

/** A struct of numbers is copied from queue to variable as a tuple is, so it counts as one value. */
function isCollection(written: Written): boolean {
  const tag = tagOf(written);
  return tag === 'struct' ? itemsOf(written).some(isCollection) : tag in KINDS;
}

export class Contents {
  readonly kinds: ContainerKind[] = [];
  readonly cropped: number[] = [];
  /** How many values have been recorded. */
  cost = 0;
  readonly #shapes: string[][];
  /** C++ copies its items, so equal ones are the same value: in the queue, and then in hand. */
  readonly #constants = new Map<string, Value>();
  #changes: Change[] = [];

  constructor(shapes: string[][]) {
    this.#shapes = shapes;
  }

  takeChanges(): Change[] {
    const changes = this.#changes;
    this.#changes = [];
    return changes;
  }

  /** A value that never changes. */
  constant(written: Written): Value {
    this.cost++;
    if (typeof written === 'number') return written + 0;
    if (!Array.isArray(written)) return { text: written === null ? UNSET : String(written) };
    const [tag, items] = [tagOf(written), itemsOf(written)];
    if (tag === 'tuple') return items.map((item) => this.constant(item));
    if (tag in KINDS) {
      const key = JSON.stringify(written);
      const value = this.#constants.get(key) ?? this.#newContainer(written, true).value;
      this.#constants.set(key, value);
      return value;
    }
    const text = String.fromCharCode(...(items as number[]));
    if (tag === 'string') return text;
    return { text: tag === 'char' ? `'${text}'` : text || '…' };
  }

  /** What a place holds now. A collection that was there already is changed to match. */
  hold(written: Written, old?: Held): Held {
    if (!isCollection(written)) return { written, value: this.constant(written) };
    if (!old?.parts) return this.#newContainer(written, false);
    this.#change(old, written, false);
    return old;
  }

  #newContainer(written: Written, isConstant: boolean): Held {
    const kind = KINDS[tagOf(written)];
    const ref = this.kinds.push(kind) - 1;
    const held = { written, value: { ref }, parts: kind === 'list' ? [] : new Map() };
    this.#change(held, written, isConstant);
    return held;
  }

  #change(held: Held, written: Written, isConstant: boolean): void {
    const { ref } = held.value as { ref: number };
    if (isCropped(written) && !this.cropped.includes(ref)) this.cropped.push(ref);
    // The rows of a table change in place, but the items of a queue only come and go.
    const holdsConstants = isConstant || /^(queue|stack)$/.test(tagOf(written));
    const holdPart = (item: Written, old?: Held): Held => {
      if (old && isSame(old.written, item)) return old;
      return holdsConstants ? { written: item, value: this.constant(item) } : this.hold(item, old);
    };
    held.written = written;
    if (Array.isArray(held.parts)) this.#changeList(ref, held.parts, itemsOf(written), holdPart);
    else if (held.parts) this.#changeKeys(ref, held.parts, this.#pairsOf(written), holdPart);
  }

  #changeList(ref: number, parts: Held[], items: Written[], holdPart: HoldPart): void {
    const shorter = Math.min(parts.length, items.length);
    let at = 0;
    while (at < shorter && isSame(parts[at].written, items[at])) at++;
    let tail = 0;
    const fromEnd = <T>(list: T[]) => list[list.length - 1 - tail];
    while (tail < shorter - at && isSame(fromEnd(parts).written, fromEnd(items))) tail++;
    const old = parts.slice(at, parts.length - tail);
    const keepsRows = parts.length === items.length;
    const now = items
      .slice(at, items.length - tail)
      .map((item, index) => holdPart(item, keepsRows ? old[index] : undefined));
    if (keepsRows && now.every((part, index) => part === old[index])) return;
    parts.splice(at, old.length, ...now);
    this.#changes.push({ ref, at, removed: old.length, added: now.map(({ value }) => value) });
  }

  #changeKeys(
    ref: number,
    parts: Map<string, [Value, Held]>,
    pairs: [Written, Written][],
    holdPart: HoldPart,
  ): void {
    const now = new Map(pairs.map((pair) => [JSON.stringify(pair[0]), pair]));
    for (const [text, [key]] of parts) {
      if (now.has(text)) continue;
      parts.delete(text);
      this.#changes.push({ ref, key });
    }
    for (const [text, [written, item]] of now) {
      const [key = typeof written === 'string' ? written : this.constant(written), old] =
        parts.get(text) ?? [];
      const part = holdPart(item, old);
      if (part === old) continue;
      parts.set(text, [key, part]);
      this.#changes.push({ ref, key, value: part.value });
    }
  }

  #pairsOf(written: Written): [Written, Written][] {
    const [tag, items] = [tagOf(written), itemsOf(written)];
    if (tag === 'set') return items.map((key) => [key, 1]);
    if (tag === 'map') return items.map((pair) => itemsOf(pair) as [Written, Written]);
    const [shape, ...fields] = items;
    return fields.map((field, at) => [this.#shapes[shape as number][at], field]);
  }
}

type HoldPart = (item: Written, old?: Held) => Held;
