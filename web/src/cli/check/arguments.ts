import { existsSync } from 'node:fs';
import { anyOf } from '../../common/format.ts';
import { shown } from '../../engine/errors.ts';
import { findProblem, PROBLEMS } from '../../problems/index.ts';
import { readFlags } from '../flags.ts';
import { UsageError } from '../messages.ts';
import { languageOf } from './solution-files.ts';

export interface CheckRequest {
  paths: string[];
  /** Without it, each file's own function tells its problem. */
  problem?: string;
  json: boolean;
  csv?: string;
  report?: string;
}

const PROBLEM_IDS = anyOf(PROBLEMS.map(({ id }) => id));

export const HELP = `Usage: ringwalk check FILE|FOLDER... [options]

Tries each solution on many grids. For one that fails, it finds a small failing grid,
the line that goes wrong and a fix. It takes Python, JavaScript, C++ and Java, and runs
them with this machine's own tools. This is no sandbox: the code can do all that you can.

Options:
  --problem ID       ${PROBLEM_IDS}
                     (default: the one that the function's name tells, or else ${PROBLEMS[0].id})
  --json             Print one line of JSON for each file
  --csv FILE         Also write the results as a table for a spreadsheet
  --report FILE      Also write one HTML file with each failure and its replay
  -h, --help         Print this text

Exit status: 0 if all passed, 1 if not, 2 for a bad call.

Example:
  ringwalk check submissions --csv results.csv --report results.html
`;

const FLAGS = {
  problem: { type: 'string' },
  json: { type: 'boolean' },
  csv: { type: 'string' },
  report: { type: 'string' },
} as const;

export function readArguments(args: string[]): CheckRequest {
  const { values, positionals: paths } = readFlags('check', withDashedFilesAsPaths(args), FLAGS);
  const [problem, csv, report] = (['problem', 'csv', 'report'] as const).map((name) => {
    const value = values[name]?.toString();
    if (value === '' || value?.startsWith('--')) throw new UsageError(`--${name} needs a value.`);
    return value;
  });
  if (problem !== undefined && !findProblem(problem)) {
    throw new UsageError(`--problem is ${shown(problem)}. It must be ${PROBLEM_IDS}.`);
  }
  if (paths.length === 0) throw new UsageError('check needs at least one file or folder.');
  return { paths, problem, json: Boolean(values.json), csv, report };
}

/** In `ringwalk check *`, a solution whose name begins with a dash would pass for an option. */
function withDashedFilesAsPaths(args: string[]): string[] {
  if (args.includes('--')) return args;
  const isDashedFile = (word: string) =>
    word.startsWith('-') && languageOf(word) && existsSync(word);
  return args.map((word) => (isDashedFile(word) ? `./${word}` : word));
}
