// Shares files among processes, one for each core. The judge takes as much time as the solutions.

import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { availableParallelism, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { type CheckedFile, type Stage, uncheckedFile } from '../../judge/check/checked-file.ts';
import { builtFile } from '../../judge/native/built-file.ts';
import { removeFolder } from '../../judge/native/workspace.ts';
import { reasonOf } from '../messages.ts';
import type { Job, JudgeMessage } from './judge-process.ts';
import { STOP_SIGNALS } from './signals.ts';

/** What a judge and a solution that fills its memory limit take together. */
const BYTES_PER_JUDGE = 1.5 * 2 ** 30;

export interface PoolListener {
  onStage(index: number, stage: Stage): void;
  onChecked(index: number, checked: CheckedFile, missingTool?: string): void;
  /** The user has stopped the command. */
  onStop(): void;
}

/** Runs all the jobs. However the command ends, no process or scratch file stays behind. */
export async function checkAll(jobs: Job[], listener: PoolListener): Promise<void> {
  const pool = new JudgePool();
  const stop = async (signal: NodeJS.Signals) => {
    listener.onStop();
    await close();
    // To end by the signal itself tells a shell that its script should stop too.
    process.kill(process.pid, signal);
  };
  const close = async () => {
    await pool.close();
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);

  const waiting = jobs.entries();
  const count = Math.min(availableParallelism(), Math.ceil(totalmem() / BYTES_PER_JUDGE));
  const work = async () => {
    for (const [index, job] of waiting) {
      const { checked, missingTool } = await pool.run(job, (stage) =>
        listener.onStage(index, stage),
      );
      listener.onChecked(index, checked, missingTool);
    }
  };
  try {
    await Promise.all(Array.from({ length: count }, work));
  } finally {
    await close();
  }
}

type Outcome = Extract<JudgeMessage, { checked: CheckedFile }>;

class JudgePool {
  readonly #scratch = makeScratchFolder();
  readonly #judges = new Set<ChildProcess>();
  #idle: ChildProcess[] = [];
  #closed: Promise<void> | undefined;

  /** Never settles once the pool is closed. */
  run(job: Job, onStage: (stage: Stage) => void): Promise<Outcome> {
    const unchecked = (why: string) => ({ checked: uncheckedFile(job.solution, job.problem, why) });
    return new Promise((resolve) => {
      if (this.#closed) return;
      if (job.solution.fault) return resolve(unchecked(job.solution.fault));
      const judge = this.#idle.pop() ?? this.#start();
      const finish = (outcome: Outcome) => {
        judge.off('message', onMessage).off('exit', onExit);
        if (!this.#closed) resolve(outcome);
      };
      const onMessage = (message: JudgeMessage) => {
        if (this.#closed) return;
        if ('stage' in message) return onStage(message.stage);
        this.#idle.push(judge);
        finish(message);
      };
      const onExit = (code: number | null, signal: string | null) =>
        finish(unchecked(`It was not checked, because the judge stopped (${signal ?? code}).`));
      judge
        .on('message', onMessage)
        .on('exit', onExit)
        .send(job, () => {});
    });
  }

  close(): Promise<void> {
    this.#closed ??= Promise.all(
      [...this.#judges].map((judge) => judge.kill() && once(judge, 'exit')),
    ).then(() => removeFolder(this.#scratch));
    return this.#closed;
  }

  #start(): ChildProcess {
    const judge = fork(builtFile('judge-process.js'), [this.#scratch], {
      serialization: 'advanced',
      execArgv: [],
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      // Ctrl+C must reach only the command, which would otherwise take it for a judge's crash.
      detached: process.platform !== 'win32',
    });
    this.#judges.add(judge);
    return judge.on('exit', () => {
      this.#judges.delete(judge);
      this.#idle = this.#idle.filter((other) => other !== judge);
    });
  }
}

function makeScratchFolder(): string {
  try {
    return mkdtempSync(join(tmpdir(), 'ringwalk-'));
  } catch (error) {
    throw new Error(`Cannot make a scratch folder in ${tmpdir()}: ${reasonOf(error)}.`);
  }
}
