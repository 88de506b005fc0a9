import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findOnPath } from '../../../scripts/lib/process.mjs';

/** The Node that `npm test` was started with. Vitest itself may run on a later one. */
export const node = findOnPath('node');
export const command = join(import.meta.dirname, '../../../dist/package/cli.js');

/** Writes files by their paths inside a folder. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

export function ringwalk(args, options) {
  const all = { encoding: 'utf8', ...options };
  const { status, stdout, stderr } = spawnSync(node, [command, ...args], all);
  return { status, stdout, stderr };
}

export const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
