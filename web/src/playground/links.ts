import { messageOf } from '../engine/errors.ts';
import { readFragment, type Shared } from '../share/link.ts';
import type { GridSetup } from './model/setup.ts';
import type { PageState } from './page-state.ts';
import type { Viewer } from './viewer.ts';

const DEFAULT_GRAIN = 'ring';
const DEFAULT_SEARCH = 'bfs';

/** What is on screen, for a link. A setting that has its default is left out. */
export function sharedOf(page: PageState, { position, player }: Viewer): Shared {
  const { grid, recipe, ...query } = page.setup;
  const search = page.search === DEFAULT_SEARCH ? undefined : page.search;
  const grain = player.grain === DEFAULT_GRAIN ? undefined : player.grain;
  return { ...query, source: recipe ?? grid, position, grain, search, allPaths: page.allPaths };
}

/**
 * Opens the link in the address, now and whenever it changes. The link stays in the address until
 * the first edit, so that a reload shows what was on screen.
 */
export function followLinks(page: PageState, viewer: Viewer, hadWork: boolean): Promise<void> {
  let hasWork = hadWork;
  /** The user's own grid, remembered while grids from links are shown in its place. */
  let ownGrid: GridSetup | undefined;

  const show = (linked: GridSetup) => {
    ownGrid ??= page.setup;
    const own = ownGrid;
    const goBack = () => page.replace('going back', own);
    const text = 'This grid came from a link. Your own grid is still saved.';
    const notice = { text, actions: [{ label: 'Back to my grid', act: goBack }] };
    page.showWithoutSaving('opening the link', linked, hasWork ? notice : undefined);
  };

  page.onEdit = () => {
    hasWork = true;
    ownGrid = undefined;
    if (location.hash) history.replaceState(null, '', location.pathname + location.search);
  };
  addEventListener('hashchange', () => {
    // The browser's Back button has gone from a link to the plain address.
    if (location.hash === '' && ownGrid) page.showWithoutSaving('going back', ownGrid);
    if (location.hash === '') ownGrid = undefined;
    void openLink(page, viewer, show);
  });
  return openLink(page, viewer, show);
}

/** If the text is a link to a grid, from any copy of the site, opens it and returns true. */
export function openPastedLink(text: string): boolean {
  const fragment = /^https?:\/\/[^\s#]*(#grid=\S*)$/.exec(text.trim())?.[1];
  if (fragment) location.hash = fragment;
  return fragment !== undefined;
}

async function openLink(page: PageState, viewer: Viewer, show: (linked: GridSetup) => void) {
  const fragment = location.hash;
  try {
    const shared = await readFragment(fragment);
    if (!shared || location.hash !== fragment) return;
    const { source, position, grain, search, allPaths, ...query } = shared;
    const setup =
      'cells' in source ? { grid: source, ...query } : await page.generate(source, query);
    if (!setup) return;
    page.search = search ?? DEFAULT_SEARCH;
    page.allPaths = allPaths ?? false;
    viewer.player.grain = grain ?? DEFAULT_GRAIN;
    show(setup);
    viewer.openAt(position);
  } catch (error) {
    page.showNotice({ text: messageOf(error), isError: true });
  }
}
