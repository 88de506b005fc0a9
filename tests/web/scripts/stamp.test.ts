import { mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { digestOfFiles, unlessBuilt } from '../../../scripts/lib/stamp.mjs';
import { writeFiles } from '../support/command.ts';

test('a folder is built again only if a source or a built file has changed', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'ringwalk-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [sources, output, stamp] = ['src', 'out', 'stamp'].map((name) => join(folder, name));
  const work = vi.fn(async () => writeFiles(output, { 'a.js': 'built' }));
  const isBuiltAfter = async (change) => {
    change();
    work.mockClear();
    await unlessBuilt(stamp, digestOfFiles(sources), output, work);
    return work.mock.calls.length > 0;
  };
  const writing = (text) => () => writeFiles(sources, { 'deep/a.ts': text });

  expect(await isBuiltAfter(writing('one'))).toBe(true);
  expect(await isBuiltAfter(writing('one'))).toBe(false);
  expect(await isBuiltAfter(writing('two'))).toBe(true);
  expect(await isBuiltAfter(() => renameSync(`${sources}/deep`, `${sources}/low`))).toBe(true);
  expect(await isBuiltAfter(() => writeFiles(output, { 'a.js': 'edited' }))).toBe(true);
  expect(await isBuiltAfter(() => rmSync(output, { recursive: true }))).toBe(true);

  work.mockRejectedValueOnce(new Error('interrupted'));
  await expect(isBuiltAfter(writing('three'))).rejects.toThrow('interrupted');
  expect(await isBuiltAfter(() => {})).toBe(true);
});
