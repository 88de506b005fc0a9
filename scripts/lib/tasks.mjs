import { StepError } from './process.mjs';

/** @typedef {() => Promise<unknown>} Task */

/**
 * The tasks named on the command line, in the table's order, or the defaults if none is named.
 * @param {Record<string, Task>} tasks
 * @param {string[]} [defaults]
 */
export function chosenTasks(tasks, defaults = Object.keys(tasks)) {
  const named = process.argv.slice(2);
  const unknown = named.find((name) => !Object.hasOwn(tasks, name));
  if (unknown) {
    throw new StepError(`There is no "${unknown}". Choose from: ${Object.keys(tasks).join(', ')}.`);
  }
  const chosen = named.length > 0 ? named : defaults;
  return Object.entries(tasks).filter(([name]) => chosen.includes(name));
}

/**
 * Wraps work that several tasks need. The first call starts it, and later calls share its result.
 * @template T
 * @param {() => Promise<T>} work
 */
export function once(work) {
  /** @type {Promise<T> | undefined} */
  let done;
  return () => (done ??= work());
}

/** Gives a function that starts each task once the one before it has passed or failed. */
export function createQueue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (/** @type {Task} */ task) => (last = last.then(task, task));
}

/**
 * Calls `work` on each item in order, with at most `limit` calls running at a time.
 * @template T
 * @param {T[]} items
 * @param {number} limit
 * @param {(item: T) => Promise<unknown>} work
 */
export async function forEachConcurrently(items, limit, work) {
  // The loops share one iterator, so each item goes to the first loop that is free.
  const remaining = items.values();
  const loop = async () => {
    for (const item of remaining) await work(item);
  };
  await Promise.all(Array.from({ length: limit }, loop));
}
