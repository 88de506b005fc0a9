import type { Engine } from '../engine/wasm.ts';
import { startPage } from '../site/page.ts';
import { loadFiguresWhenNear } from './figure-loader.ts';
import type { Figure } from './figures/figure.ts';
import { showChosenLanguage, startListings } from './listings.ts';

/** Loads a figure's code, and makes the figure. */
type CreateFigure = (name: string, engine: Engine) => Promise<Figure>;

/** Starts a page of chapters: its listings at once, and its figures as they come near. */
export function startChapters(createFigure: CreateFigure, more?: (engine: Engine) => void): void {
  startListings();

  startPage((engine) => {
    more?.(engine);
    loadFiguresWhenNear(async (name) => {
      const figure = await createFigure(name, engine);
      void figure.updateComplete.then(showChosenLanguage);
      return figure;
    });
    document.getElementById('main')?.classList.add('has-started');
  });

  // Open the folded questions, so that their answers are printed.
  addEventListener('beforeprint', () => {
    for (const question of document.querySelectorAll('details')) question.open = true;
  });
}
