import type { Listings } from '../../listings/listing.ts';
import { at } from '../../listings/syntax.ts';

export const listings: Listings = (code) => {
  const deque = code.pick({
    python: ['queue = deque([(0, 0, 0)])'],
    javascript: [
      '// A deque: an array that is filled from its middle.',
      'const queue = new Array(2 * rows * cols);',
      'let front = rows * cols, back = front;',
      'queue[back++] = [0, 0, 0];',
    ],
    cpp: ['deque<array<int, 3>> q;', 'q.push_back({0, 0, 0});'],
    java: ['Deque<int[]> queue = new ArrayDeque<>();', 'queue.add(new int[] {0, 0, 0});'],
  });
  const [toFront, toBack] = code.pick({
    python: ['queue.appendleft((r, c, dist))', code.push('r, c, dist + 1')],
    javascript: ['queue[--front] = [r, c, dist];', 'queue[back++] = [r, c, dist + 1];'],
    cpp: ['q.push_front({r, c, dist});', 'q.push_back({r, c, dist + 1});'],
    java: ['queue.addFirst(new int[] {r, c, dist});', 'queue.addLast(new int[] {r, c, dist + 1});'],
  });
  const body = [
    ...code.returnAtGoal(),
    ...code.eachMove([
      ...code.visit('r, c', 'queued queuedFree'),
      ...at('queuedFree', code.test('grid[r][c] == 0'), [toFront]),
      ...at('queued', code.either('else:', 'else'), [toBack]),
    ]),
  ];
  return code.solution(
    [
      ...at('begin', ...deque, ...code.visited('0, 0')),
      ...code.loop('row, col, dist', body, { javascript: 'back', cpp: 'pop_front' }),
      code.statement('return -1', 'never reached'),
    ],
    { cpp: { imports: ['#include <deque>'] } },
  );
};
