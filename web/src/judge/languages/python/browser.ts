import pyodide from 'virtual:pyodide';
import { pythonCacheName, siteRoot } from '../../../site/caches.ts';
import type { WorkerSetup } from '../../run/sandbox.ts';

export const setup: WorkerSetup = {
  createWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  files() {
    const root = siteRoot();
    return { folder: root + pyodide.folder, sizes: pyodide.sizes, cache: pythonCacheName(root) };
  },
};
