// The last verdict and its help live in the tab's history, so Back and a reload show them again.

import type { ReplayPlace } from '../watch/replay-player.ts';
import type { HelpState } from './help.ts';
import type { CheckedDraft } from './report.ts';

export interface LastCheck {
  checked: CheckedDraft;
  help: HelpState;
  place?: ReplayPlace;
}

/** The address of this script changes with each release, as the shape of a verdict may. */
const RELEASE = import.meta.url;

export function readLastCheck(): LastCheck | undefined {
  return history.state?.release === RELEASE ? history.state.check : undefined;
}

/** If a replay is too large for the history it is left out, and is recorded again on request. */
export function writeLastCheck(check: LastCheck | undefined): void {
  if (write(check) || !check) return;
  const { fix, ownGrid } = check.help;
  if (!write({ checked: check.checked, help: { fix, ownGrid } })) write(undefined);
}

function write(check: LastCheck | undefined): boolean {
  try {
    history.replaceState({ ...history.state, release: RELEASE, check }, '');
    return true;
  } catch {
    return false;
  }
}
