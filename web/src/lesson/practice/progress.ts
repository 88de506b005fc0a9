import { versionedJson } from '../../common/storage/stored-item.ts';
import type { Action } from '../../practice/exercise.ts';

/** 'perfect' means solved with no wrong pick and no hint. */
export type Grade = 'solved' | 'perfect';

export interface Progress {
  /** How many grids have been used up. It seeds the next one. */
  deals: number;
  /** The keys are round ids. */
  grades: Record<string, Grade>;
}

/** A round that the reader has begun and not solved. */
export interface SavedRound {
  /** The number that seeds its grid. */
  deal: number;
  actions: Action[];
}

export const NO_PROGRESS: Progress = { deals: 0, grades: {} };

export const PROGRESS_FORMAT = versionedJson<Progress>(1, ({ deals, grades }) => {
  const known = Object.entries(Object(grades)).filter(
    (pair): pair is [string, Grade] => pair[1] === 'solved' || pair[1] === 'perfect',
  );
  return { deals: isCount(deals) ? deals : 0, grades: Object.fromEntries(known) };
});

export const ROUND_FORMAT = versionedJson<SavedRound>(1, ({ deal, actions }) =>
  isCount(deal) && Array.isArray(actions) && actions.every(isAction)
    ? { deal, actions }
    : undefined,
);

/** Keeps the better grade for each round, so that a worse try or another tab never lowers one. */
export function merged(a: Progress, b: Progress): Progress {
  const perfect = Object.entries(a.grades).filter(([, grade]) => grade === 'perfect');
  return {
    deals: Math.max(a.deals, b.deals),
    grades: { ...a.grades, ...b.grades, ...Object.fromEntries(perfect) },
  };
}

function isCount(value: unknown): value is number {
  return typeof value === 'number' && Number.isSafeInteger(value) && value >= 0;
}

function isAction(value: unknown): value is Action {
  return isCount(value) || value === -1 || value === 'hint' || value === 'retry';
}
