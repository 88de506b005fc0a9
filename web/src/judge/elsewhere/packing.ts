// Trials as text, small enough for an online runner.

import { encodePayload } from '../../common/payload.ts';
import type { Trial } from '../../problems/trial-set.ts';
import type { Language } from '../languages/language.ts';
import { callLimitFor } from '../run/time-limit.ts';

/** A smaller trial takes too little room to be worth leaving out. */
const LARGE_BYTES = 64;

/** Java's String.hashCode, which is one line in any language. */
export function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return hash;
}

/**
 * Seven bits to a byte, the lowest first, these numbers: the rows, the columns, the milliseconds
 * for the call, the hash of the right answer, the count of extra numbers, those numbers, and the bits
 * of a cell. Then the cells, from the lowest bit of each byte.
 */
export function bytesOf(trial: Trial, language: Language): number[] {
  const { rows, cols, cells } = trial.grid;
  const extra = [trial.extra ?? []].flat();
  const bits = [1, 2, 4].find((count) => cells.every((cell) => cell >> count === 0)) ?? 8;
  const packed = new Array<number>(Math.ceil((cells.length * bits) / 8)).fill(0);
  for (const [at, cell] of cells.entries()) packed[(at * bits) >> 3] |= cell << ((at * bits) % 8);
  const header = [rows, cols, callLimitFor(language, trial), hashOf(`${trial.expected}`)];
  return [...header, extra.length, ...extra, bits].flatMap(sevenBitBytes).concat(packed);
}

function sevenBitBytes(number: number): number[] {
  const rest = number >>> 7;
  return rest === 0 ? [number] : [(number & 127) | 128, ...sevenBitBytes(rest)];
}

/** If they do not all fit in `room` characters, those that take the most are left out. */
export async function packed(
  trials: number[][],
  room: number,
): Promise<{ text: string; leftOut: number[] }> {
  const leftOut: number[] = [];
  let bySize: number[] | undefined;
  for (;;) {
    const kept = trials.filter((_, index) => !leftOut.includes(index));
    const text = await encodePayload(Uint8Array.from(kept.flat()), room);
    if (text) return { text, leftOut };
    bySize ??= await largeOnesBySize(trials);
    leftOut.push(bySize.pop() ?? trials.findLastIndex((_, index) => !leftOut.includes(index)));
  }
}

/** A regular grid takes next to no room, however large, so each is compressed to find out. */
async function largeOnesBySize(trials: number[][]): Promise<number[]> {
  const large = [...trials.keys()].filter((index) => trials[index].length > LARGE_BYTES);
  const sizes = new Map<number, number>();
  for (const index of large) {
    const text = await encodePayload(Uint8Array.from(trials[index]), 2 * trials[index].length);
    sizes.set(index, text?.length ?? 0);
  }
  return large.sort((a, b) => (sizes.get(a) ?? 0) - (sizes.get(b) ?? 0));
}
