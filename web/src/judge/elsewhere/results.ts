// What a program that ran elsewhere prints, and how it is found in pasted text.

import { decodePayload } from '../../common/payload.ts';
import { findProblem } from '../../problems/index.ts';
import type { CallEnd, CallFailure } from '../run/results.ts';
import type { Refusal } from './program.ts';

/** The program prints `started` at once. At its end it prints its results between the other two. */
export const MARKS = {
  started: 'Ringwalk is trying your code',
  begin: '[ringwalk results]',
  end: '[end of results]',
};
const MOST_BYTES = 2 ** 22;
const AGAIN = 'Take the file above and run that one.';

/** What a file was made from. The numbers are hashes. */
export interface Stamp {
  problem: string;
  code: number;
  entry: string;
  trials: number;
}

/** A call that gave the expected answer says no more than that. */
export type RecordedEnd = (CallEnd | { kind: 'right' }) & { output?: string };

/** It is printed as JSON, encoded by common/payload.ts. */
export interface Results {
  label: Stamp & { leftOut: number[] };
  /** How loading the code ended. */
  start: (CallFailure | { kind: 'ready' }) & { output?: string };
  /** Of the trials in the file, in order, as far as the program went. */
  ends: RecordedEnd[];
  /** The first failing trial in freshly loaded code: alone, and after the trials before it. */
  reruns: RecordedEnd[];
  isOutOfTime: boolean;
}

/** A terminal may wrap a line anywhere, so white space counts for nothing. */
export function withoutSpaces(text: string): string {
  return text.replace(/\s+/g, '');
}

/**
 * The results of the file with this stamp. If there are several runs in the text, the last of that
 * file counts. Returns nothing if the text has no sign of any run.
 */
export async function findResults(
  output: string,
  stamp: Stamp,
): Promise<Results | Refusal | undefined> {
  const text = withoutSpaces(output);
  const [started, begin, end] = [MARKS.started, MARKS.begin, MARKS.end].map(withoutSpaces);
  const blocks = text.split(begin).slice(1);
  let last: Refusal | undefined;
  for (const block of blocks.toReversed()) {
    const found = block.includes(end)
      ? await resultsIn(block.split(end)[0], stamp)
      : { refusal: `The output is cut off: it stops before ${MARKS.end}. Copy all of it.` };
    if (!('refusal' in found)) return found;
    last ??= found;
  }
  if (text.lastIndexOf(started) > Math.max(text.lastIndexOf(begin), text.lastIndexOf(end))) {
    return {
      refusal:
        'The output is cut off: the program began, but its results are missing. If you copied all of it, the program was stopped early, perhaps by an online runner’s limit on time or memory.',
    };
  }
  if (last || !text.includes(end)) return last;
  return {
    refusal: `The output is cut off: its start, ${MARKS.begin}, is missing. Copy all of it.`,
  };
}

async function resultsIn(block: string, stamp: Stamp): Promise<Results | Refusal> {
  // A chat or a log may put a sign before each line.
  const bytes = await decodePayload(block.replace(/[^\w-]/g, ''), MOST_BYTES);
  if (!bytes) {
    return { refusal: 'Part of the output is cut out or changed. Copy it again, in one piece.' };
  }
  const results: Results = JSON.parse(new TextDecoder().decode(bytes));
  const difference = differenceOf(results.label, stamp);
  return difference ? { refusal: difference } : results;
}

function differenceOf(theirs: Stamp, ours: Stamp): string | undefined {
  if (theirs.problem !== ours.problem) {
    const [other, chosen] = [theirs, ours].map(({ problem }) => findProblem(problem)?.name);
    return `This output is for ${other ?? 'another problem'}, but you are checking ${chosen}. ${AGAIN}`;
  }
  if (theirs.code !== ours.code) {
    return `This output is from other code than what is in the editor now. ${AGAIN}`;
  }
  if (theirs.entry !== ours.entry) {
    return `This output is from calling ${theirs.entry}, but you are checking ${ours.entry}. ${AGAIN}`;
  }
  if (theirs.trials !== ours.trials) {
    return `This output is from another version of this site, which had other grids. ${AGAIN}`;
  }
  return undefined;
}
