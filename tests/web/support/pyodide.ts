import { loadPyodide, version } from 'pyodide';
import { cacheEntry } from './build-cache.js';

/**
 * The slowest of the imports that the harness and the solutions go on to make. Python then forgets
 * its listings of folders, or it would miss a file that is written in the same second.
 */
const WARM_UP = `import ast, datetime, json, re, statistics, string, sys, typing
sys.path_importer_cache.clear()`;

/** A fresh Python. It starts from a snapshot of its memory, which takes a sixth of the time. */
export async function startPython() {
  const entry = cacheEntry('Pyodide', version, WARM_UP);
  const snapshot = entry.read() ?? entry.write(await makeSnapshot());
  // Pyodide wants an array with a buffer of its own.
  return loadPyodide({ _loadSnapshot: new Uint8Array(snapshot) });
}

async function makeSnapshot() {
  const python = await loadPyodide({ _makeSnapshot: true });
  python.runPython(WARM_UP);
  return python.makeMemorySnapshot();
}
