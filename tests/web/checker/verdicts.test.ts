import { expect, test } from 'vitest';
import { summaryOf } from '../../../web/src/checker/page/summary.ts';
import { solutions } from '../support/solutions.js';
import { expectedText } from './expected-text.ts';
import { verdictOn } from './support.ts';

test.each([...solutions('correct'), ...solutions('wrong')])(
  '$name gets its verdict, and no wrong name',
  async (solution) => {
    const verdict = await verdictOn(solution.code, solution);
    const { heading, text } = summaryOf(verdict, solution.language);
    expect(`${heading} ${text}`).toMatch(expectedText(solution));
    if (verdict.kind === 'failed') {
      expect(verdict.cause.mistakes ?? [verdict.cause.kind]).toEqual(solution.causes);
    }
  },
);
