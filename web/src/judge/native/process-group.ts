// Starts a program so that it, and all that it starts, can be ended at once.

import { type ChildProcess, spawn, spawnSync } from 'node:child_process';

const IS_WINDOWS = process.platform === 'win32';
/** In blocks of 512 bytes. A precompiled header is the largest file that is written on purpose. */
const FILE_LIMIT = 2 ** 20;

export interface GroupOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  hasInput: boolean;
  stackMb?: number;
}

/** Descriptors 1 to 3 are pipes, and so is 0 with `hasInput`. */
export function startGroup(
  program: string,
  args: string[],
  { cwd, env, hasInput, stackMb }: GroupOptions,
): ChildProcess {
  const input = hasInput ? 'pipe' : 'ignore';
  if (IS_WINDOWS) {
    const stdio = [input, 'pipe', 'pipe', 'pipe'] as const;
    return spawn(program, args, { cwd, env, stdio: [...stdio], windowsHide: true });
  }
  const script = [
    `ulimit -c 0; ulimit -f ${FILE_LIMIT}`,
    stackMb ? `ulimit -s ${stackMb * 1024} || ulimit -s "$(ulimit -Hs)"` : ':',
    // Descriptor 4 closes when this process ends, even by SIGKILL, and the group then ends itself.
    '{ read line <&4; kill -KILL 0; } >/dev/null 3>&- &',
  ].join('\n');
  const command = `{\n${script}\n} 2>/dev/null; exec "$@" 4<&-`;
  return spawn('/bin/sh', ['-c', command, 'sh', program, ...args], {
    cwd,
    env,
    stdio: [input, 'pipe', 'pipe', 'pipe', 'pipe'],
    detached: true,
  });
}

export function killGroup({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (IS_WINDOWS) {
    if (exitCode === null) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f']);
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // The whole group has ended already.
  }
}
