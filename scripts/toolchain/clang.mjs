// Makes the parts in which the site ships Clang. web/src/judge/languages/cpp/clang reads them.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import { buildDir, root } from '../lib/paths.mjs';
import { digest } from '../lib/stamp.mjs';
import { once } from '../lib/tasks.mjs';
import { installOnce } from './cache.mjs';

const PACKAGE = join(root, 'node_modules/@yowasp/clang');
const LANGUAGE = join(root, 'web/src/judge/languages/cpp');
/** How many bytes go into one part. A download that is cut off loses only unfinished parts. */
const PART_SIZE = 8 * 2 ** 20;

/** What a solution can use of the package's files. Most of the rest is for other processors. */
const USABLE = [
  /^include\/c\+\+\/v1\/(?!__cxx03\/)/,
  /^include\/wasm32-wasip1\//,
  /^include\/(_*(std|float)\w*|inttypes|iso646|limits|tgmath)\.h$/,
  /^lib\/.*\/(crt1[\w-]*\.o|lib(c|c\+\+|c\+\+abi|m|c-printscan-long-double|clang_rt\.builtins)\.a)$/,
];

/** The paths of the parts, in order. They are made on first use, and kept in the cache folder. */
export const ensureClang = once(async () => {
  const { version } = JSON.parse(readFileSync(join(PACKAGE, 'package.json'), 'utf8'));
  const prelude = readFileSync(join(LANGUAGE, 'prelude.h'), 'utf8');
  const flags = JSON.parse(readFileSync(join(LANGUAGE, 'flags.json'), 'utf8')).compile;
  const pins = [`Clang ${version}`, `parts of ${PART_SIZE} bytes`];
  const recipe = digest(prelude, ...flags, ...USABLE.map(String), String(archiveFiles));
  const folders = [
    await installOnce('clang-compiler', pins, (folder) =>
      writeParts(folder, 'compiler', readFileSync(join(PACKAGE, 'gen/llvm.core.wasm'))),
    ),
    await installOnce('clang-files', [...pins, `prelude ${recipe.slice(0, 12)}`], async (folder) =>
      writeParts(folder, 'files', await archiveFiles(prelude, flags)),
    ),
  ];
  return folders.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.bin'))
      .sort()
      .map((name) => join(folder, name)),
  );
});

/** Tells web/plugins/language-files.ts where the parts are. */
export async function writeClangPaths() {
  writeFileSync(join(buildDir, 'clang-parts.json'), JSON.stringify(await ensureClang()));
}

/**
 * A tar archive of the headers, the libraries and the precompiled prelude.
 * @param {string} prelude
 * @param {string[]} flags
 */
async function archiveFiles(prelude, flags) {
  // These are imported late, because a fresh clone installs its packages after this file loads.
  const { createTar, parseTar } = await import('nanotar');
  const { commands } = await import('@yowasp/clang');
  const args = [...flags, '-Xclang', '-fno-pch-timestamp', '-fpch-instantiate-templates'];
  const made = /** @type {Record<string, Uint8Array>} */ (
    await commands['clang++'](
      [...args, '-x', 'c++-header', '/prelude.h', '-o', 'prelude.pch'],
      { 'prelude.h': prelude },
      { fetchProgress() {} },
    )
  );
  const system = parseTar(new Uint8Array(readFileSync(join(PACKAGE, 'gen/llvm-resources.tar'))))
    .filter(({ name, type }) => type === 'file' && USABLE.some((pattern) => pattern.test(name)))
    .map(({ name, data }) => ({ name: `usr/${name}`, data: data ?? '' }));
  const files = [
    ...system,
    // Solutions include this header of GCC's. The prelude stands in for it.
    { name: 'usr/include/c++/v1/bits/stdc++.h', data: '' },
    { name: 'prelude.h', data: prelude },
    { name: 'usr/prelude.pch', data: made['prelude.pch'] },
  ];
  return createTar(files, { attrs: { mtime: 0 } });
}

/**
 * A part is named by its content, so an update fetches only those that changed. It is not named
 * .gz, which some hosts would send as an encoding for the browser to undo.
 * @param {string} folder
 * @param {string} archive
 * @param {Uint8Array} bytes
 */
async function writeParts(folder, archive, bytes) {
  const parts = await Promise.all(
    Array.from({ length: Math.ceil(bytes.length / PART_SIZE) }, (_, index) =>
      promisify(deflate)(bytes.subarray(index * PART_SIZE, (index + 1) * PART_SIZE)),
    ),
  );
  mkdirSync(folder, { recursive: true });
  for (const [index, part] of parts.entries()) {
    const name = [archive, String(index).padStart(2, '0'), digest(part).slice(0, 12)].join('-');
    writeFileSync(join(folder, `${name}.bin`), part);
  }
}
