import { listEntries } from '../../searches/frontier.ts';
import type { Frontier } from '../../timeline/timeline.ts';
import { entryIn, type Moment } from './moment.ts';

/** `entryAt` gives the entry at each place, if they do not wait in the order of their making. */
export function queueAt(
  moment: Moment,
  entryAt = (place: number) => moment.popped + place,
): Frontier {
  const { run, queued, popped, search } = moment;
  const { removals = 0 } = search;
  const { size, entries } = listEntries(moment, queued - popped, entryAt);
  return {
    name: 'Queue',
    order: removals > 0 ? 'as distance · k left' : 'front first',
    size,
    entries: entries.map((entry) => {
      const { cell, distance, removed } = entryIn(run, entry.key);
      const label = removals > 0 ? `${distance} · ${removals - removed}` : String(distance);
      return { ...entry, cell, label };
    }),
  };
}
