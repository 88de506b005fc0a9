import { badOption } from '../engine/errors.ts';
import { type Grain, positionOfStop, type Track } from './grains.ts';

/** A position as an author names it: a number, `start`, `end`, `ring:3` or `cell:5`. */
export type NamedPosition = number | string;

/** `name` is the option to name in an error. A position past the end gives the last position. */
export function resolvePosition(track: Track, target: NamedPosition, name = 'position'): number {
  const text = String(target).trim().toLowerCase();
  if (text === 'start') return 0;
  if (text === 'end' || target === Infinity) return positionOfStop(track, 'line', Infinity);
  const [, grain = 'line', stop] = /^(?:(ring|cell|line)\s*[:\s]\s*)?(\d+)$/.exec(text) ?? [];
  if (stop === undefined) {
    throw badOption(name, target, 'Write start, end, a whole number, ring:3 or cell:5.');
  }
  return positionOfStop(track, grain as Grain, Number(stop));
}

export type PositionRange = readonly [from: number, to: number];

/** Reads two positions with `..` between them. They default to the start and the end. */
export function resolveRange(track: Track, text: string, name = 'loop'): PositionRange {
  const ends = text.trim() === '' ? ['', ''] : text.split('..').map((end) => end.trim());
  if (ends.length !== 2) {
    throw badOption(name, text, 'Write two positions, such as ring:2..ring:4.');
  }
  const from = resolvePosition(track, ends[0] || 'start', name);
  const to = resolvePosition(track, ends[1] || 'end', name);
  if (from > to) throw badOption(name, text, 'Its first position comes after its second.');
  return [from, to];
}
