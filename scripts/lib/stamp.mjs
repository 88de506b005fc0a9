import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** @param {(string | Uint8Array)[]} parts */
export function digest(...parts) {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part).update('\0');
  return hash.digest('hex');
}

/**
 * @param {string} stampFile
 * @param {string} key
 */
export function isStamped(stampFile, key) {
  return existsSync(stampFile) && readFileSync(stampFile, 'utf8') === key;
}

/**
 * Does `work` unless the stamp file says that it was finished for this key. The stamp is written
 * last, so interrupted work is done again.
 * @param {string} stampFile
 * @param {string} key
 * @param {() => Promise<unknown>} work
 */
export async function unlessStamped(stampFile, key, work) {
  if (isStamped(stampFile, key)) return;
  rmSync(stampFile, { force: true });
  await work();
  mkdirSync(dirname(stampFile), { recursive: true });
  writeFileSync(stampFile, key);
}
