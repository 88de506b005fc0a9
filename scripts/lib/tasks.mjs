import { StepError } from './process.mjs';

/**
 * Runs the tasks named on the command line, in the table's order, or all if none is named.
 * @param {Record<string, () => Promise<unknown>>} tasks
 */
export async function runSelected(tasks) {
  const chosen = process.argv.slice(2);
  const unknown = chosen.find((name) => !Object.hasOwn(tasks, name));
  if (unknown) {
    throw new StepError(`There is no "${unknown}". Choose from: ${Object.keys(tasks).join(', ')}.`);
  }
  for (const [name, task] of Object.entries(tasks)) {
    if (chosen.length === 0 || chosen.includes(name)) await task();
  }
}

/**
 * A step that several tasks need, and that is done for the first of them alone.
 * @template T
 * @param {() => Promise<T>} work
 */
export function once(work) {
  /** @type {Promise<T> | undefined} */
  let done;
  return () => (done ??= work());
}
