import { CancellableWorker } from '../../common/cancellable-worker.ts';
import type { Tasks } from './worker.ts';

export function newWorker(): CancellableWorker<Tasks> {
  return new CancellableWorker(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
}
