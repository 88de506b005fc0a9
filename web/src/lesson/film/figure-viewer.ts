import type { Engine } from '../../engine/wasm.ts';
import { createFigure } from '../figures/create.ts';
import type { Figure } from '../figures/figure.ts';
import type { Shot } from './script.ts';

const SMALLEST_TYPE = 11;
const LARGEST_TYPE = 24;

/** Shows one figure at a time, as large as fits. Figures are sized in em, so type size scales them. */
export class FigureViewer {
  readonly element = document.createElement('div');
  readonly #engine: Engine;
  readonly #observer = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
  #figure: Figure | undefined;
  #shown = '';
  #fittedTo = '';

  constructor(engine: Engine) {
    this.#engine = engine;
    this.element.className = 'viewer';
    this.#observer.observe(this.element);
  }

  show({ figure: name, cue }: Shot, progress: number): void {
    if (!this.#figure || this.#shown !== name) {
      if (this.#figure) this.#observer.unobserve(this.#figure);
      this.#figure = createFigure(name, this.#engine);
      this.#figure.classList.add('card');
      this.#shown = name;
      this.#fittedTo = '';
      this.element.dataset.figure = name;
      this.element.replaceChildren(this.#figure);
      this.#observer.observe(this.#figure);
    }
    this.#figure.perform(cue, progress);
  }

  /** While the film runs, the figure is a picture: no focus, and nothing for a screen reader. */
  set isRunning(isRunning: boolean) {
    this.element.inert = isRunning;
    // The film goes on with a new figure, without whatever the viewer did to this one.
    if (isRunning) this.#shown = '';
    this.#fittedTo = '';
  }

  #fit(): void {
    const figure = this.#figure;
    const { clientWidth, clientHeight } = this.element;
    if (!figure || clientHeight === 0) return;
    const setSize = (size: number) => {
      figure.style.fontSize = `${Math.min(Math.max(size, SMALLEST_TYPE), LARGEST_TYPE)}px`;
      figure.style.setProperty('--ringwalk-font-size', figure.style.fontSize);
    };
    // Until the area is resized a figure only shrinks, so it cannot flicker between two sizes.
    const area = `${clientWidth} ${clientHeight}`;
    if (area !== this.#fittedTo) setSize(Math.max(16, clientWidth / 56));
    this.#fittedTo = area;
    let size = Number.parseFloat(figure.style.fontSize);
    while (figure.offsetHeight > clientHeight && size > SMALLEST_TYPE) setSize(--size);
  }
}
