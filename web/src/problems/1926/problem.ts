import { cellText, contains, isWall, sizeText } from '../../engine/grid.ts';
import type { Input } from '../input.ts';
import { leetCodeLink, type Problem, sideRefusal } from '../problem.ts';

export const LONGEST_SIDE = 100;

export const nearestExit: Problem = {
  id: '1926',
  name: 'LeetCode 1926',
  title: 'Nearest Exit from Entrance in Maze',
  link: leetCodeLink('nearest-exit-from-entrance-in-maze'),
  section: 'nearest-exit',
  signature: {
    name: 'nearestExit',
    grid: { name: 'maze', symbols: '.+' },
    extra: { name: 'entrance', type: 'cell' },
    returns: 'number',
  },
  answerWords: 'the number of moves',
  cellNames: ['open', 'wall'],
  refusal: (input) => sideRefusal(input.grid, LONGEST_SIDE) ?? entranceRefusal(input),
};

function entranceRefusal({ grid, extra }: Input): string | undefined {
  if (!Array.isArray(extra)) return 'The entrance is missing. Add it, as in entrance = [1,2].';
  const entrance = `The entrance ${cellText(extra)}`;
  if (!contains(grid, extra)) return `${entrance} is outside this ${sizeText(grid)} maze.`;
  return isWall(grid, extra) ? `${entrance} is on a wall. It must be an open cell.` : undefined;
}
