import type { Input } from '../input.ts';
import { closedEndRefusal, leetCodeLink, type Problem, sideRefusal } from '../problem.ts';

export const LONGEST_SIDE = 40;

export const obstaclesElimination: Problem = {
  id: '1293',
  name: 'LeetCode 1293',
  title: 'Shortest Path in a Grid with Obstacles Elimination',
  link: leetCodeLink('shortest-path-in-a-grid-with-obstacles-elimination'),
  section: 'obstacles-elimination',
  signature: {
    name: 'shortestPath',
    grid: { name: 'grid' },
    extra: { name: 'k', type: 'number' },
    returns: 'number',
  },
  answerWords: 'the number of moves',
  cellNames: ['open', 'obstacle'],
  refusal: (input) =>
    sideRefusal(input.grid, LONGEST_SIDE) ?? closedEndRefusal(input.grid) ?? budgetRefusal(input),
};

function budgetRefusal({ grid: { cells }, extra: k }: Input): string | undefined {
  if (typeof k !== 'number') return 'k is missing. Add it, as in k = 1.';
  if (Number.isInteger(k) && k >= 1 && k <= cells.length) return undefined;
  return `k is ${k}, but it must be a whole number from 1 to ${cells.length}, the number of cells.`;
}
