import type { LanguageId } from '../../judge/languages/index.ts';

/** For "Try an example": each gives the right answer on LeetCode's three examples, and is wrong. */
export const SAMPLES: Record<LanguageId, string> = {
  python: `class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        if grid[0][0] or grid[-1][-1]:
            return -1
        moves = [(-1, -1), (-1, 0), (-1, 1), (0, -1),
                 (0, 1), (1, -1), (1, 0), (1, 1)]
        queue = deque([(0, 0, 1)])
        grid[0][0] = 1
        while queue:
            row, col, length = queue.pop()
            if row == col == n - 1:
                return length
            for down, across in moves:
                r, c = row + down, col + across
                if 0 <= r < n and 0 <= c < n and not grid[r][c]:
                    grid[r][c] = 1
                    queue.append((r, c, length + 1))
        return -1
`,
  javascript: `var shortestPathBinaryMatrix = function (grid) {
  const last = grid.length - 1;
  if (grid[0][0] || grid[last][last]) return -1;
  const moves = [[-1, -1], [-1, 0], [-1, 1], [0, -1],
                 [0, 1], [1, 1], [1, 0], [1, 1]];
  const queue = [[0, 0, 1]];
  grid[0][0] = 1;
  for (const [row, col, length] of queue) {
    if (row === last && col === last) return length;
    for (const [down, across] of moves) {
      const r = row + down, c = col + across;
      if (grid[r]?.[c] === 0) {
        grid[r][c] = 1;
        queue.push([r, c, length + 1]);
      }
    }
  }
  return -1;
};
`,
};
