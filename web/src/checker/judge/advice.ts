import type { ProblemId } from '../../engine/mistakes.ts';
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
  advice: 'Test both ends before the search begins.',
  python: 'if grid[0][0] == 1 or grid[-1][-1] == 1:\n    return -1',
  javascript: 'if (grid[0][0] === 1 || grid.at(-1).at(-1) === 1) return -1;',
};

const COUNT_CELLS: Advice = {
  advice: 'Give the start the distance 1, and return the goal’s distance as it is.',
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
    'Measure both sides, and test the first index against rows and the second against columns.',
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

export function adviceFor(mistake: MistakeName, problem: ProblemId): Advice {
  const directions = problem === 'eight' ? EIGHT_DIRECTIONS : FOUR_DIRECTIONS;
  const fixes: Record<MistakeName, Advice> = {
    'counts-moves': COUNT_CELLS,
    'one-too-many': COUNT_CELLS,
    'blocked-start': BOTH_ENDS,
    'blocked-goal': BOTH_ENDS,
    'one-cell': {
      advice:
        'Test both ends first. Then test for the goal when a cell leaves the queue, so that the start is tested too.',
      python: `row, col, distance = queue.popleft()
if (row, col) == goal:
    return distance`,
      javascript: `const [row, col, distance] = queue[head++];
if (row === rows - 1 && col === cols - 1) return distance;`,
    },
    'no-path': {
      advice: 'Return -1 for a blocked end, and again after the loop.',
      python: `${BOTH_ENDS.python}\nwhile queue:\n    ...\nreturn -1`,
      javascript: `${BOTH_ENDS.javascript}\nwhile (head < queue.length) { ... }\nreturn -1;`,
    },
    'four-directions': { advice: 'Add the four diagonals.', ...EIGHT_DIRECTIONS },
    diagonals: { advice: 'Keep only the four straight moves.', ...FOUR_DIRECTIONS },
    'direction-missing': { advice: 'Compare your list with this one.', ...directions },
    'forward-only': { advice: 'Search with a queue, and in every direction.', ...directions },
    corners: { advice: 'Test the cell that the move lands on, and no other.', ...NEIGHBOUR_TEST },
    stack: {
      advice: 'Take cells from the front, so that the oldest goes first.',
      python: 'row, col, distance = queue.popleft()  # not pop()',
      javascript: 'const [row, col, distance] = queue.shift(); // not pop()',
    },
    wraps: { advice: 'Test the lower bounds as well as the upper ones.', ...NEIGHBOUR_TEST },
    swapped: BOTH_SIDES,
    'assumes-square': BOTH_SIDES,
    manhattan: {
      advice:
        'Guess the larger of the two gaps, and queue a cell again whenever you find a shorter way to it.',
      python: 'guess = max(rows - 1 - r, cols - 1 - c)',
      javascript: 'const guess = Math.max(rows - 1 - r, cols - 1 - c);',
    },
    'marks-on-pop': {
      advice: 'Mark a cell at the moment when it is queued.',
      python: `if (r, c) not in seen:
    seen.add((r, c))
    queue.append((r, c, distance + 1))`,
      javascript: `if (!seen[r][c]) {
  seen[r][c] = true;
  queue.push([r, c, distance + 1]);
}`,
    },
  };
  return fixes[mistake];
}
