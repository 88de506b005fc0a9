import { areaRefusal, closedEndRefusal, leetCodeLink, type Problem } from '../problem.ts';

export const MOST_CELLS = 100_000;

export const obstacleRemoval: Problem = {
  id: '2290',
  name: 'LeetCode 2290',
  title: 'Minimum Obstacle Removal to Reach Corner',
  link: leetCodeLink('minimum-obstacle-removal-to-reach-corner'),
  section: 'obstacle-removal',
  signature: { name: 'minimumObstacles', grid: { name: 'grid' }, returns: 'number' },
  answerWords: 'the number of obstacles',
  cellNames: ['open', 'obstacle'],
  refusal: ({ grid }) =>
    grid.cells.length < 2
      ? 'This grid has one cell, but the problem always has at least two.'
      : (areaRefusal(grid, MOST_CELLS) ?? closedEndRefusal(grid)),
};
