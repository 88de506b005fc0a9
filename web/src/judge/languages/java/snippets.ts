import type { Snippets } from '../language.ts';

export const javaSnippets: Snippets = {
  eightMoves: `int[][] directions = {
    {-1, -1}, {-1, 0}, {-1, 1},
    { 0, -1},          { 0, 1},
    { 1, -1}, { 1, 0}, { 1, 1},
};`,
  fourMoves: 'int[][] directions = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};',
  testEnds: 'if (grid[0][0] == 1 || grid[rows - 1][cols - 1] == 1) return -1;',
  countCells: `queue.offer(new int[] {0, 0, 1});
...
if (row == rows - 1 && col == cols - 1) return distance;`,
  bothSides: `int rows = grid.length, cols = grid[0].length;
...
if (r >= 0 && r < rows && c >= 0 && c < cols && grid[r][c] == 0) {`,
  testNeighbour: 'if (r >= 0 && r < rows && c >= 0 && c < cols && grid[r][c] == 0) {',
  testGoalOnPop: `int[] cell = queue.poll();
if (cell[0] == rows - 1 && cell[1] == cols - 1) return cell[2];`,
  noPath: `while (!queue.isEmpty()) { ... }
return -1;`,
  takeOldest: 'int[] cell = queue.pollFirst(); // not pollLast()',
  chebyshev: 'int estimate = Math.max(rows - 1 - r, cols - 1 - c);',
  markOnPush: `if (!visited[r][c]) {
    visited[r][c] = true;
    queue.offer(new int[] {r, c, distance + 1});
}`,
};
