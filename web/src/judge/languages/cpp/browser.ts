import files from 'virtual:language-files/cpp';
import type { WorkerSetup } from '../../run/sandbox.ts';

export const setup: WorkerSetup = {
  createWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  files,
};
