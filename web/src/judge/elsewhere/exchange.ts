// Makes the file for one solution, and judges what it printed.

import { type CheckSetup, check, EVIDENCE_CELLS, NAMING_CELLS } from '../check/check.ts';
import type { Verdict } from '../check/verdict.ts';
import type { Language } from '../languages/language.ts';
import { entryPointOf } from '../run/entry-point.ts';
import { LocalRunner } from '../run/local-runner.ts';
import { bytesOf, hashOf, packed } from './packing.ts';
import type { Program, ProgramWriter, Refusal } from './program.ts';
import { RecordedRuntime } from './recorded-runtime.ts';
import { findResults, MARKS, type Results, type Stamp } from './results.ts';

/** Online runners take about 64 kB of source. Very long code makes the file larger than that. */
const FILE_CHARACTERS = 62_000;
const LEAST_ROOM = 16_000;
/** A terminal's colours and movements of the cursor, which some logs keep. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they begin with the escape character.
const TERMINAL_CODES = /\x1b\[[\d;?]*[a-z]/gi;

export interface ExchangeSetup extends Omit<CheckSetup, 'runner'> {
  language: Language;
  writer: ProgramWriter;
}

export interface Exchange {
  kind: 'exchange';
  program: Program;
  /** How many trials are in the file, and how many did not fit. */
  trials: number;
  leftOut: number;
  judge(output: string): Promise<Verdict | Refusal>;
}

/** Gives a verdict at once if the code has a fault that shows without running it. */
export async function prepareExchange(setup: ExchangeSetup): Promise<Exchange | Verdict> {
  const { language, writer, trialSet, submission } = setup;
  const runtime = new RecordedRuntime(writer);
  const loaded = await new LocalRunner(language, runtime).load(submission);
  if (loaded.kind !== 'ready') return { kind: 'unloaded', loaded };
  const { entry } = runtime;
  if (!entry) throw new Error('The code was loaded without a function to call.');

  const { code, signature } = submission;
  const trials = trialSet.trials.map((trial) => bytesOf(trial, language));
  const stamp: Stamp = {
    problem: trialSet.problem.id,
    code: hashOf(code.trimEnd()),
    entry: entryPointOf(entry).label,
    trials: hashOf(trials.join()),
  };
  const id = (hashOf(JSON.stringify(stamp)) >>> 0).toString(36).padStart(4, '0').slice(-4);
  const evidenceCells = trialSet.mistakeRules ? EVIDENCE_CELLS : 0;
  const write = (text: string, leftOut: number[]) => {
    const label = JSON.stringify({ ...stamp, leftOut });
    return writer.write({ code, entry, signature, id, trials: text, evidenceCells, label });
  };
  const room = Math.max(LEAST_ROOM, FILE_CHARACTERS - write('', []).source.length);
  const { text, leftOut } = await packed(trials, room);
  const program = write(text, leftOut);
  return {
    kind: 'exchange',
    program,
    trials: trials.length - leftOut.length,
    leftOut: leftOut.length,
    judge: (output) => judge(setup, program, stamp, output.replace(TERMINAL_CODES, '')),
  };
}

async function judge(
  setup: ExchangeSetup,
  program: Program,
  stamp: Stamp,
  output: string,
): Promise<Verdict | Refusal> {
  const found = await findResults(output, stamp);
  if (found && !('refusal' in found)) return verdictOf(setup, found);
  const explained = program.explain(output);
  if (explained && 'message' in explained) {
    return { kind: 'unloaded', loaded: { kind: 'error', fault: explained, output: '' } };
  }
  const refusal = `There are no results in this text. Run the file, and copy all that it prints, down to ${MARKS.end}.`;
  return found ?? explained ?? { refusal };
}

/** The usual check, on the trials that were run. There is no way to try a smaller grid. */
async function verdictOf(setup: ExchangeSetup, results: Results): Promise<Verdict> {
  const { language, writer, trialSet } = setup;
  const given = trialSet.trials.filter((_, index) => !results.label.leftOut.includes(index));
  const trials = given.slice(0, results.ends.length);
  const mayName = (given[trials.length]?.grid.cells.length ?? Infinity) > NAMING_CELLS;
  const verdict = await check({
    ...setup,
    runner: new LocalRunner(language, new RecordedRuntime(writer, results, trials), () => 0),
    trialSet: {
      ...trialSet,
      trials,
      simplerThan: () => [],
      mistakeRules: mayName ? trialSet.mistakeRules : undefined,
    },
  });
  if (verdict.kind !== 'passed') return verdict;
  if (!results.isOutOfTime) return { ...verdict, notRun: trialSet.trials.length - trials.length };
  const trial = trials[trials.length - 1];
  const outcome = { kind: 'answer', answer: trial.expected, output: '' } as const;
  return {
    kind: 'slow',
    loaded: verdict.loaded,
    tried: trials.length,
    last: { ...trial, outcome },
  };
}
