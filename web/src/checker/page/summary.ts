// A verdict in words: what the status region shows and a screen reader hears.

import { grouped } from '../../common/format.ts';
import { sizeText } from '../../engine/grid.ts';
import { MISTAKES } from '../judge/catalogue.ts';
import type { Failed, FailureCause, Passed, Slow, Verdict } from '../judge/verdict.ts';
import { LANGUAGES, type LanguageId } from '../languages/index.ts';
import type { CodeError } from '../run/results.ts';

export interface Summary {
  tone: 'good' | 'bad' | 'slow' | 'plain';
  heading: string;
  text: string;
}

/** No search that ends at all needs seconds for so few cells. */
export function seemsEndless({ last }: Slow): boolean {
  return last.outcome.kind === 'slow' && last.grid.cells.length <= 9;
}

export function summaryOf(verdict: Verdict, language: LanguageId): Summary {
  const limit = seconds(LANGUAGES[language].callLimit);
  switch (verdict.kind) {
    case 'passed':
      return { tone: 'good', heading: 'Passed', text: passedText(verdict) };
    case 'failed':
      return failedSummary(verdict);
    case 'slow':
      return { tone: 'slow', heading: 'Too slow', text: slowText(verdict, language) };
  }
  const { loaded } = verdict;
  if (loaded.kind === 'unclear') {
    return {
      tone: 'plain',
      heading: 'Which function?',
      text: 'Choose the one that takes a grid and returns the length.',
    };
  }
  if (loaded.kind === 'error')
    return { tone: 'bad', heading: 'Error', text: errorText(loaded.fault) };
  return {
    tone: 'slow',
    heading: 'Too slow',
    text: `Your code was still running after ${limit}, before it was given any grid. Look for an endless loop, or a test call that never returns.`,
  };
}

export function errorText({ message, line }: CodeError): string {
  const sentence = /[.?!…]$/.test(message) ? message : `${message}.`;
  return line === undefined ? sentence : `At line ${line}: ${sentence}`;
}

/** The line of the reader's code that a verdict points at. */
export function lineOf(verdict: Verdict): number | undefined {
  if (verdict.kind === 'passed' || (verdict.kind === 'slow' && !seemsEndless(verdict)))
    return undefined;
  const ending =
    verdict.kind === 'unloaded'
      ? verdict.loaded
      : (verdict.kind === 'slow' ? verdict.last : verdict.failure).outcome;
  if (ending.kind === 'error') return ending.fault.line;
  return ending.kind === 'slow' ? ending.line : undefined;
}

function passedText({ tried, largest, tooDeep, returnsPaths }: Passed): string {
  const text = `Right on all ${grouped(tried)} grids that were tried, up to ${sizeText(largest)}. That is good evidence, but no proof.${returnsPaths ? ' It returns the path, so each path was checked. LeetCode wants its length.' : ''}`;
  if (tooDeep === 0) return text;
  return `${text} Left out: ${tooDeep} with paths so long that its recursion goes deeper than this browser allows.`;
}

function failedSummary({ failure: { grid, length, outcome, pathFlaw }, cause }: Failed): Summary {
  const where = `this ${sizeText(grid)} grid`;
  if (outcome.kind === 'error') {
    const named = cause.kind === 'unknown' ? '' : ` ${causeText(cause)}`;
    return {
      tone: 'bad',
      heading: 'Error',
      text: `${errorText(outcome.fault)} It happens on ${where}.${named}`,
    };
  }
  if (pathFlaw) {
    return {
      tone: 'bad',
      heading: 'Wrong answer',
      text: `On ${where} it returns a path that ${pathFlaw}.`,
    };
  }
  const answer = outcome.kind === 'answer' ? outcome.answer : '';
  return {
    tone: 'bad',
    heading: 'Wrong answer',
    text: `On ${where} yours is ${answer}, and the right answer is ${length}. ${causeText(cause)}`,
  };
}

function causeText(cause: FailureCause): string {
  switch (cause.kind) {
    case 'named': {
      const titles = cause.mistakes.map((name) =>
        MISTAKES[name].title.replace(/^./, (first) => first.toLowerCase()),
      );
      return `${titles.length > 1 ? 'The mistakes' : 'The mistake'}: ${titles.join('; ')}.`;
    }
    case 'state':
      return 'Something is kept from one call to the next.';
    case 'unsteady':
      return 'It does not always give the same answer.';
    case 'outOfTime':
      return 'Time ran out before it could be compared with the usual mistakes.';
    case 'contradicted':
    case 'unknown':
      return 'The cause is not known.';
  }
}

function slowText(verdict: Slow, language: LanguageId): string {
  const { tried, last } = verdict;
  const { grid, outcome } = last;
  const cause =
    'One possible cause is marking on pop: a cell should be marked when it is queued. Another is keeping the seen cells in a list.';
  if (outcome.kind !== 'slow') {
    return `Its first ${grouped(tried)} answers were right, but they took more than ${seconds(LANGUAGES[language].totalLimit)}. ${cause}`;
  }
  const stuck = `On this ${sizeText(grid)} grid it was still running after ${seconds(LANGUAGES[language].callLimit)}.`;
  if (seemsEndless(verdict)) {
    return `${stuck} That points to an endless loop: is every cell marked as seen, and does the queue shrink?`;
  }
  return `${stuck} The ${grouped(tried - 1)} answers before it were right. ${cause}`;
}

function seconds(ms: number): string {
  return `${ms / 1000} seconds`;
}
