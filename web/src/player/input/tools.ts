// The controls with which a reader changes an input. The problem's signature says which it needs.

import { html, nothing, type TemplateResult } from 'lit';
import type { StrokeDetail } from '../../board/events.ts';
import { segmented } from '../../common/elements.ts';
import { capitalised } from '../../common/format.ts';
import type { Input } from '../../problems/input.ts';
import type { Problem } from '../../problems/problem.ts';
import { WallEditor } from '../wall-editor.ts';

/** A brush is a cell's value, or this, which places the second argument. */
const EXTRA = 'extra';

export class Tools {
  readonly #problem: Problem;
  readonly #editor = new WallEditor();
  #brush = '1';

  constructor(problem: Problem) {
    this.#problem = problem;
  }

  get tip(): string {
    const name = this.#problem.signature.extra?.name;
    return this.#brush === EXTRA ? `Pick a cell to move the ${name}.` : 'Pick a cell to change it.';
  }

  /** The input after a stroke, which may be illegal. Undefined if the stroke changes nothing. */
  apply(input: Input, stroke: StrokeDetail): Input | undefined {
    if (this.#brush === EXTRA) {
      const extra = stroke.cells.at(-1);
      return extra && { ...input, extra };
    }
    const grid = this.#editor.apply(input.grid, stroke, Number(this.#brush));
    return grid && { ...input, grid };
  }

  render(input: Input, change: (input: Input) => void, update: () => void) {
    const { cellNames, signature } = this.#problem;
    const { name = '', type } = signature.extra ?? {};
    if (type === 'number') return this.#stepper(name, input, change);
    const brushes = [...cellNames.entries()].slice(1).map(([value, text]) => [`${value}`, text]);
    if (type === 'cell') brushes.push([EXTRA, name]);
    if (brushes.length < 2) return nothing;
    const labels = Object.fromEntries(brushes.map(([brush, text]) => [brush, capitalised(text)]));
    return segmented('Brush', labels, this.#brush, (brush) => {
      this.#brush = brush;
      update();
    });
  }

  #stepper(name: string, input: Input, change: (input: Input) => void): TemplateResult {
    const button = (by: number, sign: string, verb: string) => {
      const next = { ...input, extra: Number(input.extra) + by };
      return html`<button type="button" class="button small round" data-repeats aria-label="${verb} ${name}"
        aria-disabled=${!!this.#problem.refusal(next)} @click=${() => change(next)}>${sign}</button>`;
    };
    return html`<span class="stepper">
      ${button(-1, '−', 'Lower')}<output>${name} = ${input.extra}</output>${button(1, '+', 'Raise')}
    </span>`;
  }
}
