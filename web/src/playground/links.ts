import { messageOf } from '../engine/errors.ts';
import { readFragment, type Shared } from '../share/link.ts';
import type { Problem } from './model/problem.ts';
import type { Session } from './session.ts';
import type { Stage } from './stage.ts';

const DEFAULT_GRAIN = 'ring';

/** What is on screen, for a link. A setting that has its default is left out. */
export function sharedOf({ problem, allPaths }: Session, { position, player }: Stage): Shared {
  const { grid, recipe, ...query } = problem;
  const grain = player.grain === DEFAULT_GRAIN ? undefined : player.grain;
  return { ...query, source: recipe ?? grid, position, grain, allPaths };
}

/**
 * Opens the link in the address, now and whenever it changes. It stays there until the first edit,
 * so that a reload shows what was on screen.
 */
export function followLinks(session: Session, stage: Stage, hadWork: boolean): Promise<void> {
  let hasWork = hadWork;
  /** The user's own grid, while one link after another is shown over it. */
  let covered: Problem | undefined;

  const show = (linked: Problem) => {
    covered ??= session.problem;
    const own = covered;
    const goBack = () => session.replace('going back', own);
    const text = 'This grid came from a link. The one that you were working on is kept.';
    const notice = { text, actions: [{ label: 'Back to my grid', act: goBack }] };
    session.visit('opening the link', linked, hasWork ? notice : undefined);
  };

  session.onEdit = () => {
    hasWork = true;
    covered = undefined;
    if (location.hash) history.replaceState(null, '', location.pathname + location.search);
  };
  addEventListener('hashchange', () => {
    // The browser's Back button, from a link to the plain address.
    if (location.hash === '' && covered) session.visit('going back', covered);
    if (location.hash === '') covered = undefined;
    void openLink(session, stage, show);
  });
  return openLink(session, stage, show);
}

/** Opens a text that is a link to a grid, made on any copy of the site. Says whether it was one. */
export function openPastedLink(text: string): boolean {
  const fragment = /^https?:\/\/[^\s#]*(#grid=\S*)$/.exec(text.trim())?.[1];
  if (fragment) location.hash = fragment;
  return fragment !== undefined;
}

async function openLink(session: Session, stage: Stage, show: (linked: Problem) => void) {
  const fragment = location.hash;
  try {
    const shared = await readFragment(fragment);
    if (!shared || location.hash !== fragment) return;
    const { source, position, grain = DEFAULT_GRAIN, allPaths = false, ...query } = shared;
    const problem =
      'cells' in source ? { grid: source, ...query } : await session.generate(source, query);
    if (!problem) return;
    session.allPaths = allPaths;
    stage.player.grain = grain;
    show(problem);
    stage.openAt(position);
  } catch (error) {
    session.tell({ text: messageOf(error), isError: true });
  }
}
