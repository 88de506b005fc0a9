import { expose } from 'comlink';
import { vi } from 'vitest';

/**
 * Stands in for workers that do `tasks`, over real message ports. Each call waits in `calls` until
 * the test releases it, so the test decides the order of every race.
 */
export function heldWorkers(tasks) {
  const calls = [];
  const workers = [];
  const createWorker = () => {
    const { port1, port2 } = new MessageChannel();
    const held = Object.entries(tasks).map(([name, task]) => [
      name,
      async (...args) => {
        await new Promise((release) => calls.push({ name, release }));
        return task(...args);
      },
    ]);
    expose(Object.fromEntries(held), port2);
    const worker = Object.assign(port1, { terminate: vi.fn(() => port1.close()) });
    workers.push(worker);
    return worker;
  };
  /** The next call, once it has arrived. */
  const nextCall = () => vi.waitUntil(() => calls.shift(), { interval: 1, timeout: 60_000 });
  return { createWorker, nextCall, workers };
}
