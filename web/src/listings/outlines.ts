// What each language puts around the body of a solution: the imports, the moves and the function.

import type { Rules } from '../engine/query.ts';
import type { Lines, Variant } from './syntax.ts';

export interface OutlineOptions {
  imports?: Lines;
  returns?: string;
  /** As the language declares them. The first must be called `grid`. */
  parameters?: string;
}

type Outline = (variant: Variant, body: Lines, options: OutlineOptions) => Lines;

/** The moves in the textbook's order, as lines of pairs between the given brackets. */
function moveLines(rules: Rules, [open, close]: string): string[] {
  const lines =
    rules === 'four'
      ? ['(1, 0), (-1, 0), (0, 1), (0, -1)']
      : ['(-1, -1), (-1, 0), (-1, 1), (0, -1),', '(0, 1), (1, -1), (1, 0), (1, 1)'];
  return lines.map((line) => line.replaceAll('(', open).replaceAll(')', close));
}

const python: Outline = (
  { rules, name },
  body,
  { imports = ['from collections import deque'], parameters = 'grid' },
) => [
  ...imports,
  '',
  'MOVES = [',
  moveLines(rules, '()'),
  ']',
  '',
  'class Solution:',
  [`def ${name}(self, ${parameters}):`, ['rows, cols = len(grid), len(grid[0])', ...body]],
];

const javascript: Outline = ({ rules, name }, body, { imports = [], parameters = 'grid' }) => [
  ...imports,
  'const MOVES = [',
  moveLines(rules, '[]'),
  '];',
  '',
  `function ${name}(${parameters}) {`,
  ['const rows = grid.length, cols = grid[0].length;', ...body],
  '}',
];

const cpp: Outline = (
  { rules, name },
  body,
  { imports = [], returns = 'int', parameters = 'vector<vector<int>>& grid' },
) => [
  ...imports,
  '#include <array>',
  '#include <queue>',
  '#include <vector>',
  'using namespace std;',
  '',
  'const int MOVES[][2] = {',
  moveLines(rules, '{}'),
  '};',
  '',
  'class Solution {',
  'public:',
  [
    `${returns} ${name}(${parameters}) {`,
    ['int rows = grid.size(), cols = grid[0].size();', ...body],
    '}',
  ],
  '};',
];

const java: Outline = (
  { rules, name },
  body,
  { imports = [], returns = 'int', parameters = 'int[][] grid' },
) => [
  'import java.util.*;',
  ...imports,
  '',
  'class Solution {',
  [
    'static final int[][] MOVES = {',
    moveLines(rules, '{}'),
    '};',
    '',
    `public ${returns} ${name}(${parameters}) {`,
    ['int rows = grid.length, cols = grid[0].length;', ...body],
    '}',
  ],
  '}',
];

export const OUTLINES = { python, javascript, cpp, java };
