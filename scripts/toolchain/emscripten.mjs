import { dirname, join } from 'node:path';
import { root } from '../lib/paths.mjs';
import {
  findOnPath,
  hasVersion,
  outputOf,
  pathStartingWith,
  run,
  StepError,
} from '../lib/process.mjs';
import { condaPrefix, findConda, installOnce, isInstalled } from './cache.mjs';
import { ensureCmake } from './native.mjs';

const VERSION = '4.0.9';
const EMSDK_PINS = [`emsdk ${VERSION}`];
const EMSDK_REPOSITORY = 'https://github.com/emscripten-core/emsdk.git';

/** @typedef {{ cmake: string, env: NodeJS.ProcessEnv, identity: string }} Emscripten */

/**
 * Finds or installs Emscripten. Its folders hold a `node` of their own, so `env` is for the
 * WebAssembly build alone.
 * @returns {Promise<Emscripten>}
 */
export async function ensureEmscripten() {
  const cmake = await ensureCmake();
  const { folder, env } = await locateEmscripten();
  // Emscripten calls `tsc` to write the module's types, with an option that TypeScript 7 has dropped.
  const PATH = pathStartingWith(join(root, 'node_modules', 'typescript-5', 'bin'), folder);
  return { cmake, env: { ...env, PATH }, identity: folder };
}

/**
 * One of Emscripten's settings, as `em-config` gives it.
 * @param {'CACHE' | 'EMSCRIPTEN_ROOT'} name
 */
export async function emscriptenSetting(name) {
  const { env } = await ensureEmscripten();
  const value = outputOf('em-config', [name], env)?.trim();
  if (!value) throw new StepError(`Emscripten's em-config did not give its ${name} folder.`);
  return value;
}

/** @returns {Promise<{ folder: string, env?: NodeJS.ProcessEnv }>} */
export async function locateEmscripten() {
  const onPath = findOnPath('emcc');
  if (onPath && hasVersion(onPath, VERSION)) return { folder: dirname(onPath) };
  const conda = findConda();
  if (!conda || isInstalled('emsdk', EMSDK_PINS)) return fromEmsdk();
  try {
    return await fromConda(conda);
  } catch (error) {
    if (!(error instanceof StepError)) throw error;
    // conda-forge does not build Emscripten for every platform: Linux on ARM has none.
    console.log(`  ${error.message} Trying the Emscripten SDK instead.`);
    return fromEmsdk();
  }
}

/** @param {string} conda */
async function fromConda(conda) {
  const prefix = await condaPrefix(conda, 'emscripten', [`emscripten=${VERSION}`]);
  // The package pins Binaryen 117, which cannot link at -O3.
  const binaryen = await condaPrefix(conda, 'binaryen', ['binaryen=121']);
  return {
    folder: join(prefix, 'bin'),
    env: { CONDA_PREFIX: prefix, EM_BINARYEN_ROOT: binaryen },
  };
}

async function fromEmsdk() {
  const advice = `Install Emscripten ${VERSION} or later, and put it on PATH.`;
  if (!findOnPath('python3')) {
    throw new StepError(`The Emscripten SDK needs Python 3. Install that, or else: ${advice}`);
  }
  const emsdk = await installOnce('emsdk', EMSDK_PINS, async (folder) => {
    await run('git', ['clone', '--depth=1', `--branch=${VERSION}`, EMSDK_REPOSITORY, folder], {
      env: { GIT_TERMINAL_PROMPT: '0' },
      advice,
    });
    await run(join(folder, 'emsdk'), ['install', VERSION], { advice });
    await run(join(folder, 'emsdk'), ['activate', VERSION], { advice });
  });
  return { folder: join(emsdk, 'upstream', 'emscripten') };
}
