import { loadWhenNear } from '../common/elements.ts';
import { messageOf } from '../engine/errors.ts';
import type { Figure } from './figures/figure.ts';
import { reveal } from './reveal.ts';

/** A figure starts loading this far from the screen, so it is usually ready before it is seen. */
const LOAD_MARGIN = '400px';

type Create = (name: string) => Promise<Figure>;

/**
 * Turns the steps in the text into buttons, and returns the function that replaces the card's still
 * picture with its live figure.
 */
function loaderOf(card: HTMLElement, create: Create): () => Promise<Figure | undefined> {
  const name = card.dataset.figure ?? '';
  const slot = card.querySelector('.slot');
  let loading: Promise<Figure | undefined> | undefined;
  const load = () => (loading ??= create(name).then(mount, fail));

  function mount(figure: Figure): Figure {
    figure.addEventListener('figure-cue', (event) => mark((event as CustomEvent).detail));
    slot?.append(figure);
    card.classList.add('is-live');
    return figure;
  }

  function fail(error: unknown): undefined {
    const textContent = `This figure could not load (${messageOf(error)}). Check your connection, then reload the page.`;
    slot?.append(Object.assign(document.createElement('p'), { className: 'error', textContent }));
  }

  function mark(cue: string | undefined): void {
    for (const each of buttons) each.setAttribute('aria-current', String(each.dataset.cue === cue));
  }

  const steps = document.querySelectorAll<HTMLElement>(`[data-for="${name}"] .cue`);
  const buttons = Array.from(steps, (step) => {
    const { cue = '' } = step.dataset;
    const button = document.createElement('button');
    Object.assign(button, { type: 'button', className: step.className });
    button.dataset.cue = cue;
    button.append(...step.childNodes);
    step.replaceWith(button);
    button.addEventListener('click', async () => {
      const figure = await load();
      figure?.perform(cue, 1);
      mark(cue);
      // Someone using the keyboard must not lose sight of their focus.
      const focused = button.matches(':focus-visible') ? button : undefined;
      reveal(card, await figure?.focalPoint(), focused);
    });
    return button;
  });
  return load;
}

export function loadFiguresWhenNear(create: Create): void {
  for (const element of document.querySelectorAll<HTMLElement>('.figure-card[data-figure]')) {
    loadWhenNear(element, LOAD_MARGIN, loaderOf(element, create));
  }
}
