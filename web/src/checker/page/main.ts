import { startPage } from '../../site/page.ts';
import { openDrafts } from './draft.ts';
import { element } from './element.ts';
import { makeGallery } from './gallery.ts';
import { SolutionForm } from './solution-form.ts';

// This comes first, so that pressing Check before the engine has loaded does not reload the page.
element('form').addEventListener('submit', (event) => event.preventDefault());

// The drafts are read while the engine loads.
const opening = openDrafts();

startPage(async (engine) => {
  new SolutionForm(engine, await opening, makeGallery(engine, element('mistakes')));
  // The browser looked for the address's #fragment before the gallery was drawn, so it must look again.
  requestAnimationFrame(() => {
    const target = document.getElementById(location.hash.slice(1));
    if (target?.closest('#gallery')) location.replace(location.href);
  });
});
