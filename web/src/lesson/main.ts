import { ignoreDoubleClicks } from '../common/double-click.ts';
import { startPage } from '../site/page.ts';
import { loadFiguresWhenNear } from './figure-loader.ts';
import { startListing } from './listings.ts';
import { startDetailsButton, startExamples, startWatchButton } from './opening.ts';

for (const listing of document.querySelectorAll<HTMLElement>('.listing')) startListing(listing);

// A double click on a cell would put up a wall and take it down again.
ignoreDoubleClicks(document, 'board-pick');

startPage((engine) => {
  startExamples();
  startDetailsButton();
  startWatchButton(engine);
  loadFiguresWhenNear(engine);
  document.getElementById('main')?.classList.add('has-started');
});

// Open the folded questions, so that their answers are printed.
addEventListener('beforeprint', () => {
  for (const question of document.querySelectorAll('details')) question.open = true;
});
