import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cacheDir } from '../lib/paths.mjs';
import { findOnPath, run, step } from '../lib/process.mjs';
import { digest, isStamped, unlessStamped } from '../lib/stamp.mjs';
import { createQueue } from '../lib/tasks.mjs';

/** Package managers lock their files, and two stages may ask for one tool, so installs take turns. */
export const queueInstall = createQueue();

/**
 * @param {string} name
 * @param {string[]} pins
 */
function cacheEntry(name, pins) {
  const key = digest(...pins);
  const folder = join(cacheDir, `${name}-${key.slice(0, 8)}`);
  return { key, folder, stampFile: join(folder, '.complete') };
}

/**
 * @param {string} name
 * @param {string[]} pins
 */
export function isInstalled(name, pins) {
  const { stampFile, key } = cacheEntry(name, pins);
  return isStamped(stampFile, key);
}

/**
 * The cache folder that holds these pinned versions, filled by `install` on first use.
 * @param {string} name
 * @param {string[]} pins
 * @param {(folder: string) => Promise<unknown>} install
 */
export async function installOnce(name, pins, install) {
  const { key, folder, stampFile } = cacheEntry(name, pins);
  if (isStamped(stampFile, key)) return folder;
  const installAfresh = () =>
    step(`Installing ${pins.join(', ')} into ${folder}`, () => {
      rmSync(folder, { recursive: true, force: true });
      mkdirSync(cacheDir, { recursive: true });
      return install(folder);
    });
  await queueInstall(() => unlessStamped(stampFile, key, installAfresh));
  return folder;
}

export function findConda() {
  return findOnPath('micromamba', 'mamba', 'conda');
}

/**
 * The folder of a conda environment with these packages from conda-forge.
 * @param {string} conda
 * @param {string} name
 * @param {string[]} pins
 */
export function condaPrefix(conda, name, pins) {
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  return installOnce(name, pins, (prefix) =>
    run(conda, ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, ...pins], {
      advice: `Check that conda-forge can be reached and has ${pins.join(', ')} for this system.`,
    }),
  );
}
