import { aStar } from './a-star/index.ts';
import { bfs } from './bfs/index.ts';
import { bothEnds } from './both-ends/index.ts';

/** The player, the playground and links offer all of these. Links store the names. */
export const SEARCHES = {
  bfs,
  'both-ends': bothEnds,
  'a-star': aStar,
};

export type SearchName = keyof typeof SEARCHES;

export const SEARCH_NAMES = Object.keys(SEARCHES) as SearchName[];
