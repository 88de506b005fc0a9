import { leetCodeLink, type Problem, sideRefusal } from '../problem.ts';

export const [EMPTY, FRESH, ROTTEN] = [0, 1, 2];
export const LONGEST_SIDE = 10;

export const rottingOranges: Problem = {
  id: '994',
  name: 'LeetCode 994',
  title: 'Rotting Oranges',
  link: leetCodeLink('rotting-oranges'),
  section: 'rotting-oranges',
  signature: { name: 'orangesRotting', grid: { name: 'grid' }, returns: 'number' },
  answerWords: 'the number of minutes',
  cellNames: ['empty', 'fresh', 'rotten'],
  refusal: ({ grid }) => sideRefusal(grid, LONGEST_SIDE),
};
