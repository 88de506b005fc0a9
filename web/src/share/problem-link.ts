// A problem's input and how it is shown, in the fragment of an address. docs/stored-formats.md has
// the format.

import { decodePayload, encodePayload } from '../common/payload.ts';
import { GRAINS, type Grain } from '../timeline/grains.ts';
import { damaged, MAX_FRAGMENT_LENGTH, tooNew } from './link.ts';

export interface SharedProblem {
  /** The problem's id. */
  problem: string;
  /** The arguments, as LeetCode writes them. */
  input: string;
  /** Shows the plain search beside the problem's own. */
  compare?: boolean;
  /** Without one, the link opens on the finished search. */
  position?: number;
  grain?: Grain;
}

const VERSION = 1;
const LINK = /^#input(?:=|%3D)(\d+)(?:\.(.*))?$/is;
const MAX_BODY_BYTES = 2 ** 20;

/** The fragment with its "#", or undefined if the input is too large for a link. */
export async function writeProblemFragment(shared: SharedProblem): Promise<string | undefined> {
  const prefix = `#input=${VERSION}.`;
  const body = new TextEncoder().encode(JSON.stringify(shared));
  const payload = await encodePayload(body, MAX_FRAGMENT_LENGTH - prefix.length);
  return payload && prefix + payload;
}

/** Undefined if the fragment is not meant as a link to a problem. A bad link throws. */
export async function readProblemFragment(fragment: string): Promise<SharedProblem | undefined> {
  const [, version, payload = ''] = LINK.exec(fragment) ?? [];
  if (version === undefined) return undefined;
  if (Number(version) > VERSION) throw tooNew();
  const body = Number(version) === VERSION && (await decodePayload(payload, MAX_BODY_BYTES));
  const { problem, input, compare, position, grain, ...unknown } = body ? fieldsIn(body) : {};
  const isWhole =
    typeof problem === 'string' &&
    typeof input === 'string' &&
    (compare === undefined || typeof compare === 'boolean') &&
    (position === undefined || (Number.isInteger(position) && position >= 0));
  if (!isWhole) throw damaged();
  if (Object.keys(unknown).length > 0 || (grain && !GRAINS.includes(grain))) throw tooNew();
  return { problem, input, compare, position, grain };
}

function fieldsIn(body: Uint8Array): Partial<SharedProblem> {
  try {
    return { ...JSON.parse(new TextDecoder().decode(body)) };
  } catch (cause) {
    throw damaged(cause);
  }
}

/** The address of the problem's section, opened on `shared`; undefined if it is too large. */
export async function problemLink(shared: SharedProblem): Promise<string | undefined> {
  const fragment = await writeProblemFragment(shared);
  return fragment && new URL(`next.html${fragment}`, location.href).href;
}
