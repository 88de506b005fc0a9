// A verdict in words: what the status region shows and a screen reader hears. It names no line of
// a wrong answer and no mistake, since the help reveals those step by step.

import { counted, grouped } from '../../common/format.ts';
import { cellText, sizeText } from '../../engine/grid.ts';
import { problemWithId } from '../../problems/index.ts';
import type { Input } from '../../problems/input.ts';
import type { Problem } from '../../problems/problem.ts';
import { LANGUAGES, type LanguageId } from '../languages/index.ts';
import type { Language } from '../languages/language.ts';
import type { CodeError } from '../run/results.ts';
import { callLimitFor } from '../run/time-limit.ts';
import { differences } from './differences.ts';
import type { TrialResult } from './trial-result.ts';
import type { Failed, FailureCause, Passed, Slow, Verdict } from './verdict.ts';

export interface Summary {
  tone: 'good' | 'bad' | 'slow' | 'plain';
  heading: string;
  text: string;
}

/** Without these, a reader who tried the grid alone might think that the verdict was wrong. */
const CAVEATS: Partial<Record<FailureCause['kind'], string>> = {
  state: ' Something is kept from one call to the next.',
  unsteady: ' It does not always give the same answer.',
};

/** `problem` is an id. */
export function summaryOf(checked: {
  verdict: Verdict;
  language: LanguageId;
  problem: string;
}): Summary {
  const { verdict, language } = checked;
  const problem = problemWithId(checked.problem);
  switch (verdict.kind) {
    case 'passed':
      return { tone: 'good', heading: 'Passed', text: passedText(verdict, problem) };
    case 'failed':
      return failedSummary(verdict, problem);
    case 'slow':
      return {
        tone: 'slow',
        heading: 'Too slow',
        text: slowText(verdict, LANGUAGES[language], problem),
      };
  }
  const { loaded } = verdict;
  if (loaded.kind === 'unclear') {
    return {
      tone: 'plain',
      heading: 'Which function?',
      text: `Choose the one that takes a grid and returns ${problem.answerWords}.`,
    };
  }
  if (loaded.kind === 'error')
    return { tone: 'bad', heading: 'Error', text: errorText(loaded.fault) };
  return {
    tone: 'slow',
    heading: 'Too slow',
    text: `Your code was still running after ${seconds(LANGUAGES[language].callLimit)}, before we gave it any grid. Look for an endless loop outside your function, or a test call that never returns.`,
  };
}

export function errorText({ message, line }: CodeError): string {
  const sentence = /[.?!…]$/.test(message) ? message : `${message}.`;
  return line === undefined ? sentence : `At line ${line}: ${sentence}`;
}

/** The line that raised the error, if the verdict is one. Where slow code was stopped tells nothing. */
export function errorLineOf(verdict: Verdict): number | undefined {
  if (verdict.kind === 'passed' || verdict.kind === 'slow') return undefined;
  const ending = verdict.kind === 'unloaded' ? verdict.loaded : verdict.failure.outcome;
  return ending.kind === 'error' ? ending.fault.line : undefined;
}

function passedText(
  { tried, largest, tooDeep, notRun, returnsPaths }: Passed,
  { name }: Problem,
): string {
  return [
    `Right on all ${grouped(tried)} grids we tried for ${name}, up to ${sizeText(largest)}. That is good evidence, though not a proof.`,
    returnsPaths &&
      'Your code returns the path, so we checked each path. LeetCode wants only its length.',
    tooDeep > 0 &&
      `We left out ${counted(tooDeep, 'grid')} where your recursion goes deeper than this browser allows.`,
    notRun && `We left out ${counted(notRun, 'large grid')} for lack of room.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** "this 3 × 4 grid", or "this 3 × 4 grid with k = 1". */
function inputWords({ grid, extra }: Input, { signature }: Problem): string {
  const second = signature.extra && ` with ${signature.extra.name} = ${JSON.stringify(extra)}`;
  return `this ${sizeText(grid)} grid${second ?? ''}`;
}

function failedSummary({ failure, cause }: Failed, problem: Problem): Summary {
  const { outcome } = failure;
  const where = inputWords(failure, problem);
  const caveat = CAVEATS[cause.kind] ?? '';
  if (outcome.kind === 'error') {
    const text = `${errorText(outcome.fault)} It happens on ${where}.${caveat}`;
    return { tone: 'bad', heading: 'Error', text };
  }
  const text = `On ${where} your code returns ${returnedWords(failure, problem)}.${caveat}`;
  return { tone: 'bad', heading: 'Wrong answer', text };
}

function returnedWords(failure: TrialResult, { answerWords }: Problem): string {
  const { grid, expected, outcome, pathFlaw } = failure;
  if (pathFlaw) return `a path that ${pathFlaw}`;
  const answer = outcome.kind === 'answer' ? outcome.answer : '';
  if (typeof expected === 'number') return `${answer}, but the right answer is ${expected}`;
  const [first, ...others] = differences(failure) ?? [];
  if (!first)
    return `${`${answer}`.slice(0, 80)}, but it must return ${answerWords}, ${sizeText(grid)}`;
  const more = others.length > 0 ? `, and is wrong at ${counted(others.length, 'more cell')}` : '';
  return `a table that has ${first.given} at ${cellText(first.cell)} in place of ${first.right}${more}`;
}

function slowText({ tried, last }: Slow, language: Language, problem: Problem): string {
  const { outcome } = last;
  if (outcome.kind !== 'slow') {
    return `Your first ${grouped(tried)} answers were right, but they took more than ${seconds(language.totalLimit)} in all.`;
  }
  const before = tried > 2 ? ` The ${grouped(tried - 1)} answers before it were right.` : '';
  return `On ${inputWords(last, problem)} your code was still running after ${seconds(callLimitFor(language, last))}.${before}`;
}

function seconds(ms: number): string {
  return `${ms / 1000} seconds`;
}
