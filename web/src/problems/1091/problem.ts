import { sizeText } from '../../engine/grid.ts';
import { leetCodeLink, type Problem, sideRefusal } from '../problem.ts';

export const binaryMatrix: Problem = {
  id: '1091',
  name: 'LeetCode 1091',
  title: 'Shortest Path in Binary Matrix',
  link: leetCodeLink('shortest-path-in-binary-matrix'),
  signature: { name: 'shortestPathBinaryMatrix', grid: { name: 'grid' }, returns: 'number' },
  otherNames: ['shortestPath'],
  answerWords: 'the length',
  cellNames: ['open', 'wall'],
  isSquare: true,
  textbookMoves: 8,
  refusal: ({ grid }) =>
    grid.rows === grid.cols
      ? sideRefusal(grid, 100)
      : `This grid is ${sizeText(grid)}, but LeetCode 1091 only gives squares. Use as many rows as columns.`,
};
