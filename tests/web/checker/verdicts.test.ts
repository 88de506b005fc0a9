import { expect, test } from 'vitest';
import { summaryOf } from '../../../web/src/checker/page/summary.ts';
import { solutions } from '../support/solutions.js';
import { expectedText } from './expected-text.ts';
import { verdictOn } from './support.ts';

test.each([...solutions('correct'), ...solutions('wrong')])(
  '$name gets its verdict, and no wrong name',
  async (solution) => {
    const { heading, text } = summaryOf(
      await verdictOn(solution.code, solution),
      solution.language,
    );
    expect(`${heading} ${text}`).toMatch(expectedText(solution));
  },
);
