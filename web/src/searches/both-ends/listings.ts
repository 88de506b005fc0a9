import type { Listings } from '../../listings/listing.ts';
import { at, placeIn, type Syntax } from '../../listings/syntax.ts';

export const listings: Listings = (code) => {
  const { start, goal } = code.variant;
  const parts = partsOf(code);
  const [[startRow, startCol], [goalRow, goalCol]] = [start.split(', '), goal.split(', ')];
  const same = code.either(
    'start == goal',
    `${goalRow} == ${startRow} && ${goalCol} == ${startCol}`,
  );
  const has = (table: string) => code.either(`(r, c) in ${table}`, `${table}[r][c] > 0`);
  const place = code.either('[r, c]', '[r][c]');
  const expand = code.eachNeighbour([
    ...at('met', code.test(has('other'))),
    at('found', code.statement(`return dist + other${place}`)),
    ...at('visited', ...code.skipIf(has('own'))),
    ...at('queued', code.statement(`own${place} = dist + 1`), parts.push),
  ]);
  const ring = code.block(parts.ring, [...at('pop', ...parts.pop), ...expand], 'next');
  return code.solution([
    ...code.checkEnds(),
    code.either<string | false>(`start, goal = (${start}), (${goal})`, false),
    ...at('same', code.test(same), [code.either('return 1', 'return 1; // the start is the goal')]),
    ...at(
      'begin',
      ...parts.declare,
      code.either(
        'dists = [{start: 1}, {goal: 1}]',
        `${placeIn('dists[0]', start)} = ${placeIn('dists[1]', goal)} = 1;`,
      ),
    ),
    ...code.block(code.while(parts.loop), [...at('loop', ...parts.choose), ...ring], 'loop'),
    ...at('exhausted', code.statement('return -1')),
  ]);
};

/** How the language keeps two queues, and takes a ring from the shorter. */
function partsOf(code: Syntax) {
  const { start, goal } = code.variant;
  return code.pick({
    python: {
      declare: ['queues = [deque([start]), deque([goal])]'],
      loop: 'queues[0] and queues[1]',
      choose: [
        'side = 1 if len(queues[1]) < len(queues[0]) else 0',
        'own, other = dists[side], dists[1 - side]',
      ],
      ring: 'for _ in range(len(queues[side])):',
      pop: ['row, col = queues[side].popleft()', 'dist = own[row, col]'],
      push: 'queues[side].append((r, c))',
    },
    javascript: {
      declare: [
        `const queues = [[[${start}]], [[${goal}]]];`,
        'const zeros = () => grid.map((row) => row.map(() => 0));',
        'const dists = [zeros(), zeros()];',
      ],
      loop: 'queues[0].length > 0 && queues[1].length > 0',
      choose: [
        'const side = queues[1].length < queues[0].length ? 1 : 0;',
        'const own = dists[side], other = dists[1 - side];',
      ],
      ring: 'for (const [row, col] of queues[side].splice(0))',
      pop: ['const dist = own[row][col];'],
      push: 'queues[side].push([r, c]);',
    },
    cpp: {
      declare: [
        'queue<array<int, 2>> queues[2];',
        `queues[0].push({${start}});`,
        `queues[1].push({${goal}});`,
        'vector dists(2, vector(rows, vector<int>(cols)));',
      ],
      loop: '!queues[0].empty() && !queues[1].empty()',
      choose: [
        'int side = queues[1].size() < queues[0].size() ? 1 : 0;',
        'auto &own = dists[side], &other = dists[1 - side];',
      ],
      ring: 'for (int left = queues[side].size(); left > 0; left--)',
      pop: [
        'auto [row, col] = queues[side].front();',
        'queues[side].pop();',
        'int dist = own[row][col];',
      ],
      push: 'queues[side].push({r, c});',
    },
    java: {
      declare: [
        'List<Queue<int[]>> queues =',
        '    List.of(new ArrayDeque<>(), new ArrayDeque<>());',
        `queues.get(0).add(new int[] {${start}});`,
        `queues.get(1).add(new int[] {${goal}});`,
        'int[][][] dists = new int[2][rows][cols];',
      ],
      loop: '!queues.get(0).isEmpty() && !queues.get(1).isEmpty()',
      choose: [
        'int side = queues.get(1).size() < queues.get(0).size() ? 1 : 0;',
        'int[][] own = dists[side], other = dists[1 - side];',
      ],
      ring: 'for (int left = queues.get(side).size(); left > 0; left--)',
      pop: [
        'int[] cell = queues.get(side).remove();',
        'int row = cell[0], col = cell[1], dist = own[row][col];',
      ],
      push: 'queues.get(side).add(new int[] {r, c});',
    },
  });
}
