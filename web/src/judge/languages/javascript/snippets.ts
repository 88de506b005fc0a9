import type { Snippets } from '../language.ts';

export const javascriptSnippets: Snippets = {
  eightMoves: `const directions = [
  [-1, -1], [-1, 0], [-1, 1],
  [ 0, -1],          [ 0, 1],
  [ 1, -1], [ 1, 0], [ 1, 1],
];`,
  fourMoves: 'const directions = [[1, 0], [-1, 0], [0, 1], [0, -1]];',
  testEnds: 'if (grid[0][0] === 1 || grid.at(-1).at(-1) === 1) return -1;',
  countCells: `const queue = [[0, 0, 1]];
...
if (row === rows - 1 && col === cols - 1) return distance;`,
  bothSides: `const rows = grid.length, cols = grid[0].length;
...
if (r >= 0 && r < rows && c >= 0 && c < cols && grid[r][c] === 0) {`,
  testNeighbour: 'if (r >= 0 && r < rows && c >= 0 && c < cols && grid[r][c] === 0) {',
  testGoalOnPop: `const [row, col, distance] = queue[head++];
if (row === rows - 1 && col === cols - 1) return distance;`,
  noPath: `while (head < queue.length) { ... }
return -1;`,
  takeOldest: 'const [row, col, distance] = queue.shift(); // not pop()',
  chebyshev: 'const estimate = Math.max(rows - 1 - r, cols - 1 - c);',
  markOnPush: `if (!visited[r][c]) {
  visited[r][c] = true;
  queue.push([r, c, distance + 1]);
}`,
};
