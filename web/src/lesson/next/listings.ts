// Two more ways to write breadth-first search. Their queues hold cells alone, with no distance.

import { cellOf, type Dialect, type Lines, type Variant } from '../../listings/dialect.ts';
import type { Listings } from '../../listings/listing.ts';

/** How a language with braces says each part. */
interface Idioms {
  equals: string;
  /** What declares a number that changes, and one that does not. */
  variable: string;
  constant: string;
  declare: string[];
  size: string;
  pop: string[];
  push(cell: string): string;
  /** The type of a path, and one with no cells. */
  path?: string;
  noPath: string;
  declareParents: string;
  cell: string;
  walkBack: Lines;
}

const JAVASCRIPT: Idioms = {
  equals: '===',
  variable: 'let',
  constant: 'const',
  declare: ['const queue = [];', 'const visited = grid.map(() => []);'],
  size: 'queue.length',
  pop: ['const [row, col] = queue.shift();'],
  push: (cell) => `queue.push([${cell}]);`,
  noPath: '[]',
  declareParents: 'const parent = grid.map(() => []);',
  cell: '[row, col]',
  walkBack: [
    'const path = []; @found',
    'let cell = [row, col]; @found',
    'for (; cell; cell = parent[cell[0]][cell[1]]) @back',
    ['path.push(cell); @back'],
    'return path.reverse(); @reverse',
  ],
};

const CPP: Idioms = {
  equals: '==',
  variable: 'int',
  constant: 'int',
  declare: ['queue<array<int, 2>> q;', 'vector visited(rows, vector<bool>(cols));'],
  size: 'q.size()',
  pop: ['auto [row, col] = q.front();', 'q.pop();'],
  push: (cell) => `q.push({${cell}});`,
  path: 'vector<array<int, 2>>',
  noPath: '{}',
  declareParents: 'vector parent(rows, vector(cols, array{-1, -1}));',
  cell: '{row, col}',
  walkBack: [
    'vector<array<int, 2>> path; @found',
    'array cell{row, col}; @found',
    'for (; cell[0] >= 0; cell = parent[cell[0]][cell[1]]) @back',
    ['path.push_back(cell); @back'],
    'return {path.rbegin(), path.rend()}; @reverse',
  ],
};

const JAVA: Idioms = {
  equals: '==',
  variable: 'int',
  constant: 'int',
  declare: [
    'Queue<int[]> queue = new ArrayDeque<>();',
    'boolean[][] visited = new boolean[rows][cols];',
  ],
  size: 'queue.size()',
  pop: ['int[] cell = queue.remove();', 'int row = cell[0], col = cell[1];'],
  push: (cell) => `queue.add(new int[] {${cell}});`,
  path: 'List<int[]>',
  noPath: 'List.of()',
  declareParents: 'int[][][] parent = new int[rows][cols][];',
  cell: 'cell',
  walkBack: [
    'List<int[]> path = new ArrayList<>(); @found',
    'for (; cell != null; cell = parent[cell[0]][cell[1]]) @back',
    ['path.add(cell); @back'],
    'Collections.reverse(path); @reverse',
    'return path; @reverse',
  ],
};

type Writer = (variant: Variant, dialect: Dialect, idioms: Idioms) => Lines;

function inBraceLanguages(write: Writer): Omit<Listings, 'python'> {
  return {
    javascript: (variant, dialect) => write(variant, dialect, JAVASCRIPT),
    cpp: (variant, dialect) => write(variant, dialect, CPP),
    java: (variant, dialect) => write(variant, dialect, JAVA),
  };
}

function beginning({ start }: Variant, { declare, push }: Idioms): Lines {
  const lines = [...declare, push(start.join(', ')), `${cellOf('visited', start)} = true;`];
  return lines.map((line) => `${line} @begin`);
}

function goalTest({ goal }: Variant, { equals }: Idioms): string {
  return `if (row ${equals} ${goal[0]} && col ${equals} ${goal[1]})`;
}

