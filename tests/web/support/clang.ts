import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { once } from '../../../scripts/lib/tasks.mjs';
import { ensureClang } from '../../../scripts/toolchain/clang.mjs';
import { Clang } from '../../../web/src/judge/languages/cpp/clang/clang.ts';
import { unpack } from '../../../web/src/judge/languages/cpp/clang/parts.ts';

/** Clang, from the parts that the site ships. Each test file that uses it pays for warming it up. */
export const loadClang: () => Promise<Clang> = once(async () => {
  const paths: string[] = await ensureClang();
  const parts = new Map(paths.map((path) => [basename(path), new Blob([readFileSync(path)])]));
  return new Clang(await unpack(parts));
});
