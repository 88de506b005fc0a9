import { grouped } from '../../common/format.ts';
import { GROWTH_SIDES, growthChart } from '../charts/growth.ts';
import { countText, type Growth, growthAt } from '../engine-queries.ts';
import { chartTemplate } from './parts.ts';
import { SteppedFigure, type StepView } from './stepped.ts';

/** Counts the paths of ever larger empty grids, each when the reader first asks for it. */
export class GrowthFigure extends SteppedFigure {
  protected readonly quantity = 'Side of the grid';
  protected override step = 2;
  readonly #counted: Growth[] = [];

  protected get last(): number {
    return GROWTH_SIDES.length - 1;
  }

  protected view(): StepView {
    const shown = GROWTH_SIDES.slice(0, this.step + 1).map((side, at) => {
      this.#counted[at] ??= growthAt(this.engine, side);
      return this.#counted[at];
    });
    const { side, walk, pops } = shown[this.step];
    const value = `${side} × ${side}`;
    const outcome = walk.complete
      ? `An empty ${value} has ${grouped(walk.found)} paths.`
      : `An empty ${value} takes ${countText(walk.visits, false)} steps.`;
    return {
      picture: chartTemplate(growthChart(shown)),
      text: `${outcome} Breadth-first search needs ${pops} pops.`,
      value,
    };
  }
}
