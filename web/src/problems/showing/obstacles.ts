// The picture of a grid whose walls can be removed.

import type { Contents, Shape } from '../../timeline/scene.ts';
import type { LegendKey } from '../../timeline/timeline.ts';
import type { Input } from '../input.ts';

/** An obstacle that the search has entered keeps a frame, around its ring's colour. */
export function obstaclesIn({ grid: { cells } }: Input): Contents {
  return {
    shapesIn: (cell, reached, { wall }): Shape[] =>
      cells[cell] === 1 && reached > 0
        ? [{ color: wall, side: 0.8, radius: 0.08, stroke: 0.14 }]
        : [],
    nameOf(cell, isReached) {
      if (cells[cell] === 0) return 'open';
      return isReached ? 'removed obstacle' : 'obstacle';
    },
  };
}

export const OBSTACLE_LEGEND: LegendKey[] = [
  ['obstacle', 'wall'],
  ['removed', 'done', 'border:2.5px solid var(--ringwalk-wall)'],
  ['queued', 'queued'],
];
