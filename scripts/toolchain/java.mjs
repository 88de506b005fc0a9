import { dirname, join } from 'node:path';
import { findOnPath, hasVersion, StepError, step } from '../lib/process.mjs';
import { installWithApt } from './apt.mjs';
import { condaPrefix, findConda } from './cache.mjs';

const OLDEST_JDK = '17';
const CONDA_PINS = ['openjdk=21.0.10'];

/** The paths of a JDK's `java` and `javac`, as environment variables. Installs one if need be. */
export async function ensureJdk() {
  const javac = findJavac() ?? (await installJavac());
  if (!javac) {
    throw new StepError(`Install JDK ${OLDEST_JDK} or later, or micromamba, and put it on PATH.`);
  }
  return { JAVA: join(dirname(javac), 'java'), JAVAC: javac };
}

/** Each candidate is run, because macOS has a `javac` on PATH even when it has no JDK. */
function findJavac() {
  const home = process.env.JAVA_HOME;
  const candidates = [home && join(home, 'bin', 'javac'), findOnPath('javac')];
  return candidates.find((javac) => javac && hasVersion(javac, OLDEST_JDK));
}

async function installJavac() {
  const conda = findConda();
  if (conda) return join(await condaPrefix(conda, 'jdk', CONDA_PINS), 'bin', 'javac');
  await step('Installing a JDK', () => installWithApt('default-jdk-headless'));
  return findJavac();
}
