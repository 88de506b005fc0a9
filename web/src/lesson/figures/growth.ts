import { grouped } from '../../common/format.ts';
import type { Engine } from '../../engine/wasm.ts';
import { GROWTH_SIDES, growthChart } from '../charts/growth.ts';
import { countText, type Growth, growthAt } from '../engine-queries.ts';
import { chartTemplate } from './parts.ts';
import type { Stepper } from './stepped.ts';

/** Counts the paths of ever larger empty grids, each when the reader first asks for it. */
export function growth(engine: Engine): Stepper {
  const counted: Growth[] = [];
  return {
    quantity: 'Side of the grid',
    opening: 2,
    last: GROWTH_SIDES.length - 1,
    view(step) {
      while (counted.length <= step) counted.push(growthAt(engine, GROWTH_SIDES[counted.length]));
      const { side, walk, pops } = counted[step];
      const value = `${side} × ${side}`;
      const outcome = walk.complete
        ? `An empty ${value} has ${grouped(walk.found)} paths.`
        : `An empty ${value} takes ${countText(walk.visits, false)} steps.`;
      return {
        picture: chartTemplate(growthChart(counted.slice(0, step + 1))),
        text: `${outcome} Breadth-first search needs ${pops} pops.`,
        value,
      };
    },
  };
}
