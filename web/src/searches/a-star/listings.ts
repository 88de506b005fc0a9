import type { Listings } from '../../listings/listing.ts';
import { at, type Lines, placeIn, type Syntax } from '../../listings/syntax.ts';

const ENTRY = 'An entry is (g + h, h, row, col, g).';

const IMPORTS = {
  python: { imports: ['from heapq import heappop, heappush', 'from math import inf'] },
  javascript: {
    imports: [
      '// LeetCode provides PriorityQueue. Elsewhere, import it',
      '// from @datastructures-js/priority-queue.',
    ],
  },
  cpp: { imports: ['#include <algorithm>', '#include <climits>', '#include <cstdlib>'] },
  java: { imports: ['import java.util.function.IntBinaryOperator;'] },
};

export const listings: Listings = (code) => {
  const { rules, start } = code.variant;
  const { estimate, call = 'estimate', declare, push, loop, pop } = partsOf(code);
  const best = (cell: string) => code.either(`best[${cell}]`, placeIn('best', cell));
  const begin = code.either(
    [`h = estimate(${start})`, `heap = [(1 + h, h, ${start}, 1)]`, `best = {(${start}): 1}`],
    [
      code.integer('first', `${call}(${start})`, 'const'),
      push(`1 + first, first, ${start}, 1`),
      `${best(start)} = 1;`,
    ],
  );
  const known = code.either('best.get((r, c), inf)', 'best[r][c]');
  const costs = code.either(
    'g, h = dist + 1, estimate(r, c)',
    code.integer('g', `dist + 1, h = ${call}(r, c)`, 'const'),
  );
  const turn = [
    ...at('pop', ...pop),
    ...at('stale', ...code.skipIf(`dist > ${best('row, col')}`)),
    ...code.returnAtGoal(),
    ...code.eachNeighbour([
      ...at('visited', ...code.skipIf(`${known} <= dist + 1`)),
      ...at('queued', costs, code.statement(`${best('r, c')} = g`), push('g + h, h, r, c, g')),
    ]),
  ];
  const name = rules === 'four' ? 'Manhattan distance' : 'Chebyshev distance';
  const body = [
    ...code.checkEnds(),
    code.either(`def estimate(r, c):  # ${name}`, `// ${name}`),
    ...estimate,
    code.either(`# ${ENTRY}`, `// ${ENTRY}`),
    ...declare,
    ...at('begin', ...begin),
    ...code.block(code.while(loop), turn, 'loop'),
    ...at('exhausted', code.statement('return -1')),
  ];
  return code.solution(body, IMPORTS);
};

interface AStarParts {
  /** The lines that define the heuristic. `call` is how to call it. */
  estimate: Lines;
  call?: string;
  /** The lines that declare `best` and `heap`. */
  declare: Lines;
  push(entry: string): string;
  loop: string;
  pop: string[];
}

function partsOf(code: Syntax): AStarParts {
  return code.pick<AStarParts>({
    python: {
      estimate: [[`return ${heuristic(code, '')}`]],
      declare: [],
      push: (entry) => `heappush(heap, (${entry}))`,
      loop: 'heap',
      pop: ['_, _, row, col, dist = heappop(heap)'],
    },
    javascript: {
      estimate: ['const estimate = (r, c) =>', [`${heuristic(code, 'Math.')};`]],
      declare: [
        'const best = grid.map((row) => row.map(() => Infinity));',
        'const heap = new PriorityQueue((a, b) =>',
        ['a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3]);'],
      ],
      push: (entry) => `heap.enqueue([${entry}]);`,
      loop: '!heap.isEmpty()',
      pop: ['const [, , row, col, dist] = heap.dequeue();'],
    },
    cpp: {
      estimate: ['auto estimate = [&](int r, int c) {', [`return ${heuristic(code, '')};`], '};'],
      declare: [
        'vector best(rows, vector(cols, INT_MAX));',
        'using Entry = array<int, 5>;',
        'priority_queue<Entry, vector<Entry>, greater<>> heap;',
      ],
      push: (entry) => `heap.push({${entry}});`,
      loop: '!heap.empty()',
      pop: ['auto [sum, left, row, col, dist] = heap.top();', 'heap.pop();'],
    },
    java: {
      estimate: ['IntBinaryOperator estimate = (r, c) ->', [`${heuristic(code, 'Math.')};`]],
      call: 'estimate.applyAsInt',
      declare: [
        'int[][] best = new int[rows][cols];',
        'for (int[] row : best) Arrays.fill(row, Integer.MAX_VALUE);',
        'Queue<int[]> heap = new PriorityQueue<int[]>(Arrays::compare);',
      ],
      push: (entry) => `heap.add(new int[] {${entry}});`,
      loop: '!heap.isEmpty()',
      pop: ['int[] entry = heap.remove();', 'int row = entry[2], col = entry[3], dist = entry[4];'],
    },
  });
}

/** The heuristic at (r, c). `math` is what the language puts before `abs` and `max`. */
function heuristic({ variant }: Syntax, math: string): string {
  const [row, col] = variant.goal.split(', ');
  const [down, across] = [`${math}abs(${row} - r)`, `${math}abs(${col} - c)`];
  return variant.rules === 'four' ? `${down} + ${across}` : `${math}max(${down}, ${across})`;
}
