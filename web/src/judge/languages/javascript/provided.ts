// What LeetCode's JavaScript has without an import, and as much of Node as test code needs.

import { Deque } from '@datastructures-js/deque';
import { Heap, MaxHeap, MinHeap } from '@datastructures-js/heap';
import * as queues from '@datastructures-js/priority-queue';
import { Queue } from '@datastructures-js/queue';
import lodash from 'lodash';

/** Thrown when code asks for a keyboard, a file or a part of Node. */
export class NotAvailable extends Error {}

type Compare = (a: unknown, b: unknown) => number;
type Priority = (element: unknown) => number;
interface OldOptions {
  compare?: Compare;
  priority?: Priority;
}
interface Ranked {
  element: unknown;
  priority: number;
}

/**
 * Solutions written before 2025 use versions 4 and 5 of the priority queues. Those take an object
 * of options or `enqueue(element, priority)`, and hand back `{ element, priority }`.
 */
function withOldForms(sign: 1 | -1) {
  return class extends queues.PriorityQueue<unknown> {
    readonly #priority: Priority | undefined;
    /** A queue that was told how to order its elements ignores a priority given to `enqueue`. */
    readonly #hasOwnOrder: boolean;

    constructor(options?: Priority | OldOptions, values?: unknown[]) {
      const { compare, priority } = typeof options === 'object' ? options : ({} as OldOptions);
      const rank = (item: unknown) => {
        if (typeof options === 'function') return options(item);
        return (item as Ranked)?.priority ?? item;
      };
      super(compare ?? ((a, b) => sign * (rank(a) <= rank(b) ? -1 : 1)), values);
      this.#priority = priority;
      this.#hasOwnOrder = compare !== undefined || typeof options === 'function';
    }

    static override fromArray<T>(values: T[], options?: unknown) {
      const Kind = sign === 1 ? MinPriorityQueue : MaxPriorityQueue;
      return new Kind(options as Priority, values) as queues.PriorityQueue<T>;
    }

    override enqueue(element: unknown, given?: number) {
      if (this.#hasOwnOrder) return super.enqueue(element);
      const priority = given ?? this.#priority?.(element);
      return super.enqueue(priority === undefined ? element : { element, priority });
    }
  };
}

type QueueClass = new (options?: Priority, values?: unknown[]) => queues.PriorityQueue<unknown>;
const MinPriorityQueue: QueueClass = withOldForms(1);
const MaxPriorityQueue: QueueClass = withOldForms(-1);

class PriorityQueue extends queues.PriorityQueue<unknown> {
  constructor(options: Compare | Required<OldOptions>, values?: unknown[]) {
    super(typeof options === 'object' ? options.compare : options, values);
  }
}

const MODULES: Record<string, object> = {
  lodash,
  '@datastructures-js/queue': { Queue },
  '@datastructures-js/deque': { Deque },
  '@datastructures-js/heap': { Heap, MinHeap, MaxHeap },
  '@datastructures-js/priority-queue': { PriorityQueue, MinPriorityQueue, MaxPriorityQueue },
};

/** The items in one of the provided structures, or undefined for any other value. */
export function itemsOfStructure(value: object): unknown[] | undefined {
  if (value instanceof Queue || value instanceof Deque) return value.toArray();
  // A heap's own toArray would sort, and so run the solution's comparator.
  type Inside = { _heap?: Inside; _nodes?: unknown[] };
  const isHeap = [queues.PriorityQueue, Heap, MinHeap, MaxHeap].some(
    (kind) => value instanceof kind,
  );
  return isHeap ? ((value as Inside)._heap ?? (value as Inside))._nodes?.slice() : undefined;
}

/** Can be imported and taken apart, but fails when it is used. */
function absent(what: string): object {
  const fail = () => {
    throw new NotAvailable(`${what} is not available here.`);
  };
  const stand: object = new Proxy(fail.bind(null), { get: () => stand });
  return stand;
}

/** A value much as Node prints it. */
export function printed(value: unknown, depth = 0): string {
  if (typeof value === 'string') return depth === 0 ? value : JSON.stringify(value);
  if (typeof value === 'function') return '[Function]';
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  if (value instanceof Promise) return 'a Promise';
  if (depth > 2) return '…';
  const list = (items: unknown[], show: (item: never) => string) =>
    [...items.slice(0, 100).map(show as () => string), ...(items.length > 100 ? ['…'] : [])].join(
      ', ',
    );
  if (Symbol.iterator in value && !(value instanceof queues.PriorityQueue)) {
    // Any other iterable might be used up by looking at it.
    const isSafe = Array.isArray(value) || ArrayBuffer.isView(value) || 'has' in value;
    const items = isSafe ? Array.from(value as Iterable<unknown>) : [];
    return isSafe ? `[${list(items, (item) => printed(item, depth + 1))}]` : '[Iterable]';
  }
  const field = ([key, item]: [string, unknown]) => `${key}: ${printed(item, depth + 1)}`;
  return `{ ${list(Object.entries(value), field)} }`;
}

/** The names in scope of the reader's code. `write` takes a function so that it need not run it. */
export function providedNames(write: (text: () => string) => void): Record<string, unknown> {
  const log = (...values: unknown[]) => write(() => `${values.map((v) => printed(v)).join(' ')}\n`);
  const assert = (holds: unknown, ...values: unknown[]) => {
    if (!holds) log('Assertion failed', ...values);
  };
  const console = {
    log,
    info: log,
    warn: log,
    error: log,
    debug: log,
    table: log,
    dir: log,
    assert,
  };
  const exports = {};
  const { lodash: _, ...structures } = MODULES;
  return {
    _,
    ...Object.assign({}, ...Object.values(structures)),
    console: new Proxy(console, { get: (own, name) => Reflect.get(own, name) ?? (() => {}) }),
    exports,
    module: { exports },
    require: (name: string) => MODULES[name] ?? absent(`The module “${name}”`),
    process: {
      argv: [],
      env: {},
      stdout: { write: (text: unknown) => write(() => String(text)) },
      stdin: absent('Typed input'),
      exit: absent('process.exit'),
      // A popular way to fake LeetCode's timing listens for the exit.
      on() {},
    },
    prompt: absent('Typed input'),
    readline: absent('Typed input'),
  };
}
