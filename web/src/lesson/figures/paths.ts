import { html } from 'lit';
import { lengthOf } from '../../engine/run.ts';
import { pathsOf } from '../../engine/study.ts';
import { lengthsChart } from '../charts/lengths.ts';
import { allPathsOfFive, exampleRun } from '../engine-queries.ts';
import { lineScene } from '../scenes.ts';
import type { StepRange } from './figure.ts';
import { board, chartTemplate } from './parts.ts';
import { SteppedFigure, type StepView } from './stepped.ts';

/** Steps through every path of the 5 × 5, beside a chart of their lengths. */
export class PathsFigure extends SteppedFigure {
  protected readonly quantity = 'Path';
  protected override speed = 2.25;
  readonly #run = exampleRun(this.engine, 'five-by-five');
  readonly #walk = allPathsOfFive(this.engine);
  readonly #paths = pathsOf(this.#walk);

  protected get last(): number {
    return this.#paths.length - 1;
  }

  protected override get spans(): Record<string, StepRange> {
    return { shortest: [0, this.#walk.lengths.indexOf(lengthOf(this.#run))] };
  }

  protected view(): StepView {
    const { lengths } = this.#walk;
    const path = this.#paths[this.step];
    const isShortest = path.length === lengthOf(this.#run);
    const value = `Path ${this.step + 1} of ${this.#paths.length}`;
    const best = Math.min(...lengths.subarray(0, this.step + 1));
    return {
      picture: html`${board('One of the paths', lineScene(this.#run, isShortest ? 'path' : 'trail', path))}
        <div @click=${this.#pickDot}>${chartTemplate(lengthsChart(lengths, this.step))}</div>`,
      text: `${value} has ${path.length} cells. The shortest so far has ${best}.`,
      value,
    };
  }

  #pickDot({ target }: Event): void {
    const path = (target as Element).closest<SVGElement>('[data-path]')?.dataset.path;
    if (path) this.seek(Number(path));
  }
}
