import { flagOf } from '../player/attributes.ts';
import { RingwalkPlayer } from '../player/index.ts';
import { readFragment, type Shared } from '../share/link.ts';
import { readProblemFragment, type SharedProblem } from '../share/problem-link.ts';
import type { NamedPosition } from '../timeline/named-position.ts';

/** Any other parameter, such as a tracking tag, is ignored. */
const OPTIONS = RingwalkPlayer.observedAttributes;

/** A share link's fragment, whole or cut off. No grid that `parse` reads looks like this. */
const LINK = /^#grid(=|%3D)\d+\.[\w-]*$/i;

export interface Address {
  shared?: Shared;
  /** An empty input stands for the problem's example. `compare` is text if it is no flag's value. */
  problem?: Omit<SharedProblem, 'compare' | 'position'> & {
    compare?: unknown;
    position?: NamedPosition;
  };
  attributes: Map<string, string>;
}

/** Reads options from the query and then the fragment, which can be longer than a query. */
export async function readAddress({ search, hash }: Location): Promise<Address> {
  const isLink = LINK.test(hash);
  const pairs = [search, isLink ? '' : hash.slice(1)].flatMap((part) => [
    ...new URLSearchParams(part),
  ]);
  const linked = await readProblemFragment(hash);
  return {
    problem: linked ? { ...linked, position: linked.position ?? 'end' } : problemIn(new Map(pairs)),
    shared: isLink ? await readFragment(hash) : undefined,
    attributes: new Map(pairs.filter(([name]) => OPTIONS.includes(name))),
  };
}

function problemIn(parameters: Map<string, string>): Address['problem'] {
  const [problem, input = '', compare] = ['problem', 'input', 'compare'].map((name) =>
    parameters.get(name),
  );
  if (problem === undefined) return undefined;
  return { problem, input, compare: compare === undefined ? false : flagOf('compare', compare) };
}
