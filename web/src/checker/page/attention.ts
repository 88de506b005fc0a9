// Keeps the reader's focus and view on the part of the result that has changed.

import { prefersReducedMotion } from '../../common/elements.ts';

export function bringIntoView(selector: string, block: ScrollLogicalPosition): void {
  const behavior = prefersReducedMotion() ? 'auto' : 'smooth';
  document.querySelector(selector)?.scrollIntoView({ block, behavior });
}

/**
 * Makes a change to the help. If that takes away the control that has the focus, the focus goes to
 * the opening sentence of its step. A screen reader then reads what was revealed, and Tab goes on
 * from there.
 */
export function keepingFocus(change: () => void): void {
  const focused = document.activeElement;
  const step = focused?.closest('.step');
  change();
  if (!step || (focused?.isConnected && !focused.closest('[hidden]'))) return;
  step.querySelector<HTMLElement>('.lead')?.focus({ preventScroll: true });
}
