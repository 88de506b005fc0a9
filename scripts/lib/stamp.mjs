import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

/** @param {(string | Uint8Array)[]} parts */
export function digest(...parts) {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part).update('\0');
  return hash.digest('hex');
}

/**
 * A digest of the names and contents of these files, and of all in these folders. They need not exist.
 * @param {string[]} paths
 * @returns {string}
 */
export function digestOfFiles(...paths) {
  const parts = paths.filter(existsSync).flatMap((path) => {
    if (statSync(path).isFile()) return [path, readFileSync(path)];
    return digestOfFiles(...readdirSync(path).map((name) => join(path, name)));
  });
  return digest(...parts);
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

/**
 * Does `work`, which writes the folder `output`, unless that is as `work` left it for this key.
 * @param {string} stampFile
 * @param {string} key
 * @param {string} output
 * @param {() => Promise<unknown>} work
 */
export async function unlessBuilt(stampFile, key, output, work) {
  const state = () => digest(key, digestOfFiles(output));
  if (isStamped(stampFile, state())) return;
  await work();
  mkdirSync(dirname(stampFile), { recursive: true });
  writeFileSync(stampFile, state());
}
