import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { cppLanguageDir } from '../../../scripts/lib/paths.mjs';
import { digestOfFiles } from '../../../scripts/lib/stamp.mjs';
import { once } from '../../../scripts/lib/tasks.mjs';
import { ensureClang } from '../../../scripts/toolchain/clang.mjs';
import { Clang } from '../../../web/src/judge/languages/cpp/clang/clang.ts';
import { unpack } from '../../../web/src/judge/languages/cpp/clang/parts.ts';
import { cacheEntry } from './build-cache.js';

/** Clang, from the parts that the site ships. It does not make the same program twice. */
export const loadClang: () => Promise<Clang> = once(async () => {
  const paths: string[] = await ensureClang();
  const parts = new Map(paths.map((path) => [basename(path), new Blob([readFileSync(path)])]));
  const clang = new Clang(await unpack(parts));
  const compile = clang.compile.bind(clang);
  // The parts' paths name their versions.
  const ownCode = digestOfFiles(
    ...['clang', 'flags.json'].map((name) => join(cppLanguageDir, name)),
  );
  clang.compile = (...request) => {
    const entry = cacheEntry(...paths, ownCode, JSON.stringify(request));
    return entry.read() ?? entry.write(compile(...request));
  };
  return clang;
});
