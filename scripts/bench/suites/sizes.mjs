// What a user downloads.

import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync, inflateSync } from 'node:zlib';
import { packageDir } from '../../lib/paths.mjs';
import { ensureClang } from '../../toolchain/clang.mjs';
import { bytesText } from '../measure.mjs';

/**
 * A module's text, with that of all that it imports.
 * @param {string} entry
 */
function withImports(entry) {
  const files = new Set([entry]);
  let text = '';
  for (const file of files) {
    const source = readFileSync(file, 'utf8');
    text += source;
    for (const [, name] of source.matchAll(/from ?"(\.[^"]+)"/g)) {
      files.add(join(dirname(file), name));
    }
  }
  return text;
}

export async function run() {
  const library = withImports(join(packageDir, 'index.js'));
  // In base64, every WebAssembly module begins with these letters.
  const wasm = library.match(/AGFzbQ[\w+/=]+/)?.[0];
  if (!wasm) throw new Error('The package holds no WebAssembly module.');
  const rows = Object.entries({
    'The WebAssembly module alone': Buffer.from(wasm, 'base64'),
    '`ringwalk`, with the module inside': Buffer.from(library),
    '`ringwalk/search`, with its module inside, compressed': Buffer.from(
      withImports(join(packageDir, 'search.js')),
    ),
    '`widget.js`, with the module inside': readFileSync(join(packageDir, 'widget.js')),
  }).map(([name, bytes]) => [name, bytesText(bytes.length), bytesText(gzipSync(bytes).length)]);
  const parts = (await ensureClang()).map((path) => readFileSync(path));
  const total = (/** @type {Buffer[]} */ files) => bytesText(Buffer.concat(files).length);
  rows.push([
    `Clang for the checker, in ${parts.length} parts`,
    total(parts.map((part) => inflateSync(part))),
    total(parts),
  ]);
  return [{ id: 'sizes', title: 'Sizes', columns: ['File', 'Plain', 'Gzipped'], rows }];
}
