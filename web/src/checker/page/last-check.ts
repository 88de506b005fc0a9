// The last verdict lives in the tab's history, so that Back and a reload show it again.

import type { Verdict } from '../judge/verdict.ts';
import type { Draft } from './draft.ts';

export interface LastCheck {
  draft: Draft;
  entry?: string;
  verdict: Verdict;
}

/** The address of this script changes with each release, as the shape of a verdict may. */
const RELEASE = import.meta.url;

export function readLastCheck(): LastCheck | undefined {
  return history.state?.release === RELEASE ? history.state.check : undefined;
}

export function writeLastCheck(check: LastCheck | undefined): void {
  try {
    history.replaceState({ release: RELEASE, check }, '');
  } catch {
    // It is too large for the history, and the reader can check again.
  }
}
