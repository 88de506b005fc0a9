// A process that checks one file after another, as judge-pool.ts sends them.

import { messageOf } from '../../engine/errors.ts';
import { loadEngine } from '../../engine/wasm.ts';
import { type CheckedFile, type Stage, uncheckedFile } from '../../judge/check/checked-file.ts';
import { examine } from '../../judge/check/examine.ts';
import { LANGUAGES } from '../../judge/languages/index.ts';
import { MissingTool } from '../../judge/native/tools.ts';
import { type CreateNativeRuntime, removeFolder, Workspace } from '../../judge/native/workspace.ts';
import { LocalRunner } from '../../judge/run/local-runner.ts';
import { STOP_SIGNALS } from './signals.ts';
import type { SolutionFile } from './solution-files.ts';

export interface Job {
  solution: SolutionFile;
  problem?: string;
  wantsReplay: boolean;
}

export type JudgeMessage = { stage: Stage } | { checked: CheckedFile; missingTool?: string };

const RUNTIMES = import.meta.glob<CreateNativeRuntime>('../../judge/languages/*/native.ts', {
  import: 'createRuntime',
});

const scratch = process.argv[2];
let workspace: Workspace | undefined;
let isStopping = false;

process.on('message', async (job: Job) => send(await checkFile(job)));
for (const signal of STOP_SIGNALS) process.on(signal, stop);
// The command was killed, so it cannot remove its folder itself.
process.on('disconnect', () => stop().finally(() => removeFolder(scratch)));

function send(message: JudgeMessage): void {
  if (!isStopping) process.send?.(message, undefined, {}, () => {});
}

async function stop(): Promise<void> {
  isStopping = true;
  await workspace?.close();
  setImmediate(() => process.exit());
}

async function checkFile({ solution, problem, wantsReplay }: Job): Promise<JudgeMessage> {
  const { file, language, code } = solution;
  try {
    workspace = new Workspace(scratch);
    const createRuntime = await RUNTIMES[`../../judge/languages/${language}/native.ts`]();
    const runtime = await createRuntime(workspace);
    const { replay, ...examined } = await examine({
      engine: await loadEngine(),
      runner: new LocalRunner(LANGUAGES[language], runtime, workspace.now),
      language,
      code,
      problem,
      onStage: (stage) => send({ stage }),
    });
    return { checked: { file, language, code, ...examined, ...(wantsReplay && { replay }) } };
  } catch (error) {
    const reason = messageOf(error);
    const checked = uncheckedFile(solution, problem, `It was not checked. ${reason}`);
    return { checked, missingTool: error instanceof MissingTool ? reason : undefined };
  } finally {
    await workspace?.close();
  }
}
