import { cellOf, type Dialect, type Lines, moveLines } from './dialect.ts';

function eachMove(body: Lines): Lines {
  return [
    'for dr, dc in MOVES:',
    [
      'r, c = row + dr, col + dc',
      'if not (0 <= r < rows and 0 <= c < cols): @outside',
      ['continue @outside'],
      ...body,
    ],
  ];
}

export const python: Dialect = {
  indent: '    ',
  solution: (
    { rules, name },
    body,
    { imports = ['from collections import deque'], parameters = 'grid' } = {},
  ) => [
    ...imports,
    '',
    'MOVES = [',
    moveLines(rules, '()'),
    ']',
    '',
    'class Solution:',
    [`def ${name}(self, ${parameters}):`, ['rows, cols = len(grid), len(grid[0])', ...body]],
  ],
  checkEnds: (ends, none = '-1') => [
    `if ${ends.map((end) => cellOf('grid', end)).join(' or ')}: @check`,
    [`return ${none} @blocked`],
  ],
  eachMove,
  eachNeighbour: ({ rules }, body, wallNote) =>
    eachMove([
      `if grid[r][c] == 1:${wallNote ? `  # ${wallNote}` : ''} @wall`,
      ['continue @wall'],
      rules === 'eightNoCut' && 'if grid[row][c] or grid[r][col]: @corner',
      [rules === 'eightNoCut' && 'continue @corner'],
      ...body,
    ]),
};
