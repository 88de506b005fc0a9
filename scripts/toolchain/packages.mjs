import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../lib/paths.mjs';
import { run, step } from '../lib/process.mjs';
import { digest, unlessStamped } from '../lib/stamp.mjs';
import { once } from '../lib/tasks.mjs';

/** Installs the npm packages, unless those of this lock file are there. */
export const ensurePackages = once(async () => {
  // npm runs `prepare` after it has installed them itself, except when it only makes a tarball.
  const { npm_lifecycle_event: event, npm_command: command = '' } = process.env;
  if (event === 'prepare' && !['pack', 'publish'].includes(command)) return;
  const lock = digest(readFileSync(join(root, 'package-lock.json')));
  await unlessStamped(join(root, 'node_modules', '.ringwalk-lock'), lock, () =>
    step('Installing npm packages', () =>
      run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], {
        advice: 'Check that the npm registry can be reached.',
      }),
    ),
  );
});
