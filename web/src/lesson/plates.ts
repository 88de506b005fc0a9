import { messageOf } from '../engine/errors.ts';
import type { Engine } from '../engine/wasm.ts';
import type { FigureName } from './figures/create.ts';
import type { Figure } from './figures/figure.ts';
import { reveal } from './reveal.ts';

/** Far enough ahead that a figure is usually live before it is seen. */
const AHEAD = '400px';

/** A figure's place in the page. It holds a still picture until the figure is wanted. */
class Plate {
  readonly #element: HTMLElement;
  readonly #engine: Engine;
  #figure: Promise<Figure | undefined> | undefined;
  #cues: HTMLButtonElement[] = [];

  constructor(element: HTMLElement, engine: Engine) {
    this.#element = element;
    this.#engine = engine;
    const steps = document.querySelectorAll<HTMLElement>(
      `[data-for="${element.dataset.figure}"] .cue`,
    );
    this.#cues = Array.from(steps, (step) => this.#buttonFor(step));
  }

  wake(): Promise<Figure | undefined> {
    this.#figure ??= this.#mount().catch((error: unknown) => this.#fail(error));
    return this.#figure;
  }

  async #mount(): Promise<Figure> {
    const { createFigure } = await import('./figures/create.ts');
    const figure = createFigure(this.#element.dataset.figure as FigureName, this.#engine);
    figure.addEventListener('figure-cue', (event) => this.#mark((event as CustomEvent).detail));
    this.#element.querySelector('.slot')?.append(figure);
    this.#element.classList.add('is-live');
    return figure;
  }

  #fail(error: unknown): undefined {
    const message = document.createElement('p');
    message.className = 'error';
    message.textContent = `This figure could not load (${messageOf(error)}). Check your connection, then reload the page.`;
    this.#element.querySelector('.slot')?.append(message);
    return undefined;
  }

  #buttonFor(step: HTMLElement): HTMLButtonElement {
    const { cue = '' } = step.dataset;
    const button = document.createElement('button');
    Object.assign(button, { type: 'button', className: step.className });
    button.dataset.cue = cue;
    button.append(...step.childNodes);
    step.replaceWith(button);
    button.addEventListener('click', async () => {
      const figure = await this.wake();
      figure?.perform(cue, 1);
      this.#mark(cue);
      // Someone using the keyboard must not lose sight of their focus.
      const focused = button.matches(':focus-visible') ? button : undefined;
      reveal(this.#element, await figure?.focalPoint(), focused);
    });
    return button;
  }

  #mark(cue: string | undefined): void {
    for (const button of this.#cues) {
      button.setAttribute('aria-current', String(button.dataset.cue === cue));
    }
  }
}

export function startPlates(engine: Engine): void {
  const plates = new Map<Element, Plate>();
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries)
        if (isIntersecting) plates.get(target)?.wake();
    },
    { rootMargin: AHEAD },
  );
  for (const element of document.querySelectorAll<HTMLElement>('.plate[data-figure]')) {
    plates.set(element, new Plate(element, engine));
    observer.observe(element);
  }
  // Tab would leap over a figure that has no buttons yet, so it wakes them all.
  document.addEventListener('keydown', ({ key }) => {
    if (key === 'Tab') for (const plate of plates.values()) plate.wake();
  });
}
