import type { Size } from '../engine/grid.ts';
import type { Query } from '../engine/query.ts';
import { type Lines, Syntax } from './syntax.ts';

export const LANGUAGE_NAMES = {
  python: 'Python',
  javascript: 'JavaScript',
  cpp: 'C++',
  java: 'Java',
} as const;
export type ListingLanguage = keyof typeof LANGUAGE_NAMES;

/** One solution, in every language. */
export type Listings = (code: Syntax) => Lines;

export interface ListingLine {
  text: string;
  /** The steps at which this line is highlighted. */
  steps: string[];
}

/** A complete solution in LeetCode's form. With the goal at the bottom right, it fits any size. */
export function listingOf(
  listings: Listings,
  language: ListingLanguage,
  { grid, rules, start, goal }: Query & { grid: Size },
  name = rules === 'four' ? 'solve' : 'shortestPathBinaryMatrix',
): ListingLine[] {
  const endsInCorner = goal[0] === grid.rows - 1 && goal[1] === grid.cols - 1;
  const code = new Syntax(language, {
    rules,
    name,
    start: start.join(', '),
    goal: endsInCorner ? 'rows - 1, cols - 1' : goal.join(', '),
  });
  const flattened = (lines: Lines, indent: string): ListingLine[] =>
    lines.flatMap((line) => {
      if (line === false) return [];
      if (Array.isArray(line)) return flattened(line, indent + code.either('    ', '  '));
      const [text, ...steps] = line.split(' @');
      return { text: text && indent + text, steps };
    });
  return flattened(listings(code), '');
}

export function sourceOf(listing: ListingLine[]): string {
  return listing.map((line) => `${line.text}\n`).join('');
}
