import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildDir, clangPackageDir, cppLanguageDir } from '../lib/paths.mjs';
import { run } from '../lib/process.mjs';
import { digest } from '../lib/stamp.mjs';
import { once } from '../lib/tasks.mjs';
import { installOnce } from './cache.mjs';

/** It runs in a process of its own, because Clang keeps a thread busy for half a minute. */
const MAKE_PARTS = join(import.meta.dirname, 'clang-parts.mjs');

/** The paths of the parts in which the site ships Clang, in order. They are made on first use. */
export const ensureClang = once(async () => {
  const { version } = JSON.parse(readFileSync(join(clangPackageDir, 'package.json'), 'utf8'));
  /** @param {string} path */
  const read = (path) => readFileSync(join(cppLanguageDir, path), 'utf8');
  const { compile } = JSON.parse(read('flags.json'));
  const inputs = {
    compiler: [],
    files: [read('prelude.h'), read('clang/precompiled.h'), ...compile],
  };
  const paths = [];
  for (const [archive, texts] of Object.entries(inputs)) {
    const pin = `Clang ${version} (${archive} ${digest(readFileSync(MAKE_PARTS), ...texts).slice(0, 12)})`;
    const folder = await installOnce(`clang-${archive}`, [pin], (folder) =>
      makeParts(archive, folder),
    );
    const names = readdirSync(folder).filter((name) => name.endsWith('.bin'));
    paths.push(...names.sort().map((name) => join(folder, name)));
  }
  return paths;
});

/**
 * Two checkouts may make the same parts at once. Each does so apart, and the first to end wins.
 * @param {string} archive
 * @param {string} folder
 */
async function makeParts(archive, folder) {
  const own = `${folder}-${process.pid}`;
  await run(process.execPath, [MAKE_PARTS, archive, own]);
  if (existsSync(folder)) rmSync(own, { recursive: true });
  else renameSync(own, folder);
}

/** Tells web/plugins/language-files.ts where the parts are. */
export async function writeClangPaths() {
  writeFileSync(join(buildDir, 'clang-parts.json'), JSON.stringify(await ensureClang()));
}
