import { messageOf } from '../../engine/errors.ts';
import type { Engine } from '../../engine/wasm.ts';
import { showPageError } from '../../site/page.ts';
import type { Figure } from '../figures/figure.ts';
import { startChapters } from '../start.ts';
import { readFigureName } from './problems/names.ts';
import { startTicks } from './problems/ticks.ts';
import type { NextFigureName } from './timelines.ts';

async function createFigure(name: string, engine: Engine): Promise<Figure> {
  const own = readFigureName(name);
  if (!own) return (await import('./figures.ts')).createFigure(name as NextFigureName, engine);
  return (await import('./problems/create.ts')).problemFigure(engine, own.id, own.isComparison);
}

async function followLink(engine: Engine): Promise<void> {
  if (!location.hash.startsWith('#input')) return;
  try {
    await (await import('./problems/create.ts')).openLink(engine);
  } catch (error) {
    showPageError(messageOf(error));
    scrollTo({ top: 0, behavior: 'instant' });
  }
}

startTicks();
startChapters(createFigure, (engine) => {
  addEventListener('hashchange', () => followLink(engine));
  void followLink(engine);
});
