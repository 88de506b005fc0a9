import { join } from 'node:path';
import { findOnPath, hasVersion, run, StepError } from '../lib/process.mjs';
import { condaPrefix, findConda, installOnce } from './cache.mjs';

const CLANG_TOOLS_VERSION = '22.1.0';
const OLDEST_CMAKE = '3.25';

/** The path of a CMake that is recent enough. */
export async function ensureCmake() {
  const conda = findConda();
  if (conda) {
    const prefix = await condaPrefix(conda, 'cmake', ['cmake=4.4.4', 'ninja=1.13.2']);
    return join(prefix, 'bin', 'cmake');
  }
  const cmake = findOnPath('cmake');
  if (!cmake || !hasVersion(cmake, OLDEST_CMAKE)) {
    throw new StepError(`Install CMake ${OLDEST_CMAKE} or later, or micromamba.`);
  }
  return cmake;
}

/**
 * A C++ compiler, and the CMake options that select it and Catch2.
 * @returns {Promise<{ compiler: string, options: string[] }>}
 */
export async function ensureCompiler() {
  const conda = findConda();
  if (conda) {
    // conda-forge's Catch2 needs a newer C++ runtime than many systems have: take its compiler too.
    const prefix = await condaPrefix(conda, 'compiler', ['cxx-compiler=2.0.0', 'catch2=3.16.0']);
    const compiler = join(prefix, 'bin', 'c++');
    return {
      compiler,
      options: [`-DCMAKE_CXX_COMPILER=${compiler}`, `-DCMAKE_PREFIX_PATH=${prefix}`],
    };
  }
  const compiler = process.env.CXX || findOnPath('c++', 'g++', 'clang++');
  if (!compiler) {
    throw new StepError('Install a C++20 compiler (GCC 12 or Clang 15, or later), or micromamba.');
  }
  return { compiler, options: [] };
}

/** The folder that holds clang-format and clang-tidy, pinned because versions disagree on style. */
export async function ensureClangTools() {
  const conda = findConda();
  if (conda) {
    const pins = [`clang-tools=${CLANG_TOOLS_VERSION}`, `clang=${CLANG_TOOLS_VERSION}`];
    return join(await condaPrefix(conda, 'clang-tools', pins), 'bin');
  }
  const pins = ['clang-format', 'clang-tidy'].map((name) => `${name}==${CLANG_TOOLS_VERSION}`);
  const advice = 'Install Python 3 with its venv module (Debian: python3-venv), or micromamba.';
  const venv = await installOnce('clang-tools', pins, async (folder) => {
    await run('python3', ['-m', 'venv', folder], { advice });
    await run(join(folder, 'bin', 'pip'), ['install', '--no-input', ...pins], { advice });
  });
  return join(venv, 'bin');
}
