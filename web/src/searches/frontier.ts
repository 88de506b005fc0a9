import { distanceOf } from '../engine/run.ts';
import { ringOf } from '../timeline/scene.ts';
import { type Frontier, type FrontierEntry, MOST_ENTRIES_SHOWN } from '../timeline/timeline.ts';
import { cellOfEntry, type SearchState } from './steps.ts';

/** A frontier's size and first entries. `entryAt` gives the entry at each place, from 0. */
export function listEntries(
  { run, rings }: SearchState,
  size: number,
  entryAt: (place: number) => number,
  labelOf = (entry: number) => String(distanceOf(run, entry)),
): Pick<Frontier, 'size' | 'entries'> {
  const listed = (_: unknown, place: number): FrontierEntry => {
    const key = entryAt(place);
    const ring = ringOf(run, key, rings);
    return { key, cell: cellOfEntry(run, key), label: labelOf(key), ring, rings };
  };
  return { size, entries: Array.from({ length: Math.min(size, MOST_ENTRIES_SHOWN) }, listed) };
}
