import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { node } from '../support/command.ts';

const scriptsDir = join(import.meta.dirname, '../../../scripts');

/**
 * A machine with an empty tool cache, whose PATH holds only the given shell scripts. They stand in
 * for installers, so no test downloads anything.
 */
export function machineWith(programs = {}) {
  const home = mkdtempSync(join(tmpdir(), 'ringwalk-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const [bin, callLog] = [join(home, 'bin'), join(home, 'calls')];
  mkdirSync(bin);
  writeFileSync(callLog, '');
  for (const [name, body] of Object.entries(programs)) {
    const script = `#!/bin/sh\necho "${name} $*" >> ${callLog}\nPATH=/bin:/usr/bin\n${body}\n`;
    writeFileSync(join(bin, name), script, { mode: 0o755 });
  }
  return {
    home,
    bin,
    calls: () => readFileSync(callLog, 'utf8').split('\n').filter(Boolean),
    /** Runs `body` as a script's main function. Its imports are relative to scripts/. */
    run(body) {
      const code = `const { main } = await import('./lib/process.mjs'); await main(async () => {${body}})`;
      return spawnSync(node, ['--input-type=module', '-e', code], {
        cwd: scriptsDir,
        env: { PATH: bin, RINGWALK_CACHE: join(home, 'cache') },
        encoding: 'utf8',
      });
    },
  };
}
