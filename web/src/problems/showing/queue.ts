import { listEntries } from '../../searches/frontier.ts';
import type { Frontier } from '../../timeline/timeline.ts';
import { entryIn, type Moment } from './moment.ts';

export function queueAt(moment: Moment): Frontier {
  const { run, queued, popped, search } = moment;
  const { removals = 0 } = search;
  const { size, entries } = listEntries(moment, queued - popped, (place) => popped + place);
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
