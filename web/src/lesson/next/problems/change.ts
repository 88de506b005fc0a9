// The lines in which a problem's listing differs from 1091's.

import type { ListingLine } from '../../../listings/listing.ts';

export interface ChangedLine {
  text: string;
  kind: 'removed' | 'added' | 'same';
}

/** One list of lines for each list of steps: those that go, and then those of the new listing. */
export function changesBetween(
  before: ListingLine[],
  after: ListingLine[],
  changedSteps: string[][],
): ChangedLine[][] {
  return changedSteps.map((steps) => {
    const [old, now] = [before, after].map((lines) => linesAt(lines, steps));
    const removed = old.filter((text) => !now.includes(text));
    const firstChange = now.findIndex((text) => !old.includes(text));
    const lines = now.map(
      (text): ChangedLine => ({ text, kind: old.includes(text) ? 'same' : 'added' }),
    );
    const gone = removed.map((text): ChangedLine => ({ text, kind: 'removed' }));
    lines.splice(Math.max(firstChange, 0), 0, ...gone);
    return lines;
  });
}

/** The lines of these steps, moved left until one of them has no indentation. */
function linesAt(listing: ListingLine[], wanted: string[]): string[] {
  const lines = listing.filter(({ steps }) => steps.some((step) => wanted.includes(step)));
  const indent = Math.min(...lines.map(({ text }) => text.search(/\S/)));
  return lines.map(({ text }) => text.slice(indent));
}
