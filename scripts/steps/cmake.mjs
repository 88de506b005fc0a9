import { existsSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { nativeBuildDir, root, wasmBuildDir } from '../lib/paths.mjs';
import { run, step } from '../lib/process.mjs';
import { digest, unlessStamped } from '../lib/stamp.mjs';
import { once } from '../lib/tasks.mjs';
import { ensureEmscripten } from '../toolchain/emscripten.mjs';
import { ensureCmake, ensureCompiler } from '../toolchain/native.mjs';

export async function buildWasm() {
  const { cmake, env, identity } = await ensureEmscripten();
  await step('Compiling the C++ to WebAssembly', async () => {
    const options = ['-DCMAKE_BUILD_TYPE=Release'];
    await configure(wasmBuildDir, ['emcmake', cmake], options, { env, identity });
    await compile(cmake, wasmBuildDir, env);
  });
}

/** Prepares the native build, whose compile commands clang-tidy reads too. */
export const configureNative = once(async () => {
  const cmake = await ensureCmake();
  // -O1 keeps the exhaustive tests quick under the sanitizers.
  const options = ['-DRINGWALK_SANITIZE=ON', '-DCMAKE_CXX_FLAGS=-O1 -g1 -Werror'];
  await configure(nativeBuildDir, [cmake], [...options, ...(await ensureCompiler()).options]);
  return cmake;
});

export async function buildNative() {
  await compile(await configureNative(), nativeBuildDir);
}

/**
 * Configures once, and afresh when the tools or options change: CMake cannot switch compilers.
 * @param {string} folder
 * @param {string[]} command CMake, after any wrapper
 * @param {string[]} options
 * @param {{ env?: NodeJS.ProcessEnv, identity?: string }} [tools]
 */
function configure(folder, command, options, { env, identity = '' } = {}) {
  const ninja = join(dirname(command[command.length - 1]), 'ninja');
  const generator = existsSync(ninja) ? ['-GNinja', `-DCMAKE_MAKE_PROGRAM=${ninja}`] : [];
  const [program, ...args] = [
    ...command,
    ...['-S', root, '-B', folder, '-DCMAKE_EXPORT_COMPILE_COMMANDS=ON'],
    ...generator,
    ...options,
  ];
  return unlessStamped(join(folder, '.configured'), digest(identity, program, ...args), () => {
    rmSync(folder, { recursive: true, force: true });
    return run(program, args, { env });
  });
}

/**
 * @param {string} cmake
 * @param {string} folder
 * @param {NodeJS.ProcessEnv} [env]
 */
function compile(cmake, folder, env) {
  return run(cmake, ['--build', folder, '--parallel', String(availableParallelism())], { env });
}
