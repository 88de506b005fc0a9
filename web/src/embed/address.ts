import { readFragment, type Shared } from '../share/link.ts';

/** The player's attributes. Any other parameter, such as a tracking tag, is ignored. */
// biome-ignore format: grouped by kind.
const OPTIONS = [
  'grid', 'example', 'moves', 'cut-corners', 'start', 'goal', 'search',
  'views', 'controls', 'labels', 'language', 'theme',
  'grain', 'speed', 'position', 'loop', 'autoplay', 'editable', 'practice',
];

/** A share link's fragment, whole or cut off. No grid that `parse` reads looks like this. */
const LINK = /^#grid(=|%3D)\d+\.[\w-]*$/i;

export interface Address {
  shared?: Shared;
  attributes: Map<string, string>;
}

/** Reads options from the query and then the fragment, which can be longer than a query. */
export async function readAddress({ search, hash }: Location): Promise<Address> {
  const isLink = LINK.test(hash);
  const pairs = [search, isLink ? '' : hash.slice(1)].flatMap((part) => [
    ...new URLSearchParams(part),
  ]);
  return {
    shared: isLink ? await readFragment(hash) : undefined,
    attributes: new Map(pairs.filter(([name]) => OPTIONS.includes(name))),
  };
}
