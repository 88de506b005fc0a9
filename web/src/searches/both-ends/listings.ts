import { cellOf, type Dialect, type Lines, type Variant } from '../../listings/dialect.ts';
import type { Listings } from '../../listings/listing.ts';

export const listings: Listings = {
  python: (variant, dialect) =>
    dialect.solution(variant, [
      ...dialect.checkEnds([variant.start, variant.goal]),
      `start, goal = (${variant.start.join(', ')}), (${variant.goal.join(', ')})`,
      'if start == goal: @same',
      ['return 1 @same'],
      'queues = [deque([start]), deque([goal])] @begin',
      'dists = [{start: 1}, {goal: 1}] @begin',
      'while queues[0] and queues[1]: @loop',
      [
        'side = 1 if len(queues[1]) < len(queues[0]) else 0 @loop',
        'own, other = dists[side], dists[1 - side] @loop',
        'for _ in range(len(queues[side])): @next',
        [
          'row, col = queues[side].popleft() @pop',
          'dist = own[row, col] @pop',
          ...dialect.eachNeighbour(variant, [
            'if (r, c) in other: @met',
            ['return dist + other[r, c] @found'],
            'if (r, c) in own: @visited',
            ['continue @visited'],
            'own[r, c] = dist + 1 @queued',
            'queues[side].append((r, c)) @queued',
          ]),
        ],
      ],
      'return -1 @exhausted',
    ]),

  javascript: (variant, dialect) =>
    withBraces(variant, dialect, {
      equals: '===',
      declare: [
        `const queues = [[[${variant.start.join(', ')}]], [[${variant.goal.join(', ')}]]];`,
        'const zeros = () => grid.map((row) => row.map(() => 0));',
        'const dists = [zeros(), zeros()];',
      ],
      loop: 'queues[0].length > 0 && queues[1].length > 0',
      choose: [
        'const side = queues[1].length < queues[0].length ? 1 : 0;',
        'const own = dists[side], other = dists[1 - side];',
      ],
      ring: 'const [row, col] of queues[side].splice(0)',
      pop: ['const dist = own[row][col];'],
      push: 'queues[side].push([r, c]);',
    }),

  cpp: (variant, dialect) =>
    withBraces(variant, dialect, {
      equals: '==',
      declare: [
        'queue<array<int, 2>> queues[2];',
        `queues[0].push({${variant.start.join(', ')}});`,
        `queues[1].push({${variant.goal.join(', ')}});`,
        'vector dists(2, vector(rows, vector<int>(cols)));',
      ],
      loop: '!queues[0].empty() && !queues[1].empty()',
      choose: [
        'int side = queues[1].size() < queues[0].size() ? 1 : 0;',
        'auto &own = dists[side], &other = dists[1 - side];',
      ],
      ring: 'int left = queues[side].size(); left > 0; left--',
      pop: [
        'auto [row, col] = queues[side].front();',
        'queues[side].pop();',
        'int dist = own[row][col];',
      ],
      push: 'queues[side].push({r, c});',
    }),

  java: (variant, dialect) =>
    withBraces(variant, dialect, {
      equals: '==',
      declare: [
        'List<Queue<int[]>> queues =',
        '    List.of(new ArrayDeque<>(), new ArrayDeque<>());',
        `queues.get(0).add(new int[] {${variant.start.join(', ')}});`,
        `queues.get(1).add(new int[] {${variant.goal.join(', ')}});`,
        'int[][][] dists = new int[2][rows][cols];',
      ],
      loop: '!queues.get(0).isEmpty() && !queues.get(1).isEmpty()',
      choose: [
        'int side = queues.get(1).size() < queues.get(0).size() ? 1 : 0;',
        'int[][] own = dists[side], other = dists[1 - side];',
      ],
      ring: 'int left = queues.get(side).size(); left > 0; left--',
      pop: [
        'int[] cell = queues.get(side).remove();',
        'int row = cell[0], col = cell[1], dist = own[row][col];',
      ],
      push: 'queues.get(side).add(new int[] {r, c});',
    }),
};

type BothEndsParts = Record<'equals' | 'loop' | 'ring' | 'push', string> &
  Record<'declare' | 'choose' | 'pop', string[]>;

function withBraces(variant: Variant, dialect: Dialect, parts: BothEndsParts): Lines {
  const { start, goal } = variant;
  return dialect.solution(variant, [
    ...dialect.checkEnds([start, goal]),
    `if (${goal[0]} ${parts.equals} ${start[0]} && ${goal[1]} ${parts.equals} ${start[1]}) @same`,
    ['return 1; // the start is the goal @same'],
    ...parts.declare.map((line) => `${line} @begin`),
    `${cellOf('dists[0]', start)} = ${cellOf('dists[1]', goal)} = 1; @begin`,
    `while (${parts.loop}) { @loop`,
    [
      ...parts.choose.map((line) => `${line} @loop`),
      `for (${parts.ring}) { @next`,
      [
        ...parts.pop.map((line) => `${line} @pop`),
        ...dialect.eachNeighbour(variant, [
          'if (other[r][c] > 0) @met',
          ['return dist + other[r][c]; @found'],
          'if (own[r][c] > 0) continue; @visited',
          'own[r][c] = dist + 1; @queued',
          `${parts.push} @queued`,
        ]),
      ],
      '}',
    ],
    '}',
    'return -1; @exhausted',
  ]);
}
