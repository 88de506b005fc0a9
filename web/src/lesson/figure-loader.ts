import { messageOf } from '../engine/errors.ts';
import type { Figure } from './figures/figure.ts';
import { reveal } from './reveal.ts';

/** A figure starts loading this far from the screen, so it is usually ready before it is seen. */
const LOAD_MARGIN = '400px';

type Create = (name: string) => Promise<Figure>;

/** Replaces a still picture with its live figure, and turns the steps in the text into buttons. */
class FigureLoader {
  readonly #element: HTMLElement;
  readonly #create: Create;
  #figure: Promise<Figure | undefined> | undefined;
  #cues: HTMLButtonElement[] = [];

  constructor(element: HTMLElement, create: Create) {
    this.#element = element;
    this.#create = create;
    const steps = document.querySelectorAll<HTMLElement>(
      `[data-for="${element.dataset.figure}"] .cue`,
    );
    this.#cues = Array.from(steps, (step) => this.#buttonFor(step));
  }

  load(): Promise<Figure | undefined> {
    this.#figure ??= this.#mount().catch((error: unknown) => this.#fail(error));
    return this.#figure;
  }

  async #mount(): Promise<Figure> {
    const figure = await this.#create(this.#element.dataset.figure ?? '');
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
      const figure = await this.load();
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

export function loadFiguresWhenNear(create: Create): void {
  const loaders = new Map<Element, FigureLoader>();
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries)
        if (isIntersecting) loaders.get(target)?.load();
    },
    { rootMargin: LOAD_MARGIN },
  );
  for (const element of document.querySelectorAll<HTMLElement>('.figure-card[data-figure]')) {
    loaders.set(element, new FigureLoader(element, create));
    observer.observe(element);
  }
  // Tab would skip a figure that has no buttons yet, so pressing it loads them all.
  document.addEventListener('keydown', ({ key }) => {
    if (key === 'Tab') for (const loader of loaders.values()) loader.load();
  });
}
