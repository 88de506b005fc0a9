import type { WorkerSetup } from '../../run/sandbox.ts';

export const setup: WorkerSetup = {
  createWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  // A new worker costs little, and has none of the last solution's globals and timers.
  servesOneJob: true,
};
