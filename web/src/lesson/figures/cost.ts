import { grouped } from '../../common/format.ts';
import type { Engine } from '../../engine/wasm.ts';
import { COST_SIDES, costChart } from '../charts/cost.ts';
import { countWorkOnEmpty } from '../engine-queries.ts';
import { chartTemplate } from './parts.ts';
import type { Stepper } from './stepped.ts';

/** Counted work as the side of an empty grid grows. */
export function cost(engine: Engine): Stepper {
  const works = COST_SIDES.map((side) => countWorkOnEmpty(engine, side));
  return {
    quantity: 'Side of the grid',
    opening: COST_SIDES.indexOf(50),
    last: COST_SIDES.length - 1,
    speed: 3,
    view(step) {
      const side = COST_SIDES[step];
      const { queued, checks, largestQueue } = works[step];
      return {
        picture: chartTemplate(costChart(works, step)),
        text: `n = ${side}: ${grouped(queued)} cells queued and ${grouped(checks)} checks. At most ${grouped(largestQueue)} cells wait at once.`,
        value: `${side} × ${side}`,
      };
    },
  };
}
