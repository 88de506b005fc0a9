import { areaRefusal, leetCodeLink, type Problem } from '../problem.ts';

export const MOST_CELLS = 10_000;

export const zeroOneMatrix: Problem = {
  id: '542',
  name: 'LeetCode 542',
  title: '01 Matrix',
  link: leetCodeLink('01-matrix'),
  section: '01-matrix',
  signature: { name: 'updateMatrix', grid: { name: 'mat' }, returns: 'table' },
  answerWords: 'the table of distances',
  cellNames: ['0', '1'],
  refusal: ({ grid }) =>
    grid.cells.includes(0)
      ? areaRefusal(grid, MOST_CELLS)
      : 'This matrix has no 0, so no cell has a distance. The problem always has at least one.',
};
