import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { buildDir, root } from '../../scripts/lib/paths.mjs';

const files = readdirSync(import.meta.dirname, { recursive: true })
  .filter((name) => /\.test\.[jt]s$/.test(name))
  .map((name) => join('tests/web', name));

/** A file that replaces modules or globals, or watches the engine's heap, needs a fresh process. */
const NEEDS_ISOLATION = /\bvi\.(mock|resetModules|stubGlobal)\b|\bengine\.heapBytes\b/;
const needsIsolation = (file) => NEEDS_ISOLATION.test(readFileSync(join(root, file), 'utf8'));

const project = (name, isolate) => ({
  root,
  test: {
    name,
    isolate,
    include: files.filter((file) => needsIsolation(file) === isolate),
    env: {
      RINGWALK_TEST_BUILDS: join(buildDir, 'test-builds'),
      // No test needs a certificate, and reading them doubles the time that Node 20 takes to start.
      NODE_EXTRA_CA_CERTS: '',
    },
    // The judge makes much short-lived garbage, and only Python's hottest code repays optimising.
    execArgv: [
      '--min-semi-space-size=32',
      '--max-semi-space-size=64',
      '--wasm-tiering-budget=100000000',
      '--no-wasm-inlining',
      '--no-wasm-loop-unrolling',
    ],
    experimental: { fsModuleCache: true, fsModuleCachePath: join(buildDir, 'vitest') },
    // A guard against hanging, not a measure of speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Node loads what is already built, and far faster than Vite transforms it.
    server: { deps: { external: [/[/\\](\.build|dist)[/\\]/] } },
  },
});

export default defineConfig({
  root,
  test: {
    // The shared files load the engine, the judge and Python once for each core.
    projects: [project('isolated', true), project('shared', false)],
    // Vitest leaves one core free by default, which on two cores is half the machine.
    maxWorkers: '100%',
  },
});
