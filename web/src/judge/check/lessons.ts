// The general lesson behind a failure, in words.

import { allOf, grouped } from '../../common/format.ts';
import type { Finding } from '../diagnosis/finding.ts';
import { MISTAKES, type MistakeName } from './catalogue.ts';
import { answerOf } from './trial-result.ts';
import type { Verdict } from './verdict.ts';

export interface Lesson {
  title: string;
  text: string;
  /** Set if it is one of the common mistakes. */
  mistake?: MistakeName;
}

const KEPT_STATE: Lesson = {
  title: 'Something is kept between calls',
  text:
    'This grid gets the right answer on its own, and fails after other grids, as it would on ' +
    'LeetCode. Look for a global variable, a class attribute, a cache or a default argument, and ' +
    'create it inside the function instead.',
};

const UNSTEADY: Lesson = {
  title: 'The answer changes from run to run',
  text: 'Your code gives different answers for the same grid. Does it use random numbers or the clock?',
};

export function lessonsOf(verdict: Verdict, finding: Finding | undefined): Lesson[] {
  if (verdict.kind !== 'failed') return [];
  const { cause, failure } = verdict;
  if (cause.kind === 'state') return [KEPT_STATE];
  if (cause.kind === 'unsteady') return [UNSTEADY];
  if (cause.kind === 'named') {
    return cause.mistakes.map((mistake) => {
      const { title, explanation: text } = MISTAKES[mistake];
      const detail = mistake === 'direction-missing' ? `: ${allOf(cause.missing)}` : '';
      return { title: title + detail, text, mistake };
    });
  }
  const isNoNumber = typeof failure.expected === 'number' && typeof answerOf(failure) === 'string';
  if (finding || failure.pathFlaw || !isNoNumber) return [];
  const text = `Your function returned ${answerOf(failure)}. It must return the answer as a number. Printing it is not enough.`;
  return [{ title: 'The answer must be a number', text }];
}

/** Why the common mistakes were named, if any were. The code's text plays no part in that. */
export function evidenceText(verdict: Verdict): string | undefined {
  if (verdict.kind !== 'failed' || verdict.cause.kind !== 'named') return undefined;
  const which = verdict.cause.mistakes.length > 1 ? 'these common mistakes' : 'this common mistake';
  return `A search with ${which} behaves like your code on the ${grouped(verdict.tried)} grids we tried.`;
}
