// With four moves, the listing checks only the start, and marks a cell by writing a 1 over it.

import { cellOf, type Dialect, type Lines, type Variant } from '../../listings/dialect.ts';
import type { Listings } from '../../listings/listing.ts';

function checkEnds({ rules, start, goal }: Variant, dialect: Dialect): Lines {
  return dialect.checkEnds(rules === 'four' ? [start] : [start, goal]);
}

/** `mark` holds the lines that test and mark (r, c). With four moves the grid is marked instead. */
function eachNewNeighbour(variant: Variant, dialect: Dialect, mark: Lines, push: string): Lines {
  if (variant.rules !== 'four') return dialect.eachNeighbour(variant, [...mark, push]);
  const write = `grid[r][c] = 1${push.includes(';') ? ';' : ''} @queued`;
  return dialect.eachNeighbour(variant, [write, push], 'a wall, or visited @visited');
}

export const listings: Listings = {
  python: (variant, dialect) => {
    const [start, goal] = [variant.start.join(', '), variant.goal.join(', ')];
    return dialect.solution(variant, [
      ...checkEnds(variant, dialect),
      `queue = deque([(${start}, 1)]) @begin`,
      variant.rules === 'four'
        ? `${cellOf('grid', variant.start)} = 1  # mark as visited @begin`
        : `visited = {(${start})} @begin`,
      'while queue: @loop',
      [
        'row, col, dist = queue.popleft() @pop',
        `if (row, col) == (${goal}): @test`,
        ['return dist @found'],
        ...eachNewNeighbour(
          variant,
          dialect,
          ['if (r, c) in visited: @visited', ['continue @visited'], 'visited.add((r, c)) @queued'],
          'queue.append((r, c, dist + 1)) @queued',
        ),
      ],
      'return -1 @exhausted',
    ]);
  },

  javascript: (variant, dialect) => {
    const { rules, start, goal } = variant;
    return dialect.solution(variant, [
      ...checkEnds(variant, dialect),
      `const queue = [[${start.join(', ')}, 1]]; @begin`,
      rules !== 'four' && 'const visited = grid.map(() => []); @begin',
      markStart(variant),
      'let front = 0; // shift() can be slow @begin',
      'while (front < queue.length) { @loop',
      [
        'const [row, col, dist] = queue[front++]; @pop',
        `if (row === ${goal[0]} && col === ${goal[1]}) @test`,
        ['return dist; @found'],
        ...eachNewNeighbour(variant, dialect, MARK, 'queue.push([r, c, dist + 1]); @queued'),
      ],
      '}',
      'return -1; @exhausted',
    ]);
  },

  cpp: (variant, dialect) => {
    const { rules, start, goal } = variant;
    return dialect.solution(variant, [
      ...checkEnds(variant, dialect),
      'queue<array<int, 3>> q; @begin',
      `q.push({${start.join(', ')}, 1}); @begin`,
      rules !== 'four' && 'vector visited(rows, vector<bool>(cols)); @begin',
      markStart(variant),
      'while (!q.empty()) { @loop',
      [
        'auto [row, col, dist] = q.front(); @pop',
        'q.pop(); @pop',
        `if (row == ${goal[0]} && col == ${goal[1]}) @test`,
        ['return dist; @found'],
        ...eachNewNeighbour(variant, dialect, MARK, 'q.push({r, c, dist + 1}); @queued'),
      ],
      '}',
      'return -1; @exhausted',
    ]);
  },

  java: (variant, dialect) => {
    const { rules, start, goal } = variant;
    return dialect.solution(variant, [
      ...checkEnds(variant, dialect),
      'Queue<int[]> queue = new ArrayDeque<>(); @begin',
      `queue.add(new int[] {${start.join(', ')}, 1}); @begin`,
      rules !== 'four' && 'boolean[][] visited = new boolean[rows][cols]; @begin',
      markStart(variant),
      'while (!queue.isEmpty()) { @loop',
      [
        'int[] entry = queue.remove(); @pop',
        'int row = entry[0], col = entry[1], dist = entry[2]; @pop',
        `if (row == ${goal[0]} && col == ${goal[1]}) @test`,
        ['return dist; @found'],
        ...eachNewNeighbour(
          variant,
          dialect,
          MARK,
          'queue.add(new int[] {r, c, dist + 1}); @queued',
        ),
      ],
      '}',
      'return -1; @exhausted',
    ]);
  },
};

// JavaScript, C++ and Java mark a cell with the same code.

const MARK = ['if (visited[r][c]) continue; @visited', 'visited[r][c] = true; @queued'];

function markStart({ rules, start }: Variant): string {
  return rules === 'four'
    ? `${cellOf('grid', start)} = 1; // mark as visited @begin`
    : `${cellOf('visited', start)} = true; @begin`;
}
