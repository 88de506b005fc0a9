import { closeSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { logDir } from './paths.mjs';
import { currentStage, StepError, stopwatch } from './process.mjs';
import { forEachConcurrently } from './tasks.mjs';

/** @typedef {[name: string, task: import('./tasks.mjs').Task]} Stage */
/** @typedef {{ name: string, time: string, output: string, failure?: string }} StageResult */

/**
 * Runs stages side by side, one for each core, and goes on when one fails. Each stage's output is
 * printed in one piece: when it passes, or at the very end if it fails, where it is easy to find.
 * @param {Stage[]} stages
 * @param {{ limit?: number, logFolder?: string }} [options]
 */
export async function runStages(
  stages,
  { limit = availableParallelism(), logFolder = logDir } = {},
) {
  mkdirSync(logFolder, { recursive: true });
  console.log(`To follow a stage while it runs, see ${join(logFolder, 'NAME.log')}`);
  const elapsed = stopwatch();
  /** @type {StageResult[]} */
  const results = [];
  await forEachConcurrently(stages, limit, async (stage) => {
    const result = await runStage(stage, logFolder);
    results.push(result);
    if (result.failure) console.log(`✗ [${result.name}] ${result.failure} Its output comes last.`);
    else printOutput(result);
  });

  const failed = results.filter(({ failure }) => failure);
  failed.forEach(printOutput);
  console.log(`\nAll stages took ${elapsed()}.`);
  for (const { name, time, failure } of results) {
    console.log(failure ? `✗ ${name} (${time}): ${failure}` : `✓ ${name} (${time})`);
  }
  if (failed.length > 0) {
    const names = failed.map(({ name }) => name);
    throw new StepError(`Failed: ${names.join(', ')}. Rerun with: npm test -- ${names.join(' ')}`);
  }
}

/**
 * @param {Stage} stage
 * @param {string} logFolder
 * @returns {Promise<StageResult>}
 */
async function runStage([name, task], logFolder) {
  const path = join(logFolder, `${name}.log`);
  const log = openSync(path, 'w');
  const elapsed = stopwatch();
  let failure;
  try {
    await currentStage.run({ name, log }, task);
  } catch (error) {
    failure = error instanceof StepError ? error.message : inspect(error);
  }
  closeSync(log);
  return { name, time: elapsed(), output: readFileSync(path, 'utf8').trimEnd(), failure };
}

/** @param {StageResult} result */
function printOutput({ name, output }) {
  if (output) console.log(`\n──── Output of ${name} ────\n${output}\n──── End of ${name} ────\n`);
}
