import { prefersReducedMotion } from '../common/elements.ts';

const MARGIN = 12;

/**
 * Scrolls just far enough to show the elements. If they do not all fit, a later one wins over an
 * earlier one, and the top of an element wins over its bottom.
 */
export function reveal(...elements: (Element | undefined)[]): void {
  let shift = 0;
  for (const element of elements) {
    if (!element) continue;
    const { top, bottom } = element.getBoundingClientRect();
    shift = Math.min(Math.max(shift, bottom + MARGIN - innerHeight), top - MARGIN);
  }
  scrollBy({ top: shift, behavior: prefersReducedMotion() ? 'auto' : 'smooth' });
}
