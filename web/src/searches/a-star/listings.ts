import { cellOf, type Dialect, type Lines, type Variant } from '../../listings/dialect.ts';
import type { Listings } from '../../listings/listing.ts';

const ENTRY = 'An entry is (g + h, h, row, col, g).';

/** The heuristic at a cell. `math` is what the language puts before `abs` and `max`. */
function estimate({ rules, goal }: Variant, math: string): string {
  const [down, across] = [`${math}abs(${goal[0]} - r)`, `${math}abs(${goal[1]} - c)`];
  return rules === 'four' ? `${down} + ${across}` : `${math}max(${down}, ${across})`;
}

function heuristicName({ rules }: Variant): string {
  return rules === 'four' ? 'Manhattan distance' : 'Chebyshev distance';
}

export const listings: Listings = {
  python: (variant, dialect) => {
    const start = variant.start.join(', ');
    const body = [
      ...dialect.checkEnds([variant.start, variant.goal]),
      `def estimate(r, c):  # ${heuristicName(variant)}`,
      [`return ${estimate(variant, '')}`],
      `# ${ENTRY}`,
      `h = estimate(${start}) @begin`,
      `heap = [(1 + h, h, ${start}, 1)] @begin`,
      `best = {(${start}): 1} @begin`,
      'while heap: @loop',
      [
        '_, _, row, col, dist = heappop(heap) @pop',
        'if dist > best[row, col]: @stale',
        ['continue @stale'],
        `if (row, col) == (${variant.goal.join(', ')}): @test`,
        ['return dist @found'],
        ...dialect.eachNeighbour(variant, [
          'if best.get((r, c), inf) <= dist + 1: @visited',
          ['continue @visited'],
          'g, h = dist + 1, estimate(r, c) @queued',
          'best[r, c] = g @queued',
          'heappush(heap, (g + h, h, r, c, g)) @queued',
        ]),
      ],
      'return -1 @exhausted',
    ];
    const imports = ['from heapq import heappop, heappush', 'from math import inf'];
    return dialect.solution(variant, body, { imports });
  },

  javascript: (variant, dialect) =>
    withBraces(variant, dialect, {
      imports: [
        '// LeetCode provides PriorityQueue. Elsewhere, import it',
        '// from @datastructures-js/priority-queue.',
      ],
      declare: [
        'const best = grid.map((row) => row.map(() => Infinity));',
        'const heap = new PriorityQueue((a, b) =>',
        ['a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3]);'],
      ],
      estimate: ['const estimate = (r, c) =>', [`${estimate(variant, 'Math.')};`]],
      number: 'const',
      push: (entry) => `heap.enqueue([${entry}]);`,
      loop: '!heap.isEmpty()',
      pop: ['const [, , row, col, dist] = heap.dequeue();'],
      equals: '===',
    }),

  cpp: (variant, dialect) =>
    withBraces(variant, dialect, {
      imports: ['#include <algorithm>', '#include <climits>', '#include <cstdlib>'],
      declare: [
        'vector best(rows, vector(cols, INT_MAX));',
        'using Entry = array<int, 5>;',
        'priority_queue<Entry, vector<Entry>, greater<>> heap;',
      ],
      estimate: ['auto estimate = [&](int r, int c) {', [`return ${estimate(variant, '')};`], '};'],
      push: (entry) => `heap.push({${entry}});`,
      loop: '!heap.empty()',
      pop: ['auto [sum, left, row, col, dist] = heap.top();', 'heap.pop();'],
      equals: '==',
    }),

  java: (variant, dialect) =>
    withBraces(variant, dialect, {
      declare: [
        'int[][] best = new int[rows][cols];',
        'for (int[] row : best) Arrays.fill(row, Integer.MAX_VALUE);',
        'Queue<int[]> heap = new PriorityQueue<int[]>(Arrays::compare);',
      ],
      imports: ['import java.util.function.IntBinaryOperator;'],
      estimate: ['IntBinaryOperator estimate = (r, c) ->', [`${estimate(variant, 'Math.')};`]],
      call: 'estimate.applyAsInt',
      push: (entry) => `heap.add(new int[] {${entry}});`,
      loop: '!heap.isEmpty()',
      pop: ['int[] entry = heap.remove();', 'int row = entry[2], col = entry[3], dist = entry[4];'],
      equals: '==',
    }),
};

interface AStarParts {
  imports: Lines;
  /** The lines that declare `best` and `heap`. */
  declare: Lines;
  /** The lines that define the heuristic. `call` is how to call it. */
  estimate: Lines;
  call?: string;
  /** The keyword that declares a number. */
  number?: string;
  push(entry: string): string;
  loop: string;
  pop: string[];
  equals: string;
}

function withBraces(variant: Variant, dialect: Dialect, parts: AStarParts): Lines {
  const { start, goal } = variant;
  const { imports, equals, push, call = 'estimate', number = 'int' } = parts;
  const body = [
    ...dialect.checkEnds([start, goal]),
    `// ${heuristicName(variant)}`,
    ...parts.estimate,
    `// ${ENTRY}`,
    ...parts.declare,
    `${number} first = ${call}(${start.join(', ')}); @begin`,
    `${push(`1 + first, first, ${start.join(', ')}, 1`)} @begin`,
    `${cellOf('best', start)} = 1; @begin`,
    `while (${parts.loop}) { @loop`,
    [
      ...parts.pop.map((line) => `${line} @pop`),
      'if (dist > best[row][col]) continue; @stale',
      `if (row ${equals} ${goal[0]} && col ${equals} ${goal[1]}) @test`,
      ['return dist; @found'],
      ...dialect.eachNeighbour(variant, [
        'if (best[r][c] <= dist + 1) continue; @visited',
        `${number} g = dist + 1, h = ${call}(r, c); @queued`,
        'best[r][c] = g; @queued',
        `${push('g + h, h, r, c, g')} @queued`,
      ]),
    ],
    '}',
    'return -1; @exhausted',
  ];
  return dialect.solution(variant, body, { imports });
}
