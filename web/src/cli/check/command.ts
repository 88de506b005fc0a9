import { accessSync, constants, existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { allOf, counted } from '../../common/format.ts';
import type { CheckedFile } from '../../judge/check/checked-file.ts';
import { printMessage, reasonOf, UsageError } from '../messages.ts';
import { type CheckRequest, readArguments } from './arguments.ts';
import { fileView } from './file-view.ts';
import { checkAll } from './judge-pool.ts';
import { Progress } from './progress.ts';
import { reportOf } from './report-file.ts';
import { csvOf, jsonLineOf } from './results.ts';
import { findSolutions, languageOf, type SolutionFile } from './solution-files.ts';
import { tableView } from './table-view.ts';
import { Terminal } from './terminal.ts';

export { HELP } from './arguments.ts';

const SKIPPED_NAMED = 5;

export async function run(args: string[]): Promise<void> {
  const request = readArguments(args);
  const { csv, report } = request;
  if (csv && report && resolve(csv) === resolve(report)) {
    throw new UsageError('--csv and --report name the same file.');
  }
  if (csv) refuseUnwritable('--csv', csv);
  if (report) refuseUnwritable('--report', report);
  const { solutions, skipped } = findSolutions(request.paths);
  if (skipped.length > 0) printMessage(skippedText(skipped));

  // This stands if the reader closes the pipe before the end.
  process.exitCode = 1;
  const files = await checkFiles(solutions, request);
  if (files.every(({ verdict }) => verdict.kind === 'passed')) process.exitCode = 0;
  if (!request.json) {
    const terminal = new Terminal(process.stdout);
    process.stdout.write(
      files.length > 1 ? tableView(files, terminal) : fileView(files[0], terminal),
    );
  }
  if (csv) write(csv, csvOf(files));
  if (report) write(report, reportOf(files));
}

/** With --json, each line is printed as soon as those before it have been. */
async function checkFiles(solutions: SolutionFile[], { problem, json, report }: CheckRequest) {
  const files: CheckedFile[] = [];
  const progress = new Progress(
    solutions.map(({ file }) => file),
    !json,
  );
  const missingTools = new Set<string>();
  let printed = 0;
  const jobs = solutions.map((solution) => ({ solution, problem, wantsReplay: Boolean(report) }));
  await checkAll(jobs, {
    onStage: (index, stage) => progress.enter(index, stage),
    onStop: () => progress.clear(),
    onChecked(index, checked, missingTool) {
      files[index] = checked;
      progress.clear();
      if (missingTool && !missingTools.has(missingTool)) {
        missingTools.add(missingTool);
        printMessage(missingTool);
      }
      for (; json && files[printed]; printed++) {
        process.stdout.write(jsonLineOf(files[printed]));
      }
      progress.finish(index, checked);
    },
  });
  progress.clear();
  return files;
}

/** It is better to hear of this before the check than after it. */
function refuseUnwritable(flag: string, file: string): void {
  if (languageOf(file)) {
    throw new UsageError(`${flag} takes the file to write, but ${file} has a solution's name.`);
  }
  let isFolder: boolean;
  try {
    accessSync(existsSync(file) ? file : `${dirname(file)}/`, constants.W_OK);
    isFolder = existsSync(file) && statSync(file).isDirectory();
  } catch (error) {
    throw new UsageError(`Cannot write ${file}: ${reasonOf(error)}.`);
  }
  if (isFolder) throw new UsageError(`${flag} takes the file to write, but ${file} is a folder.`);
}

/** A failure here does not cost the other outputs. */
function write(file: string, text: string): void {
  try {
    writeFileSync(file, text);
  } catch (error) {
    printMessage(`Cannot write ${file}: ${reasonOf(error)}.`);
    process.exitCode = 2;
  }
}

function skippedText(skipped: string[]): string {
  const names = skipped.slice(0, SKIPPED_NAMED);
  if (skipped.length > names.length) names.push(`${skipped.length - names.length} more`);
  return `Skipped ${counted(skipped.length, 'other file')}: ${allOf(names)}.`;
}
