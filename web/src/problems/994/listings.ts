import type { Listings } from '../../listings/listing.ts';
import { at } from '../../listings/syntax.ts';

export const listings: Listings = (code) =>
  code.solution([
    ...at(
      'begin',
      ...code.queue(3),
      code.integer('fresh', '0'),
      ...code.eachCell([
        ...code.block(code.test('grid[row][col] == 2'), [code.push('row, col, 0')]),
        ...code.block(code.test('grid[row][col] == 1'), [
          code.statement(code.either('fresh += 1', 'fresh++')),
        ]),
      ]),
    ),
    code.integer('minutes', '0'),
    ...code.loop('row, col, dist', [
      ...at('pop last', code.statement('minutes = dist')),
      ...code.eachMove([
        ...at('wall visited', ...code.skipIf('grid[r][c] != 1', 'empty, or rotten')),
        ...at(
          'queued',
          code.statement('grid[r][c] = 2'),
          code.statement(code.either('fresh -= 1', 'fresh--')),
          code.push('r, c, dist + 1'),
        ),
      ]),
    ]),
    ...at(
      'exhausted',
      code.either('return -1 if fresh > 0 else minutes', 'return fresh > 0 ? -1 : minutes;'),
    ),
  ]);
