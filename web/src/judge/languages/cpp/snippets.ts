import type { Snippets } from '../language.ts';

export const cppSnippets: Snippets = {
  eightMoves: `int directions[8][2] = {
    {-1, -1}, {-1, 0}, {-1, 1},
    { 0, -1},          { 0, 1},
    { 1, -1}, { 1, 0}, { 1, 1},
};`,
  fourMoves: 'int directions[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};',
  testEnds: 'if (grid[0][0] == 1 || grid[rows - 1][cols - 1] == 1) return -1;',
  countCells: `q.push({0, 0, 1});
...
if (row == rows - 1 && col == cols - 1) return distance;`,
  bothSides: `int rows = grid.size(), cols = grid[0].size();
...
if (r >= 0 && r < rows && c >= 0 && c < cols && grid[r][c] == 0) {`,
  testNeighbour: 'if (r >= 0 && r < rows && c >= 0 && c < cols && grid[r][c] == 0) {',
  testGoalOnPop: `auto [row, col, distance] = q.front();
q.pop();
if (row == rows - 1 && col == cols - 1) return distance;`,
  noPath: `while (!q.empty()) { ... }
return -1;`,
  takeOldest: `auto cell = q.front(); // not back() or top()
q.pop();`,
  chebyshev: 'int estimate = max(rows - 1 - r, cols - 1 - c);',
  markOnPush: `if (!visited[r][c]) {
    visited[r][c] = true;
    q.push({r, c, distance + 1});
}`,
};
