import type { Listings } from '../../listings/listing.ts';
import { at } from '../../listings/syntax.ts';

const ENTRANCE = 'entrance[0], entrance[1]';

export const listings: Listings = (code) => {
  const onBorder = (type: string) => [
    `${type} onBorder = row == 0 || row == rows - 1 ||`,
    [['col == 0 || col == cols - 1;']],
  ];
  const border = code.pick({
    python: ['on_border = (row in (0, rows - 1) or', '             col in (0, cols - 1))'],
    javascript: [
      'const onBorder = row === 0 || row === rows - 1 ||',
      [['col === 0 || col === cols - 1;']],
    ],
    cpp: onBorder('bool'),
    java: onBorder('boolean'),
  });
  return code.solution(
    [
      ...at('begin', ...code.queue(3, `${ENTRANCE}, 0`), ...code.visited(ENTRANCE)),
      ...code.loop('row, col, dist', [
        ...at('test', ...border, code.test(`${code.either('on_border', 'onBorder')} && dist > 0`)),
        at('found', code.statement('return dist')),
        ...code.eachMove([
          ...at('wall', ...code.skipIf("grid[r][c] == '+'")),
          ...code.visit('r, c'),
          ...at('queued', code.push('r, c, dist + 1')),
        ]),
      ]),
      ...at('exhausted', code.statement('return -1')),
    ],
    {
      python: { parameters: 'grid, entrance' },
      javascript: { parameters: 'grid, entrance' },
      cpp: { parameters: 'vector<vector<char>>& grid, vector<int>& entrance' },
      java: { parameters: 'char[][] grid, int[] entrance' },
    },
  );
};
