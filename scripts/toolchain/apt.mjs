import { findOnPath, run, StepError } from '../lib/process.mjs';
import { queueInstall } from './cache.mjs';

/**
 * Tries to install Debian packages. It does nothing where apt is missing, needs a password or lacks
 * one of them, so the caller looks for its program afterwards.
 * @param {string[]} packages
 */
export async function installWithApt(...packages) {
  if (!findOnPath('apt-get')) return;
  try {
    await queueInstall(async () => {
      await aptGet('update', '--quiet');
      await aptGet('install', '--yes', '--quiet', ...packages);
    });
  } catch (error) {
    if (!(error instanceof StepError)) throw error;
    console.log(`  apt could not install ${packages.join(', ')}.`);
  }
}

/** @param {string[]} args */
function aptGet(...args) {
  const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', ...args];
  return process.getuid?.() === 0
    ? run('env', command)
    : run('sudo', ['--non-interactive', 'env', ...command]);
}
