import { grouped } from '../../common/format.ts';
import { COST_SIDES, costChart } from '../charts/cost.ts';
import { countWorkOnEmpty } from '../engine-queries.ts';
import { chartTemplate } from './parts.ts';
import { SteppedFigure, type StepView } from './stepped.ts';

/** Counted work as the side of an empty grid grows. */
export class CostFigure extends SteppedFigure {
  protected readonly quantity = 'Side of the grid';
  protected override step = COST_SIDES.indexOf(50);
  protected override speed = 3;
  readonly #works = COST_SIDES.map((side) => countWorkOnEmpty(this.engine, side));

  protected get last(): number {
    return COST_SIDES.length - 1;
  }

  protected view(): StepView {
    const side = COST_SIDES[this.step];
    const { queued, checks, largestQueue } = this.#works[this.step];
    return {
      picture: chartTemplate(costChart(this.#works, this.step)),
      text: `n = ${side}: ${grouped(queued)} cells queued and ${grouped(checks)} checks. At most ${grouped(largestQueue)} cells wait at once.`,
      value: `${side} × ${side}`,
    };
  }
}
