import { expect, test } from 'vitest';
import { problemOf } from '../../../web/src/judge/run/identify.ts';
import { findProblem } from '../../../web/src/problems/index.ts';
import { runnerFor, submissionOf } from '../checker/support.ts';

const runner = await runnerFor('javascript');

test.each([
  ['function orangesRotting(grid) {}', '1091', '994'],
  ['function update_matrix(mat) {}', '994', '542'],
  ['var nearestExit = (maze, entrance) => 1', 'four', '1926'],
  ['function shortestPath(grid, k) {}', '1091', '1293'],
  [
    'function minimumObstacles(grid) { return shortestPath(grid) } function shortestPath(grid) {}',
    '1091',
    '2290',
  ],
  ['function shortestPathBinaryMatrix(grid) {}', '2290', '1091'],
  ['function shortestPathBinaryMatrix(grid) {}', 'four', 'four'],
  ['function shortestPath(grid) {}', '1091', '1091'],
  ['function shortestPath(grid) {}', 'four', 'four'],
  ['function shortestPath(grid) {}', '1293', '1091'],
  ['function shortestPath(grid, start = [0, 0]) {}', '1091', '1091'],
  ['function shortestPath(grid, goal) {}', 'four', 'four'],
  [
    'function solve(grid) { return shortestPath(grid, 0) } function shortestPath(grid, k) {}',
    '1091',
    '1091',
  ],
  ['function orangesRotting(grid) {} function main(args) { orangesRotting([[2]]) }', '1091', '994'],
  ['function solve(grid) {}', '994', '994'],
  ['not code at all', '542', '542'],
])('%s, with %s chosen, is taken for %s', async (code, chosen, taken) => {
  expect(problemOf(await runner.definitions(code), findProblem(chosen)).id).toBe(taken);
});

test.each([
  ['function numIslands(grid) { return 1 }', '1091', 'function of LeetCode 200, which we cannot'],
  ['function orangesRotting(grid) { return 1 }', '1091', 'function of LeetCode 994, but'],
  ['function nearestExit(maze, entrance) { return 1 }', '994', 'function of LeetCode 1926, but'],
  ['function solve(grid) { return 1 }', '1293', 'cannot be given the grid and k'],
])('%s is not judged as %s', async (code, id, cause) => {
  expect(await runner.load(submissionOf(code, id))).toMatchObject({
    kind: 'error',
    fault: { message: expect.stringContaining(cause), line: 1 },
  });
});
