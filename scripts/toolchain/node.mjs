import { join } from 'node:path';
import { hasVersion } from '../lib/process.mjs';
import { condaPrefix, findConda } from './cache.mjs';

const OLDEST_FAST_NODE = '24';
const CONDA_PINS = ['nodejs=24.16.0'];

/**
 * The Node that runs Vitest. Most of its work is the page's judge and Python, which are quicker on a
 * V8 as recent as a browser's. The tests still give the built package to the Node on PATH.
 */
export async function ensureRecentNode() {
  const conda = findConda();
  if (!conda || hasVersion(process.execPath, OLDEST_FAST_NODE)) return process.execPath;
  return join(await condaPrefix(conda, 'node', CONDA_PINS), 'bin', 'node');
}
