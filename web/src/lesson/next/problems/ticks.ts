import { solvedIds, watchSolved } from '../../../problems/solved.ts';

/** Ticks the problems that the reader has passed in the checker, in this tab or another. */
export function startTicks(): void {
  const show = () => {
    const solved = solvedIds();
    for (const tick of document.querySelectorAll<HTMLElement>('[data-solved]')) {
      tick.hidden = !solved.includes(tick.dataset.solved ?? '');
    }
  };
  watchSolved(show);
  // Back from the checker may restore this page without loading it again.
  addEventListener('pageshow', show);
  show();
}
