// A grain is a step size: it chooses the positions, called stops, at which stepping halts. Stop 0
// is the first position, and the last stop is the last position.

export const GRAINS = ['ring', 'cell', 'line'] as const;
export type Grain = (typeof GRAINS)[number];

/** The stops of one grain that lie strictly between the first position and the last. */
export interface Stops {
  /** What one step of this grain is called, such as "Ring". */
  label: string;
  count: number;
  /** The position of a stop. `index` counts from 0, and positions rise with it. */
  positionOf(index: number): number;
}

/** Positions from 0 to `lastPosition`, and the ways to step through them. */
export interface Track {
  readonly lastPosition: number;
  /** A grain that is left out stops at every position. */
  readonly grains: Partial<Record<Grain, Stops>>;
  /** Positions at which playing waits for the reader, in rising order. */
  readonly pauses?: readonly number[];
}

export function everyPosition(label: string, lastPosition: number): Stops {
  return { label, count: lastPosition - 1, positionOf: (index) => index + 1 };
}

export function stopsAt(label: string, positions: ArrayLike<number>): Stops {
  return { label, count: positions.length, positionOf: (index) => positions[index] };
}

export function stopsOf(track: Track, grain: Grain): Stops {
  return track.grains[grain] ?? everyPosition('Step', track.lastPosition);
}

export function lastStop(track: Track, grain: Grain): number {
  return stopsOf(track, grain).count + 1;
}

/** The position of a stop. One that is out of range gives the first or last position. */
export function positionOfStop(track: Track, grain: Grain, stop: number): number {
  if (stop <= 0) return 0;
  const stops = stopsOf(track, grain);
  return stop > stops.count ? track.lastPosition : stops.positionOf(stop - 1);
}

/** The stop at a position, or else the one before it. */
export function stopAt(track: Track, grain: Grain, position: number): number {
  const stops = stopsOf(track, grain);
  if (position >= track.lastPosition) return stops.count + 1;
  return countWhile(stops.count, (index) => stops.positionOf(index) <= position);
}

/** The position `count` stops later, or earlier if `count` is negative. */
export function stepFrom(track: Track, grain: Grain, position: number, count: number): number {
  if (count === 0) return position;
  const stop = stopAt(track, grain, position);
  const isBetweenStops = positionOfStop(track, grain, stop) < position;
  return positionOfStop(track, grain, stop + count + (count < 0 && isBetweenStops ? 1 : 0));
}

/** Counts the indices below `length` that pass, by binary search. Those must all come first. */
export function countWhile(length: number, passes: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
