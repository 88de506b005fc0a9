import type { Size } from '../engine/grid.ts';
import type { Query } from '../engine/query.ts';
import { cpp, java, javascript } from './braces.ts';
import type { Dialect, Lines, Variant } from './dialect.ts';
import { python } from './python.ts';

export const LANGUAGE_NAMES = {
  python: 'Python',
  javascript: 'JavaScript',
  cpp: 'C++',
  java: 'Java',
} as const;
export type ListingLanguage = keyof typeof LANGUAGE_NAMES;

const DIALECTS: Record<ListingLanguage, Dialect> = { python, javascript, cpp, java };

/** One solution, in every language. */
export type Listings = Record<ListingLanguage, (variant: Variant, dialect: Dialect) => Lines>;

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
  const variant: Variant = {
    rules,
    name,
    start: [`${start[0]}`, `${start[1]}`],
    goal: endsInCorner ? ['rows - 1', 'cols - 1'] : [`${goal[0]}`, `${goal[1]}`],
  };
  const dialect = DIALECTS[language];
  const flattened = (lines: Lines, indent: string): ListingLine[] =>
    lines.flatMap((line) => {
      if (line === false) return [];
      if (Array.isArray(line)) return flattened(line, indent + dialect.indent);
      const [text, ...steps] = line.split(' @');
      return { text: text && indent + text, steps };
    });
  return flattened(listings[language](variant, dialect), '');
}

export function sourceOf(listing: ListingLine[]): string {
  return listing.map((line) => `${line.text}\n`).join('');
}
