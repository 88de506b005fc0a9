import type { Listings } from '../../listings/listing.ts';
import { at } from '../../listings/syntax.ts';

const VISITED = {
  javascript: 'const visited = grid.map((row) => row.map(() => []));',
  cpp: 'vector visited(rows, vector(cols, vector<bool>(k + 1)));',
  java: 'boolean[][][] visited = new boolean[rows][cols][k + 1];',
};

export const listings: Listings = (code) =>
  code.solution(
    [
      ...at('begin', ...code.queue(4, '0, 0, k, 0'), ...code.visited('0, 0, k', VISITED)),
      ...code.loop('row, col, left, dist', [
        ...code.returnAtGoal(),
        ...code.eachMove([
          ...at(
            'wall',
            code.integer('rest', 'left - grid[r][c]', 'const'),
            ...code.skipIf('rest < 0'),
          ),
          ...code.visit('r, c, rest'),
          ...at('queued', code.push('r, c, rest, dist + 1')),
        ]),
      ]),
      ...at('exhausted', code.statement('return -1')),
    ],
    {
      python: { parameters: 'grid, k' },
      javascript: { parameters: 'grid, k' },
      cpp: { parameters: 'vector<vector<int>>& grid, int k' },
      java: { parameters: 'int[][] grid, int k' },
    },
  );
