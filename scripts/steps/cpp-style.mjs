import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { cacheDir, nativeBuildDir, root } from '../lib/paths.mjs';
import { outputOf, run, StepError } from '../lib/process.mjs';
import { digest, unlessStamped } from '../lib/stamp.mjs';
import { forEachConcurrently } from '../lib/tasks.mjs';
import { emscriptenSetting } from '../toolchain/emscripten.mjs';
import { ensureClangTools } from '../toolchain/native.mjs';
import { configureNative } from './cmake.mjs';

/** @param {string[]} others Patterns of further files to list. */
function cppFiles(...others) {
  // The solutions for the checker are written in many styles on purpose.
  const patterns = ['*.cpp', '*.h', ...others, ':!tests/fixtures'];
  const listed = outputOf('git', ['ls-files', '-co', '--exclude-standard', ...patterns]);
  if (listed === undefined) throw new StepError('The C++ checks need git and a git checkout.');
  return listed.split('\n').filter((file) => file && existsSync(join(root, file)));
}

/** @param {'check' | 'write'} mode */
export async function clangFormat(mode) {
  const flags = mode === 'write' ? ['-i'] : ['--dry-run', '--Werror'];
  await run(join(await ensureClangTools(), 'clang-format'), [...flags, ...cppFiles('web/*.java')], {
    advice: 'Run `npm run format`.',
  });
}

/** Lints every source against Emscripten's standard library, which every setup has. */
export async function clangTidy() {
  const tidy = join(await ensureClangTools(), 'clang-tidy');
  await configureNative();
  const flags = [
    ...['-std=c++20', '-Icpp/include', '-Icpp/src', '-Itests/cpp'],
    ...(await emscriptenFlags()),
    ...catch2Folders().flatMap((folder) => ['-idirafter', folder]),
  ];
  const sources = cppFiles().filter((file) => file.endsWith('.cpp'));
  /** @type {string[]} */
  const failed = [];
  await forEachConcurrently(sources, availableParallelism(), async (file) => {
    const lint = () => run(tidy, ['--quiet', file, '--', ...flags]);
    // A pass is remembered until the file, a header that it includes or the checks change.
    const key = digest(tidy, file, ...inputsOf(file).map((path) => readFileSync(path)));
    await unlessStamped(join(cacheDir, 'clang-tidy', key), key, lint).catch(() =>
      failed.push(file),
    );
  });
  if (failed.length > 0) throw new StepError(`clang-tidy found faults in ${failed.join(', ')}.`);
}

/** The folders of Catch2's headers, which tests/cpp/CMakeLists.txt writes to a file. */
function catch2Folders() {
  return readFileSync(join(nativeBuildDir, 'catch2-includes.txt'), 'utf8').split(';');
}

async function emscriptenFlags() {
  const sysroot = join(await emscriptenSetting('CACHE'), 'sysroot');
  return [
    ...['--no-default-config', '--target=wasm32-unknown-emscripten', '-msimd128'],
    ...[`--sysroot=${sysroot}`, '-isystem', join(sysroot, 'include', 'compat')],
  ];
}

/**
 * A source, the project's headers that it includes at any depth, and the checks' settings.
 * @param {string} file
 */
function inputsOf(file) {
  const inputs = new Set([join(root, file)]);
  for (const path of inputs) {
    const folders = [dirname(path), ...['cpp/include', 'cpp/src', 'tests/cpp'].map(inRoot)];
    for (const [, name] of readFileSync(path, 'utf8').matchAll(/^#\s*include "(.+)"/gm)) {
      const header = folders.map((folder) => join(folder, name)).find(existsSync);
      if (header) inputs.add(header);
    }
  }
  return [...inputs, ...['.clang-tidy', 'tests/cpp/.clang-tidy'].map(inRoot)];
}

/** @param {string} path */
function inRoot(path) {
  return join(root, path);
}
