// A search for a fix through a real compiler. The test files that have one warm already run it.

import { expect, test, vi } from 'vitest';
import { findFix } from '../../../../web/src/judge/fix/search.ts';
import { submissionOf, trialSetOf } from '../support.ts';
import { slip } from './slips.ts';

const SWEEP = `
    for (int r = 0; r < m; r++)
      for (int c = 0; c < n; c++)
        if (mat[r][c] == 1) {
          mat[r][c] = m + n;
          if (r > 0) mat[r][c] = MIN(mat[r][c], mat[r - 1][c] + 1);
          if (c > 0) mat[r][c] = MIN(mat[r][c], mat[r][c - 1] + 1);
        }
    for (int r = m - 1; r >= 0; r--)
      for (int c = n - 1; c >= 0; c--) {
        if (r < m - 1) mat[r][c] = MIN(mat[r][c], mat[r + 1][c] + 1);
        if (c < «m¦n» - 1) mat[r][c] = MIN(mat[r][c], mat[r][c + 1] + 1);
      }
    return mat;`;

const SOLUTIONS = {
  cpp: `class Solution { public:
  vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
    int m = mat.size(), n = mat[0].size();${SWEEP.replaceAll('MIN', 'min')}
  }
};`,
  java: `class Solution {
  public int[][] updateMatrix(int[][] mat) {
    int m = mat.length, n = mat[0].length;${SWEEP.replaceAll('MIN', 'Math.min')}
  }
}`,
};

export function testFix(language, runner) {
  test('a fix is proven from one batch of edits', async () => {
    const { wrong, right } = slip(SOLUTIONS[language]);
    const precompile = vi.spyOn(runner, 'precompile');
    const { fix } = await findFix({
      runner,
      language,
      problem: await trialSetOf('542'),
      submission: submissionOf(wrong, '542'),
      budget: Infinity,
    });
    expect(fix).toMatchObject({ code: right, sentence: 'On line 14, change `m - 1` to `n - 1`.' });
    expect(precompile.mock.calls).toEqual([[expect.arrayContaining([right])]]);
    precompile.mockRestore();
  });
}
