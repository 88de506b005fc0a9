import { join } from 'node:path';
import { findOnPath, StepError, step } from '../lib/process.mjs';
import { installWithApt } from './apt.mjs';
import { condaPrefix, findConda } from './cache.mjs';

/**
 * What tests/browsers needs, installed where it is missing: the paths of Firefox and of the two
 * WebDriver servers, as environment variables, and `xvfb-run`, since WebKitGTK has no headless mode.
 */
export async function ensureBrowsers() {
  const env = {
    RINGWALK_FIREFOX: await ensureProgram(['firefox-esr', 'firefox'], ['firefox-esr']),
    RINGWALK_GECKODRIVER: await ensureGeckodriver(),
    RINGWALK_WEBKIT_DRIVER: await ensureProgram(['WebKitWebDriver'], ['webkit2gtk-driver']),
  };
  return { env, xvfbRun: await ensureProgram(['xvfb-run'], ['xvfb', 'xauth']) };
}

/**
 * @param {string[]} names The names that the program may have on PATH.
 * @param {string[]} packages The Debian packages that provide it.
 */
async function ensureProgram(names, packages) {
  const listed = packages.join(' ');
  if (!findOnPath(...names)) await step(`Installing ${listed}`, () => installWithApt(...packages));
  const program = findOnPath(...names);
  if (!program) throw new StepError(`${names[0]} is missing. On Debian: apt install ${listed}`);
  return program;
}

/** Debian does not package geckodriver. */
async function ensureGeckodriver() {
  const onPath = findOnPath('geckodriver');
  if (onPath) return onPath;
  const conda = findConda();
  if (!conda) throw new StepError('Install geckodriver or micromamba, and put it on PATH.');
  return join(
    await condaPrefix(conda, 'geckodriver', ['geckodriver=0.37.1']),
    'bin',
    'geckodriver',
  );
}
