import { isDone } from '../../timeline/scene.ts';
import type { Frontier } from '../../timeline/timeline.ts';
import type { Moment } from '../showing/moment.ts';
import { queueAt } from '../showing/queue.ts';

/** Whether the move that made an entry cost nothing. */
export function isFree({ run: { parents, distances } }: Moment, entry: number): boolean {
  return distances[parents[entry]] === distances[entry];
}

/** Front first: the free entries from the newest, and then the others from the oldest. */
export function dequeAt(moment: Moment): Frontier {
  const { run, queued, popped } = moment;
  const [front, back]: number[][] = [[], []];
  for (let entry = 0; entry < queued; entry++) {
    if (!isDone(run, entry, popped)) (isFree(moment, entry) ? front : back).push(entry);
  }
  const waiting = front.reverse().concat(back);
  return {
    ...queueAt(moment, (place) => waiting[place]),
    name: 'Deque',
    ends: ['Front: free moves', 'Back: obstacles'],
  };
}
