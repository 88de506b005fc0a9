import type { Cell } from '../../engine/types.ts';
import type { Answer } from '../../problems/input.ts';
import type { TrialResult } from './trial-result.ts';

export interface Difference {
  cell: Cell;
  given: Answer;
  right: number;
}

/** The cells at which a table of answers is wrong. Undefined unless a table of the right shape was returned. */
export function differences({ expected, outcome }: TrialResult): Difference[] | undefined {
  if (typeof expected === 'number' || outcome.kind !== 'answer' || !outcome.rows) return undefined;
  const { rows } = outcome;
  const table: number[][] = JSON.parse(expected);
  const lengthsOf = (some: Answer[][]) => some.map(({ length }) => length).join();
  if (lengthsOf(rows) !== lengthsOf(table)) return undefined;
  return table
    .flatMap((values, row) =>
      values.map((right, col): Difference => ({ cell: [row, col], given: rows[row][col], right })),
    )
    .filter(({ given, right }) => given !== right);
}
