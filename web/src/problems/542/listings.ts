import type { Listings } from '../../listings/listing.ts';
import { at } from '../../listings/syntax.ts';

export const listings: Listings = (code) =>
  code.solution(
    [
      ...at(
        'begin',
        code.pick({
          python: 'answer = [[0] * cols for _ in range(rows)]',
          javascript: 'const answer = grid.map((row) => row.map(() => 0));',
          cpp: 'vector answer(rows, vector<int>(cols));',
          java: 'int[][] answer = new int[rows][cols];',
        }),
        ...code.queue(3),
        ...code.eachCell(code.block(code.test('grid[row][col] == 0'), [code.push('row, col, 0')])),
      ),
      ...code.loop(
        'row, col, dist',
        code.eachMove([
          ...at('visited', code.test('grid[r][c] == 0 || answer[r][c] > 0'), [
            code.statement('continue'),
          ]),
          ...at('queued', code.statement('answer[r][c] = dist + 1'), code.push('r, c, dist + 1')),
        ]),
      ),
      ...at('exhausted', code.statement('return answer')),
    ],
    { cpp: { returns: 'vector<vector<int>>' }, java: { returns: 'int[][]' } },
  );
