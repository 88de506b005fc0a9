// Some edits mend one way of failing. How a version fails makes those likelier, or less likely.

import { answerOf, type TrialResult } from '../check/trial-result.ts';

interface Symptom {
  isShownBy(failure: TrialResult): boolean;
  /** What is added to the cost of its edits if every failure shows it, if some do, and if none does. */
  costs: [every: number, some: number, none: number];
}

const SYMPTOMS = {
  slow: { isShownBy: ({ outcome }) => outcome.kind === 'slow', costs: [-2, -1, 0] },
  crash: { isShownBy: ({ outcome }) => outcome.kind === 'error', costs: [-1.2, -0.7, 2] },
  'off-by-one': {
    isShownBy: (one) => Math.abs(Number(answerOf(one)) - Number(one.expected)) === 1,
    costs: [-1, 0, 0.5],
  },
  'one-cell': { isShownBy: ({ grid }) => grid.cells.length === 1, costs: [-2.2, -0.5, 4] },
  'false-path': { isShownBy: ({ expected }) => expected === -1, costs: [-1.2, 0, 2] },
} satisfies Record<string, Symptom>;

export type SymptomName = keyof typeof SYMPTOMS;

export function symptomCost(name: SymptomName | undefined, failures: TrialResult[]): number {
  if (!name) return 0;
  const { isShownBy, costs } = SYMPTOMS[name];
  const shown = failures.filter(isShownBy).length;
  return costs[shown === failures.length ? 0 : shown > 0 ? 1 : 2];
}
