#!/usr/bin/env node
// Runs the compiler named in REAL_CXX, but does not precompile the same header twice. It is for tests
// of the built command, which cannot be given a CachingWorkspace.

import { spawnSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { cacheEntry } from './build-cache.js';

const compiler = process.env.REAL_CXX;
const args = process.argv.slice(2);
const [header, , made] = args.slice(-3);
// Clang's precompiled header, a .pch, works only where it was made.
const entry =
  made?.endsWith('.gch') &&
  cacheEntry(compiler, `${statSync(compiler).mtimeMs}`, ...args.slice(0, -3), readFileSync(header));
const kept = entry ? entry.read() : undefined;
if (kept) {
  writeFileSync(made, kept);
} else {
  process.exitCode = spawnSync(compiler, args, { stdio: 'inherit' }).status ?? 1;
  if (entry && process.exitCode === 0) entry.write(readFileSync(made));
}
