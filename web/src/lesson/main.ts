import { ignoreDoubleClicks } from '../common/double-click.ts';
import type { FigureName } from './figures/create.ts';
import { startDetailsButton, startExamples, startWatchButton } from './opening.ts';
import { startChapters } from './start.ts';

// A double click on a cell would put up a wall and take it down again.
ignoreDoubleClicks(document, 'board-pick');

startChapters(
  async (name, engine) =>
    (await import('./figures/create.ts')).createFigure(name as FigureName, engine),
  (engine) => {
    startExamples();
    startDetailsButton();
    startWatchButton(engine);
  },
);
