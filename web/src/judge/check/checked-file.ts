// What `ringwalk check` found in one file, and what its terminal, CSV and report all say of it.

import { allOf, anyOf, counted, grouped } from '../../common/format.ts';
import type { Investigation } from '../diagnosis/investigate.ts';
import type { Fix, FixResult } from '../fix/types.ts';
import type { LanguageId } from '../languages/index.ts';
import { guessProblem } from '../run/identify.ts';
import { lessonsOf } from './lessons.ts';
import { errorLineOf, summaryOf } from './summary.ts';
import type { TrialResult } from './trial-result.ts';
import type { Verdict } from './verdict.ts';

export type Stage = 'checking' | 'tracing' | 'fixing';
export type VerdictName = 'passed' | 'wrong' | 'error' | 'slow';

export interface Examination extends Investigation {
  /** The id of the problem that it was judged as. */
  problem: string;
  fix?: FixResult;
}

export interface CheckedFile extends Examination {
  file: string;
  language: LanguageId;
  code: string;
}

export function errorVerdict(message: string): Verdict {
  return { kind: 'unloaded', loaded: { kind: 'error', fault: { message }, output: '' } };
}

/** A file that could not be run at all. */
export function uncheckedFile(
  { file, language, code }: Pick<CheckedFile, 'file' | 'language' | 'code'>,
  problem: string | undefined,
  reason: string,
): CheckedFile {
  const verdict = errorVerdict(reason);
  return { file, language, code, problem: problem ?? guessProblem(code).id, verdict };
}

export function verdictNameOf(verdict: Verdict): VerdictName {
  if (verdict.kind === 'passed' || verdict.kind === 'slow') return verdict.kind;
  if (verdict.kind === 'unloaded') return verdict.loaded.kind === 'slow' ? 'slow' : 'error';
  return verdict.failure.outcome.kind === 'error' ? 'error' : 'wrong';
}

/** The input that it fails on. There is none if all the inputs together were too slow. */
export function failureOf({ verdict }: Pick<Examination, 'verdict'>): TrialResult | undefined {
  if (verdict.kind === 'failed') return verdict.failure;
  return verdict.kind === 'slow' && verdict.last.outcome.kind === 'slow' ? verdict.last : undefined;
}

export function fixOf({ fix }: Examination): Fix | undefined {
  return fix?.kind === 'fixed' ? fix.fix : undefined;
}

/** Where the run first went wrong. */
export function wrongLineOf({ verdict, finding }: Examination): number | undefined {
  return finding?.line ?? errorLineOf(verdict);
}

export function lineOf(checked: Examination): number | undefined {
  return wrongLineOf(checked) ?? fixOf(checked)?.line;
}

/** Names the function that was checked, since a file may hold several attempts. */
export function calledText({ verdict }: Examination): string | undefined {
  if (verdict.kind === 'unloaded') return undefined;
  const { entry, entries } = verdict.loaded;
  const others = entries.map(({ label }) => label).filter((label) => label !== entry.label);
  return `We called ${entry.label} (line ${entry.line})${others.length > 0 ? `, and not ${anyOf(others)}` : ''}.`;
}

/** The same, but only if another function could have been called. It is for where room is short. */
export function choiceText(checked: Examination): string | undefined {
  const { verdict } = checked;
  return verdict.kind !== 'unloaded' && verdict.loaded.entries.length > 1
    ? calledText(checked)
    : undefined;
}

/** The most telling few words about a failure, for a row of a table. */
export function gistOf(checked: CheckedFile): string {
  const { verdict, finding } = checked;
  if (verdict.kind === 'passed') return '';
  const titles = lessonsOf(verdict, finding).map(({ title }) => title);
  if (titles.length > 0) return titles.join('; ');
  const ending = verdict.kind === 'unloaded' ? verdict.loaded : failureOf(checked)?.outcome;
  if (ending?.kind === 'error') return ending.fault.message;
  return finding?.sentence ?? fixOf(checked)?.sentence ?? summaryOf(checked).text;
}

/** "20 of 30 passed", and "8 wrong answers and 2 errors". */
export function tallyOf(files: Examination[]): { passed: string; others: string } {
  const count = (name: VerdictName) =>
    files.filter(({ verdict }) => verdictNameOf(verdict) === name).length;
  const others = [
    counted(count('wrong'), 'wrong answer'),
    counted(count('error'), 'error'),
    `${grouped(count('slow'))} too slow`,
  ].filter((text) => !text.startsWith('0'));
  const passed = `${grouped(count('passed'))} of ${grouped(files.length)} passed`;
  return { passed, others: allOf(others) };
}
