import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { findTool, MissingTool } from '../../../web/src/judge/native/tools.ts';
import { usageInTable } from '../../../web/src/judge/native/usage.ts';
import { removeFolder, Workspace } from '../../../web/src/judge/native/workspace.ts';

let workspace: Workspace;
beforeEach(() => {
  workspace = new Workspace();
});
afterEach(() => workspace.close());

const shell = (script, options?) => workspace.start('/bin/sh', ['-c', script], options);

test('printing and reading input do not disturb the channel', async () => {
  const child = shell('while read n <&3; do cat; echo "out $n"; echo "re $n" >&3; done');
  for (const n of ['1', 'é'.repeat(70_000)]) {
    expect(await child.request(n, 10_000)).toBe(`re ${n}`);
    expect(child.takeOutput()).toBe(`out ${n}\n`.slice(0, 4001));
  }
});

test('on the standard streams, only what follows the mark is a reply', async () => {
  const script = 'while read n; do printf "a\\nb\\036re $n\\r\\n"; done';
  const child = shell(script, { usesStandardStreams: true });
  expect([await child.request('1', 10_000), await child.request('2', 10_000)]).toEqual([
    're 1',
    're 2',
  ]);
  expect(child.takeOutput()).toBe('a\nba\nb');
});

test.each([
  ['loops', 'while :; do :; done', 50, { kind: 'slow' }],
  ['sleeps', 'sleep 1000', 50, { kind: 'slow' }],
  ['prints without end', 'yes', 60_000, { kind: 'output' }],
  ['eats memory', 'x=x; while :; do x=$x$x; done', 60_000, { kind: 'memory' }],
  [
    'starts many processes',
    'for n in $(seq 40); do sleep 1000 & done; wait',
    60_000,
    { kind: 'processes' },
  ],
  ['exits', 'exit 3', 60_000, { kind: 'exit', code: 3, signal: null }],
  ['crashes', 'kill -SEGV $$', 60_000, { kind: 'exit', code: null, signal: 'SIGSEGV' }],
])('a child that %s is given its ending', async (_, script, limit, ending) => {
  const child = shell(script, { memoryMb: ending.kind === 'memory' ? 20 : 1000 });
  expect(await child.request('', limit)).toEqual(ending);
  expect(await child.request('', limit)).toEqual(ending);
});

test('closing ends what a child started, and removes the folder', async () => {
  const pid = await shell('read n <&3; sleep 1000 & echo $! >&3; wait').request('', 10_000);
  await workspace.close();
  expect(existsSync(workspace.folder)).toBe(false);
  // An ended process stays listed, as Z, until its new parent collects it.
  expect(spawnSync('ps', ['-o', 'state=', '-p', `${pid}`]).stdout.toString()).toMatch(
    /^(Z.*)?\s*$/,
  );
});

test('a shared folder is filled once', async () => {
  const parent = mkdtempSync(join(tmpdir(), 'ringwalk-'));
  let fills = 0;
  const fill = async (folder) => writeFileSync(join(folder, 'made'), `${++fills}`);
  const folders = await Promise.all([0, 1].map(() => new Workspace(parent).shared('one', fill)));
  expect(folders.map((folder) => readFileSync(join(folder, 'made'), 'utf8'))).toEqual(['1', '1']);
  removeFolder(parent);
});

test('a tool is found on the PATH, or named as missing', () => {
  expect(findTool([undefined, 'no-such-tool', 'sh'], '')).toMatch(/^\/.*\/sh$/);
  expect(() => findTool(['no-such-tool'], 'Install it.')).toThrow(new MissingTool('Install it.'));
});

test("a process group is added up from macOS's ps", () => {
  const usage = usageInTable('  7 100 S  0:01.50\n 70 900 R  9:00.00\n  7  28 R+ 1:00.25\n', 7);
  expect([usage.cpu, usage.memory, usage.isActive()]).toEqual([61_750, 128 * 1024, true]);
});
