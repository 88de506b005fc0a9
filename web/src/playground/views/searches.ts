import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { smallButton } from '../../common/elements.ts';
import { counted } from '../../common/format.ts';
import { SEARCH_NAMES, SEARCHES, type SearchName } from '../../searches/index.ts';
import type { PageState } from '../page-state.ts';
import { LARGE_CELLS } from '../work/solver.ts';

/** The choice of search, with the number of pops that each makes on the current grid. */
export function searchesView(page: PageState): TemplateResult {
  const pops = page.solver.summary?.pops;
  const offersCount = !pops && page.setup.grid.cells.length > LARGE_CELLS;
  const choose = (name: SearchName) => {
    page.search = name;
    page.solve();
  };
  const choice = (name: SearchName) =>
    html`<label class="choice">
      <input type="radio" name="search" value=${name} .checked=${live(name === page.search)}
        @change=${() => choose(name)} />
      <span class="choice-label">
        <b>${SEARCHES[name].label}</b> <small>${pops ? counted(pops[name], 'pop') : '–'}</small>
      </span>
    </label>`;
  return html`<fieldset class="searches">
    <legend class="visually-hidden">Search</legend>
    ${SEARCH_NAMES.map(choice)}
  </fieldset>
  ${offersCount ? countButton(page) : nothing}`;
}

/** The button itself shows that counting is under way, since on a phone the progress bar is far off. */
function countButton(page: PageState): TemplateResult {
  return page.isSummarising
    ? smallButton('Stop counting', () => page.loading.cancel())
    : smallButton('Count the pops of each search', () => page.summarise());
}
