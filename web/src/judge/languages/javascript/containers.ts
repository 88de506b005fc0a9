import {
  type Change,
  CONTAINER_LIMIT,
  type ContainerKind,
  type Value,
} from '../../trace/recording.ts';
import { itemsOfStructure } from './provided.ts';

const TEXT_LIMIT = 60;
/** Comparing a container with its last copy costs about this much less than recording its values. */
const COMPARISONS_PER_VALUE = 100;

type Copy = unknown[] | Map<unknown, unknown>;

/** Turns values into plain data, and finds the changes in containers by keeping copies of them. */
export class Containers {
  readonly kinds: ContainerKind[] = [];
  /** The work done so far, counted in values recorded. */
  cost = 0;
  readonly #known = new Map<unknown, { ref: number; copy: Copy }>();
  readonly #unread: object[] = [];
  #changes: Change[] = [];

  encode(value: unknown): Value {
    this.cost++;
    // Adding 0 turns -0 into 0.
    if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
    if (typeof value === 'string') return value.slice(0, TEXT_LIMIT);
    if (typeof value === 'function') return { text: '[Function]' };
    if (typeof value !== 'object' || !value) return { text: String(value).slice(0, TEXT_LIMIT) };
    const known = this.#known.get(value);
    if (known) return { ref: known.ref };
    if (isArray(value) && value.length > CONTAINER_LIMIT)
      return { text: `[${value.length} items]` };
    const ref = this.kinds.push(kindOf(value)) - 1;
    this.#known.set(value, { ref, copy: this.kinds[ref] === 'list' ? [] : new Map() });
    this.#unread.push(value);
    return { ref };
  }

  /** Looks for changes in a value, and in the containers inside it down to so many levels. */
  lookInto(value: unknown, levels: number): void {
    const copy = this.#compare(value);
    if (copy && levels > 1) for (const item of copy.values()) this.lookInto(item, levels - 1);
  }

  takeChanges(): Change[] {
    while (this.#unread.length > 0) this.#compare(this.#unread.pop());
    const changes = this.#changes;
    this.#changes = [];
    return changes;
  }

  #compare(value: unknown): Copy | undefined {
    const known = this.#known.get(value);
    if (!known) return undefined;
    const { ref, copy: old } = known;
    const copy = copyOf(value as object);
    known.copy = copy;
    this.cost += (Array.isArray(copy) ? copy.length : copy.size) / COMPARISONS_PER_VALUE;
    if (Array.isArray(copy)) this.#compareLists(ref, old as unknown[], copy);
    else this.#compareKeys(ref, old as typeof copy, copy);
    return copy;
  }

  #compareLists(ref: number, old: unknown[], now: unknown[]): void {
    const shorter = Math.min(old.length, now.length);
    let at = 0;
    while (at < shorter && Object.is(old[at], now[at])) at++;
    let tail = 0;
    while (tail < shorter - at && Object.is(old.at(-1 - tail), now.at(-1 - tail))) tail++;
    const removed = old.length - at - tail;
    const added = Array.from(now.slice(at, now.length - tail), (item) => this.encode(item));
    if (removed + added.length > 0) this.#changes.push({ ref, at, removed, added });
  }

  #compareKeys(ref: number, old: Map<unknown, unknown>, now: Map<unknown, unknown>): void {
    for (const key of old.keys()) {
      if (!now.has(key)) this.#changes.push({ ref, key: this.encode(key) });
    }
    for (const [key, item] of now) {
      if (old.has(key) && Object.is(old.get(key), item)) continue;
      this.#changes.push({ ref, key: this.encode(key), value: this.encode(item) });
    }
  }
}

function isArray(value: object): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function kindOf(value: object): ContainerKind {
  if (isArray(value) || itemsOfStructure(value)) return 'list';
  if (value instanceof Set) return 'set';
  return value instanceof Map ? 'map' : 'object';
}

function copyOf(value: object): Copy {
  if (isArray(value)) return Array.prototype.slice.call(value, 0, CONTAINER_LIMIT);
  if (value instanceof Set) return new Map(Array.from(value, (key) => [key, 1]));
  if (value instanceof Map) return new Map(value);
  const items = itemsOfStructure(value);
  if (items) return items;
  // Getters are left alone, because reading one runs the solution's code.
  const fields = Object.entries(Object.getOwnPropertyDescriptors(value))
    .filter(([, field]) => 'value' in field && typeof field.value !== 'function')
    .map(([name, field]) => [name, field.value] as const);
  return new Map(fields);
}
