// Two more ways to write breadth-first search. Their queues hold cells alone, with no distance.

import type { Listings } from '../../listings/listing.ts';
import { at, type Lines, type Syntax } from '../../listings/syntax.ts';

/** How the language measures a queue of cells, and pops one. */
function queueOf(code: Syntax) {
  const { size, pop } = code.pick({
    python: { size: 'len(queue)', pop: ['row, col = queue.popleft()'] },
    javascript: { size: 'queue.length', pop: ['const [row, col] = queue.shift();'] },
    cpp: { size: 'q.size()', pop: ['auto [row, col] = q.front();', 'q.pop();'] },
    java: {
      size: 'queue.size()',
      pop: ['int[] cell = queue.remove();', 'int row = cell[0], col = cell[1];'],
    },
  });
  return { size, loop: code.while(code.either('queue', `${size} > 0`)), pop: at('pop', ...pop) };
}

function beginning(code: Syntax): Lines {
  const { start } = code.variant;
  const [queue] = code.queue(2);
  const [visited, mark] = code.visited(start);
  return code.either([...code.queue(2, start), visited], [queue, visited, code.push(start), mark]);
}

export const levelListings: Listings = (code) => {
  const { size, loop, pop } = queueOf(code);
  const ring = code.either(
    'for _ in range(size):',
    `for (${code.integer('i', '0')} i < size; i++)`,
  );
  const expand = code.eachNeighbour([...code.visit('r, c'), ...at('queued', code.push('r, c'))]);
  const level = [
    ...at(
      'loop',
      code.statement(code.either('dist += 1', 'dist++')),
      code.integer('size', size, 'const') + code.comment('read it before the queue changes'),
    ),
    ...code.block(ring, [...pop, ...code.returnAtGoal(), ...expand], 'next'),
  ];
  return code.solution([
    ...code.checkEnds(),
    ...at('begin', ...beginning(code), code.integer('dist', '0')),
    ...code.block(loop, level, 'loop'),
    ...at('exhausted', code.statement('return -1')),
  ]);
};

interface PathParts {
  /** A path with no cells. */
  noPath: string;
  begin: Lines;
  cell: string;
  walkBack: Lines;
}

function pathPartsOf(code: Syntax): PathParts {
  const { start } = code.variant;
  return code.pick<PathParts>({
    python: {
      noPath: '[]',
      begin: [...code.queue(2, start), `parent = {(${start}): None}  # also says what is visited`],
      cell: '(row, col)',
      walkBack: [
        'path, cell = [], (row, col) @found',
        'while cell is not None: @back',
        ['path.append(cell) @back', 'cell = parent[cell] @back'],
        'return path[::-1] @reverse',
      ],
    },
    javascript: {
      noPath: '[]',
      begin: [...beginning(code), 'const parent = grid.map(() => []);'],
      cell: '[row, col]',
      walkBack: [
        'const path = []; @found',
        'let cell = [row, col]; @found',
        'for (; cell; cell = parent[cell[0]][cell[1]]) @back',
        ['path.push(cell); @back'],
        'return path.reverse(); @reverse',
      ],
    },
    cpp: {
      noPath: '{}',
      begin: [...beginning(code), 'vector parent(rows, vector(cols, array{-1, -1}));'],
      cell: '{row, col}',
      walkBack: [
        'vector<array<int, 2>> path; @found',
        'array cell{row, col}; @found',
        'for (; cell[0] >= 0; cell = parent[cell[0]][cell[1]]) @back',
        ['path.push_back(cell); @back'],
        'return {path.rbegin(), path.rend()}; @reverse',
      ],
    },
    java: {
      noPath: 'List.of()',
      begin: [...beginning(code), 'int[][][] parent = new int[rows][cols][];'],
      cell: 'cell',
      walkBack: [
        'List<int[]> path = new ArrayList<>(); @found',
        'for (; cell != null; cell = parent[cell[0]][cell[1]]) @back',
        ['path.add(cell); @back'],
        'Collections.reverse(path); @reverse',
        'return path; @reverse',
      ],
    },
  });
}

export const pathListings: Listings = (code) => {
  const { loop, pop } = queueOf(code);
  const { noPath, begin, cell, walkBack } = pathPartsOf(code);
  const visit = code.either(at('visited', ...code.skipIf('(r, c) in parent')), code.visit('r, c'));
  const link = code.statement(`parent${code.either('[r, c]', '[r][c]')} = ${cell}`);
  const turn = [
    ...pop,
    ...code.block(code.testGoal(), walkBack, 'test'),
    ...code.eachNeighbour([...visit, ...at('queued', link, code.push('r, c'))]),
  ];
  const body = [
    ...code.checkEnds(noPath),
    ...at('begin', ...begin),
    ...code.block(loop, turn, 'loop'),
    ...at('exhausted', code.statement(`return ${noPath}`)),
  ];
  const types = { cpp: { returns: 'vector<array<int, 2>>' }, java: { returns: 'List<int[]>' } };
  return code.solution(body, types, 'findPath');
};
