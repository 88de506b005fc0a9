// node clang-parts.mjs compiler|files FOLDER
// Writes one of Clang's two archives in compressed parts, which cpp/clang/parts.ts reads.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import { createTar, parseTar } from 'nanotar';
import { Driver } from '../../web/src/judge/languages/cpp/clang/driver.js';
import { addFile, readFile } from '../../web/src/judge/languages/cpp/clang/file-system.js';
import { clangPackageDir, cppLanguageDir } from '../lib/paths.mjs';
import { digest } from '../lib/stamp.mjs';

/** How many bytes go into one part. A download that is cut off loses only unfinished parts. */
const PART_SIZE = 8 * 2 ** 20;

/** What a solution can use of the package's files. Most of the rest is for other processors. */
const USABLE = [
  /^include\/c\+\+\/v1\/(?!__cxx03\/)/,
  /^include\/wasm32-wasip1\//,
  /^include\/(_*(std|float)\w*|inttypes|iso646|limits|tgmath)\.h$/,
  /^lib\/.*\/(crt1[\w-]*\.o|lib(c|c\+\+|c\+\+abi|m|c-printscan-long-double|clang_rt\.builtins)\.a)$/,
];

/** @typedef {{ name: string, data?: Uint8Array | string }} Entry */

/** @param {string} name */
const packaged = (name) => new Uint8Array(readFileSync(join(clangPackageDir, 'gen', name)));
/** @param {string} name */
const ownText = (name) => readFileSync(join(cppLanguageDir, name), 'utf8');

/** A tar archive of the headers, the libraries, and what is precompiled. */
function filesArchive() {
  const sources = [
    ...parseTar(packaged('llvm-resources.tar'))
      .filter(({ name, type }) => type === 'file' && USABLE.some((pattern) => pattern.test(name)))
      .map(({ name, data }) => ({ name: `usr/${name}`, data: data ?? '' })),
    // Solutions include this header of GCC's. The prelude stands in for it.
    { name: 'usr/include/c++/v1/bits/stdc++.h', data: '' },
    ...['prelude.h', 'clang/precompiled.h'].map((name) => ({ name, data: ownText(name) })),
  ];
  return createTar([...sources, ...precompile(sources)], { attrs: { mtime: 0 } });
}

/**
 * The precompiled header, and an object with the code of every function in it. A solution that
 * uses one of those functions then only links to it.
 * @param {Entry[]} sources
 * @returns {Entry[]}
 */
function precompile(sources) {
  const driver = new Driver(new WebAssembly.Module(packaged('llvm.core.wasm')));
  const root = new Map();
  for (const { name, data } of sources) addFile(root, name, data);
  const steps = {
    'prelude.pch': [
      ...['-fpch-instantiate-templates', '-fpch-codegen', '-Xclang', '-fno-pch-timestamp'],
      ...['-x', 'c++-header', 'clang/precompiled.h'],
    ],
    'prelude.o': ['-O1', '-Xclang', '-fno-validate-pch', '-c', 'prelude.pch'],
  };
  const flags = JSON.parse(ownText('flags.json')).compile;
  return Object.entries(steps).map(([name, args]) => {
    const { succeeded, messages } = driver.run([...flags, ...args, '-o', name], root);
    if (!succeeded) throw new Error(`Clang could not make ${name}:\n${messages}`);
    return { name, data: readFile(root, name) };
  });
}

const [archive, folder] = process.argv.slice(2);
const bytes = archive === 'compiler' ? packaged('llvm.core.wasm') : filesArchive();
const parts = await Promise.all(
  Array.from({ length: Math.ceil(bytes.length / PART_SIZE) }, (_, index) =>
    promisify(deflate)(bytes.subarray(index * PART_SIZE, (index + 1) * PART_SIZE)),
  ),
);
mkdirSync(folder, { recursive: true });
for (const [index, part] of parts.entries()) {
  // A part is named by its content, so an update fetches only those that changed. It is not named
  // .gz, which some hosts would send as an encoding for the browser to undo.
  const name = [archive, String(index).padStart(2, '0'), digest(part).slice(0, 12)].join('-');
  writeFileSync(join(folder, `${name}.bin`), part);
}
