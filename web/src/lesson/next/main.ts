import { startChapters } from '../start.ts';
import type { NextFigureName } from './timelines.ts';

startChapters(async (name, engine) =>
  (await import('./figures.ts')).createFigure(name as NextFigureName, engine),
);
