import type { TrialRules } from '../../engine/mistakes.ts';
import type { LanguageId } from '../languages/index.ts';
import type { MistakeName } from './catalogue.ts';

export interface Advice extends Record<LanguageId, string> {
  advice: string;
}

const EIGHT_DIRECTIONS = {
  python: `directions = [(-1, -1), (-1, 0), (-1, 1),
              ( 0, -1),          ( 0, 1),
              ( 1, -1), ( 1, 0), ( 1, 1)]`,
  javascript: `const directions = [
  [-1, -1], [-1, 0], [-1, 1],
  [ 0, -1],          [ 0, 1],
  [ 1, -1], [ 1, 0], [ 1, 1],
];`,
};

const FOUR_DIRECTIONS = {
  python: 'directions = [(1, 0), (-1, 0), (0, 1), (0, -1)]',
  javascript: 'const directions = [[1, 0], [-1, 0], [0, 1], [0, -1]];',
};

const BOTH_ENDS: Advice = {
  advice: 'Before you search, check that the start and the goal are both open.',
  python: 'if grid[0][0] == 1 or grid[-1][-1] == 1:\n    return -1',
  javascript: 'if (grid[0][0] === 1 || grid.at(-1).at(-1) === 1) return -1;',
};

const COUNT_CELLS: Advice = {
  advice: 'Start counting at 1, and return the goal’s distance without adding to it.',
  python: `queue = deque([(0, 0, 1)])
...
if (row, col) == goal:
    return distance`,
  javascript: `const queue = [[0, 0, 1]];
...
if (row === rows - 1 && col === cols - 1) return distance;`,
};

const BOTH_SIDES: Advice = {
  advice:
    'Count the rows and the columns separately. Check the first index against the rows, and the second against the columns.',
  python: `rows, cols = len(grid), len(grid[0])
goal = (rows - 1, cols - 1)
...
if 0 <= r < rows and 0 <= c < cols and grid[r][c] == 0:`,
  javascript: `const rows = grid.length, cols = grid[0].length;
...
if (r >= 0 && r < rows && c >= 0 && c < cols && grid[r][c] === 0) {`,
};

const NEIGHBOUR_TEST = {
  python: 'if 0 <= r < rows and 0 <= c < cols and grid[r][c] == 0:',
  javascript: 'if (r >= 0 && r < rows && c >= 0 && c < cols && grid[r][c] === 0) {',
};

export function adviceFor(mistake: MistakeName, rules: TrialRules): Advice {
  const directions = rules === 'eight' ? EIGHT_DIRECTIONS : FOUR_DIRECTIONS;
  const fixes: Record<MistakeName, Advice> = {
    'counts-moves': COUNT_CELLS,
    'one-too-many': COUNT_CELLS,
    'blocked-start': BOTH_ENDS,
    'blocked-goal': BOTH_ENDS,
    'one-cell': {
      advice:
        'Check both ends for walls first. Then check for the goal as each cell leaves the queue, so that the start is checked too.',
      python: `row, col, distance = queue.popleft()
if (row, col) == goal:
    return distance`,
      javascript: `const [row, col, distance] = queue[head++];
if (row === rows - 1 && col === cols - 1) return distance;`,
    },
    'no-path': {
      advice: 'Return -1 if the start or the goal is a wall, and again after the loop.',
      python: `${BOTH_ENDS.python}\nwhile queue:\n    ...\nreturn -1`,
      javascript: `${BOTH_ENDS.javascript}\nwhile (head < queue.length) { ... }\nreturn -1;`,
    },
    'four-directions': { advice: 'Add the four diagonals.', ...EIGHT_DIRECTIONS },
    diagonals: { advice: 'Keep only the four straight moves.', ...FOUR_DIRECTIONS },
    'direction-missing': { advice: 'Compare your list with this one.', ...directions },
    'forward-only': { advice: 'Use a queue, and try every direction.', ...directions },
    corners: { advice: 'Only check the cell that you land on.', ...NEIGHBOUR_TEST },
    stack: {
      advice: 'Take cells from the front of the queue, so that the oldest goes first.',
      python: 'row, col, distance = queue.popleft()  # not pop()',
      javascript: 'const [row, col, distance] = queue.shift(); // not pop()',
    },
    wraps: {
      advice: 'Check that both indices are at least 0, as well as inside the far edges.',
      ...NEIGHBOUR_TEST,
    },
    swapped: BOTH_SIDES,
    'assumes-square': BOTH_SIDES,
    manhattan: {
      advice:
        'Use the larger of the row gap and the column gap (Chebyshev distance), and queue a cell again whenever you find a shorter path to it.',
      python: 'estimate = max(rows - 1 - r, cols - 1 - c)',
      javascript: 'const estimate = Math.max(rows - 1 - r, cols - 1 - c);',
    },
    'marks-on-pop': {
      advice: 'Mark each cell as visited as soon as you queue it.',
      python: `if (r, c) not in visited:
    visited.add((r, c))
    queue.append((r, c, distance + 1))`,
      javascript: `if (!visited[r][c]) {
  visited[r][c] = true;
  queue.push([r, c, distance + 1]);
}`,
    },
  };
  return fixes[mistake];
}
