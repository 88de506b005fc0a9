// JavaScript, C++ and Java share one dialect, because they differ little except in declarations.

import { cellOf, type Dialect, type Lines, moveLines } from './dialect.ts';

/** `loop` is the header of the loop over the moves, and `declare` defines r and c inside it. */
function withBraces(equals: string, loop: string, declare: string): Omit<Dialect, 'solution'> {
  const isWall = (cell: string) => `${cell} ${equals} 1`;
  const eachMove = (body: Lines): Lines => [
    `for (${loop}) {`,
    [
      declare,
      'if (r < 0 || r >= rows || c < 0 || c >= cols) @outside',
      ['continue; @outside'],
      ...body,
    ],
    '}',
  ];
  return {
    indent: '  ',
    checkEnds: (ends, none = '-1') => [
      `if (${ends.map((end) => isWall(cellOf('grid', end))).join(' || ')}) @check`,
      [`return ${none}; @blocked`],
    ],
    eachMove,
    eachNeighbour: ({ rules }, body, wallNote) =>
      eachMove([
        `if (${isWall('grid[r][c]')}) continue;${wallNote ? ` // ${wallNote}` : ''} @wall`,
        rules === 'eightNoCut' &&
          `if (${isWall('grid[row][c]')} || ${isWall('grid[r][col]')}) @corner`,
        [rules === 'eightNoCut' && 'continue; @corner'],
        ...body,
      ]),
  };
}

export const javascript: Dialect = {
  ...withBraces('===', 'const [dr, dc] of MOVES', 'const r = row + dr, c = col + dc;'),
  solution: ({ rules, name }, body, { imports = [], parameters = 'grid' } = {}) => [
    ...imports,
    'const MOVES = [',
    moveLines(rules, '[]'),
    '];',
    '',
    `function ${name}(${parameters}) {`,
    ['const rows = grid.length, cols = grid[0].length;', ...body],
    '}',
  ],
};

export const cpp: Dialect = {
  ...withBraces('==', 'auto& [dr, dc] : MOVES', 'int r = row + dr, c = col + dc;'),
  solution: (
    { rules, name },
    body,
    { imports = [], returns = 'int', parameters = 'vector<vector<int>>& grid' } = {},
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
  ],
};

export const java: Dialect = {
  ...withBraces('==', 'int[] move : MOVES', 'int r = row + move[0], c = col + move[1];'),
  solution: (
    { rules, name },
    body,
    { imports = [], returns = 'int', parameters = 'int[][] grid' } = {},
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
  ],
};
