import { CancellableWorker } from '../../common/cancellable-worker.ts';
import type { AnalysisTasks } from './analysis-worker.ts';

/** A worker for the searches of mistakes, which can take too long for the page's own thread. */
export function createAnalysisWorker(): CancellableWorker<AnalysisTasks> {
  return new CancellableWorker(
    () => new Worker(new URL('./analysis-worker.ts', import.meta.url), { type: 'module' }),
  );
}
