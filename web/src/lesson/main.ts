import { ignoreDoubleClicks } from '../common/double-click.ts';
import { startPage } from '../site/page.ts';
import { startListing } from './listings.ts';
import { startExamples, startInnerWorksButton, startWatchButton } from './opening.ts';
import { startPlates } from './plates.ts';

for (const listing of document.querySelectorAll<HTMLElement>('.listing')) startListing(listing);

// A double click on a cell would put up a wall and take it down again.
ignoreDoubleClicks(document, 'board-pick');

startPage((engine) => {
  startExamples();
  startInnerWorksButton();
  startWatchButton(engine);
  startPlates(engine);
  document.getElementById('main')?.classList.add('has-started');
});

// Paper cannot be unfolded.
addEventListener('beforeprint', () => {
  for (const question of document.querySelectorAll('details')) question.open = true;
});