const MARK = ['if (visited[r][c]) continue; @visited', 'visited[r][c] = true; @queued'];

export const levelListings: Listings = {
  python: (variant, dialect) =>
    dialect.solution(variant, [
      ...dialect.checkEnds([variant.start, variant.goal]),
      `queue = deque([(${variant.start.join(', ')})]) @begin`,
      `visited = {(${variant.start.join(', ')})} @begin`,
      'dist = 0 @begin',
      'while queue: @loop',
      [
        'dist += 1 @loop',
        'size = len(queue)  # read it before the queue changes @loop',
        'for _ in range(size): @next',
        [
          'row, col = queue.popleft() @pop',
          `if (row, col) == (${variant.goal.join(', ')}): @test`,
          ['return dist @found'],
          ...dialect.eachNeighbour(variant, [
            'if (r, c) in visited: @visited',
            ['continue @visited'],
            'visited.add((r, c)) @queued',
            'queue.append((r, c)) @queued',
          ]),
        ],
      ],
      'return -1 @exhausted',
    ]),
  ...inBraceLanguages((variant, dialect, idioms) =>
    dialect.solution(variant, [
      ...dialect.checkEnds([variant.start, variant.goal]),
      ...beginning(variant, idioms),
      `${idioms.variable} dist = 0; @begin`,
      `while (${idioms.size} > 0) { @loop`,
      [
        'dist++; @loop',
        `${idioms.constant} size = ${idioms.size}; // read it before the queue changes @loop`,
        `for (${idioms.variable} i = 0; i < size; i++) { @next`,
        [
          ...idioms.pop.map((line) => `${line} @pop`),
          `${goalTest(variant, idioms)} @test`,
          ['return dist; @found'],
          ...dialect.eachNeighbour(variant, [...MARK, `${idioms.push('r, c')} @queued`]),
        ],
        '}',
      ],
      '}',
      'return -1; @exhausted',
    ]),
  ),
};

const name = 'findPath';

export const pathListings: Listings = {
  python: (variant, dialect) =>
    dialect.solution({ ...variant, name }, [
      ...dialect.checkEnds([variant.start, variant.goal], '[]'),
      `queue = deque([(${variant.start.join(', ')})]) @begin`,
      `parent = {(${variant.start.join(', ')}): None}  # also says what is visited @begin`,
      'while queue: @loop',
      [
        'row, col = queue.popleft() @pop',
        `if (row, col) == (${variant.goal.join(', ')}): @test`,
        [
          'path, cell = [], (row, col) @found',
          'while cell is not None: @back',
          ['path.append(cell) @back', 'cell = parent[cell] @back'],
          'return path[::-1] @reverse',
        ],
        ...dialect.eachNeighbour(variant, [
          'if (r, c) in parent: @visited',
          ['continue @visited'],
          'parent[r, c] = (row, col) @queued',
          'queue.append((r, c)) @queued',
        ]),
      ],
      'return [] @exhausted',
    ]),
  ...inBraceLanguages((variant, dialect, idioms) => {
    const body = [
      ...dialect.checkEnds([variant.start, variant.goal], idioms.noPath),
      ...beginning(variant, idioms),
      `${idioms.declareParents} @begin`,
      `while (${idioms.size} > 0) { @loop`,
      [
        ...idioms.pop.map((line) => `${line} @pop`),
        `${goalTest(variant, idioms)} { @test`,
        idioms.walkBack,
        '}',
        ...dialect.eachNeighbour(variant, [
          ...MARK,
          `parent[r][c] = ${idioms.cell}; @queued`,
          `${idioms.push('r, c')} @queued`,
        ]),
      ],
      '}',
      `return ${idioms.noPath}; @exhausted`,
    ];
    return dialect.solution({ ...variant, name }, body, { returns: idioms.path });
  }),
};
