// Keeps what compilers make from one run of the tests to the next, as ccache would. What they make
// is still run and judged each time. Vitest's config names the folder: the benchmark, which shares
// this code, has none and always compiles.

import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { digest } from '../../../scripts/lib/stamp.mjs';

const folder = process.env.RINGWALK_TEST_BUILDS;
const KEPT_FOR_MS = 7 * 24 * 3_600_000;

/** Use it as `entry.read() ?? entry.write(build())`. The inputs must be all that the build reads. */
export function cacheEntry(...inputs) {
  if (!folder) return { read: () => undefined, write: (value) => value };
  const path = join(folder, digest(...inputs));
  return {
    read: () => (existsSync(path) ? deserialize(readFileSync(path)) : undefined),
    write(value) {
      mkdirSync(folder, { recursive: true });
      removeOldEntries();
      // Another worker must never read half an entry.
      writeFileSync(`${path}.${process.pid}`, serialize(value));
      renameSync(`${path}.${process.pid}`, path);
      return value;
    },
  };
}

function removeOldEntries() {
  for (const name of readdirSync(folder)) {
    const path = join(folder, name);
    const written = statSync(path, { throwIfNoEntry: false })?.mtimeMs;
    if (Date.now() - written > KEPT_FOR_MS) rmSync(path, { force: true });
  }
}
