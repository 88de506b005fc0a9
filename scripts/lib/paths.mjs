import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Intermediate files. Hidden, so that the top level shows sources alone. */
export const buildDir = join(root, '.build');
export const wasmBuildDir = join(buildDir, 'wasm');
export const nativeBuildDir = join(buildDir, 'native');
export const logDir = join(buildDir, 'logs');
export const siteDir = join(root, 'dist', 'site');
export const packageDir = join(root, 'dist', 'package');

/** Toolchains live outside the checkout, so that clones share them. */
export const cacheDir =
  process.env.RINGWALK_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'ringwalk');

export const clangPackageDir = join(root, 'node_modules', '@yowasp', 'clang');
export const cppLanguageDir = join(root, 'web', 'src', 'judge', 'languages', 'cpp');
