// A grid and how it is shown, in the fragment of an address. docs/stored-formats.md has the bytes.

import { decodePayload, encodePayload } from '../common/payload.ts';
import { checkSize, MAX_PAGE_CELLS } from '../engine/grid.ts';
import { optionsOf, type Query, type Rules, resolveQuery } from '../engine/query.ts';
import { PATTERNS, type Recipe, resolveRecipe } from '../engine/recipe.ts';
import type { FlatGrid } from '../engine/types.ts';
import { packCells, packedLength, unpackCells } from './bits.ts';
import { readViewFields, type SharedView, writeViewFields } from './view-fields.ts';

export interface Shared extends Query, SharedView {
  /** The cells, or the recipe that `generate` makes them from. */
  source: FlatGrid | Recipe;
  /** The position on the timeline. Without one, the link opens on the finished search. */
  position?: number;
}

/** Mail and chat programs cut longer addresses off. */
export const MAX_FRAGMENT_LENGTH = 8000;

const KEY = 'grid=';
const LATEST_VERSION = 2;
/** A link stores a rule set as its index in this list, so the order must not change. */
const RULES: readonly Rules[] = ['eight', 'eightNoCut', 'four'];
const CELLS = 0;
const RECIPE = 1;
const MAX_BODY_BYTES = packedLength(MAX_PAGE_CELLS) + 1024;

/** The fragment with its "#", or undefined if the grid is too large for a link. */
export async function writeFragment(shared: Shared): Promise<string | undefined> {
  const fields = new TextEncoder().encode(writeViewFields(shared));
  // A link with no fields is written as version 1, which an app that is not yet updated can open.
  const prefix = `#${KEY}${fields.length > 0 ? 2 : 1}.`;
  const payload = await encodePayload(
    writeBody(shared, fields),
    MAX_FRAGMENT_LENGTH - prefix.length,
  );
  return payload && prefix + payload;
}

/** The address of the playground showing `shared`; undefined if it is too large. */
export async function playgroundLink(shared: Shared): Promise<string | undefined> {
  const fragment = await writeFragment(shared);
  return fragment && new URL(`playground.html${fragment}`, location.href).href;
}

/** Undefined if the fragment is not meant as a link to a grid. A bad link throws. */
export async function readFragment(fragment: string): Promise<Shared | undefined> {
  const text = fragment.replace(/^#/, '').replace(/^grid%3D/i, KEY);
  if (text === '' || !(text.startsWith(KEY) || KEY.startsWith(text))) return undefined;

  const [, version, payload] = /^grid=(\d+)\.(.*)$/s.exec(text) ?? [];
  if (Number(version) > LATEST_VERSION) throw tooNew();
  const body = Number(version) >= 1 && (await decodePayload(payload, MAX_BODY_BYTES));
  if (!body) throw damaged();
  try {
    const reader = new BodyReader(body);
    const view = Number(version) === 1 ? {} : readViewFields(reader.text());
    if (view) return { ...view, ...readGrid(reader) };
  } catch (cause) {
    throw damaged(cause);
  }
  throw tooNew();
}

export function tooNew(): Error {
  return new Error('This link needs a newer version of Ringwalk. Update and try again.');
}

export function damaged(cause?: unknown): Error {
  return new Error(
    'This link is cut off or damaged, so its grid cannot be shown. Copy the whole link and try again.',
    { cause },
  );
}

/** The fields are ASCII, so LEB128 writes each of their bytes unchanged. */
function writeBody(shared: Shared, fields: Uint8Array): Uint8Array {
  const { source, rules, start, goal, position } = shared;
  const numbers = fields.length > 0 ? [fields.length, ...fields] : [];
  numbers.push(RULES.indexOf(rules), source.rows, source.cols, ...start, ...goal);
  numbers.push(position === undefined ? 0 : position + 1);
  if ('cells' in source) return withNumbers([...numbers, CELLS], packCells(source.cells));
  const { pattern, seed, density, ensurePath } = resolveRecipe(source);
  numbers.push(RECIPE, PATTERNS.indexOf(pattern), seed, density, Number(ensurePath));
  return withNumbers(numbers, new Uint8Array());
}

function readGrid(reader: BodyReader): Shared {
  const rules = reader.choice(RULES);
  const size = checkSize({ rows: reader.next(), cols: reader.next() }, MAX_PAGE_CELLS);
  const query = resolveQuery(size, optionsOf({ rules, start: reader.pair(), goal: reader.pair() }));
  const position = reader.next() - 1;
  const placed = position < 0 ? query : { ...query, position };

  if (reader.choice([CELLS, RECIPE]) === CELLS) {
    const count = size.rows * size.cols;
    const cells = unpackCells(reader.rest(packedLength(count)), count);
    return { ...placed, source: { ...size, cells } };
  }
  const source = resolveRecipe({
    ...size,
    pattern: reader.choice(PATTERNS),
    seed: reader.next(),
    density: reader.next(),
    ensurePath: reader.choice([false, true]),
  });
  reader.rest(0);
  return { ...placed, source };
}

/** Each number in LEB128: seven bits a byte, lowest first, the top bit set while more follow. */
function withNumbers(numbers: number[], tail: Uint8Array): Uint8Array {
  const head: number[] = [];
  for (let rest of numbers) {
    for (; rest >= 128; rest = Math.floor(rest / 128)) head.push(128 + (rest % 128));
    head.push(rest);
  }
  const body = new Uint8Array(head.length + tail.length);
  body.set(head);
  body.set(tail, head.length);
  return body;
}

class BodyReader {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  next(): number {
    let value = 0;
    for (let scale = 1; scale < 2 ** 49 && this.#at < this.#bytes.length; scale *= 128) {
      const byte = this.#bytes[this.#at++];
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
    throw new RangeError('A number does not end.');
  }

  pair(): [number, number] {
    return [this.next(), this.next()];
  }

  text(): string {
    const length = this.next();
    const bytes = this.#bytes.subarray(this.#at, this.#at + length);
    if (bytes.length < length) throw new RangeError('The fields do not end.');
    this.#at += length;
    return new TextDecoder().decode(bytes);
  }

  choice<T>(choices: readonly T[]): T {
    const place = this.next();
    if (place >= choices.length) throw new RangeError(`There is no choice ${place}.`);
    return choices[place];
  }

  rest(length: number): Uint8Array {
    const rest = this.#bytes.subarray(this.#at);
    if (rest.length !== length) throw new RangeError(`${rest.length} bytes left, not ${length}.`);
    return rest;
  }
}
