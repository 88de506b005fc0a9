import { startPage } from '../../site/page.ts';
import { openDrafts } from './draft.ts';
import { element } from './element.ts';
import { makeGallery } from './gallery.ts';
import { SolutionForm } from './solution-form.ts';

// Here, so that the form goes nowhere even before the engine is there.
element('form').addEventListener('submit', (event) => event.preventDefault());

// They are read while the engine loads.
const opening = openDrafts();

startPage(async (engine) => {
  new SolutionForm(engine, await opening, makeGallery(engine, element('exhibits')));
  // The gallery was not yet there when the browser looked for the address's target.
  requestAnimationFrame(() => {
    const target = document.getElementById(location.hash.slice(1));
    if (target?.closest('#gallery')) location.replace(location.href);
  });
});
