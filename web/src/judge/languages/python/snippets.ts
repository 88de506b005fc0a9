import type { Snippets } from '../language.ts';

export const pythonSnippets: Snippets = {
  eightMoves: `directions = [(-1, -1), (-1, 0), (-1, 1),
              ( 0, -1),          ( 0, 1),
              ( 1, -1), ( 1, 0), ( 1, 1)]`,
  fourMoves: 'directions = [(1, 0), (-1, 0), (0, 1), (0, -1)]',
  testEnds: `if grid[0][0] == 1 or grid[-1][-1] == 1:
    return -1`,
  countCells: `queue = deque([(0, 0, 1)])
...
if (row, col) == goal:
    return distance`,
  bothSides: `rows, cols = len(grid), len(grid[0])
goal = (rows - 1, cols - 1)
...
if 0 <= r < rows and 0 <= c < cols and grid[r][c] == 0:`,
  testNeighbour: 'if 0 <= r < rows and 0 <= c < cols and grid[r][c] == 0:',
  testGoalOnPop: `row, col, distance = queue.popleft()
if (row, col) == goal:
    return distance`,
  noPath: `while queue:
    ...
return -1`,
  takeOldest: 'row, col, distance = queue.popleft()  # not pop()',
  chebyshev: 'estimate = max(rows - 1 - r, cols - 1 - c)',
  markOnPush: `if (r, c) not in visited:
    visited.add((r, c))
    queue.append((r, c, distance + 1))`,
};
