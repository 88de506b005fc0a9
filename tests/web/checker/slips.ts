// Small wrong solutions, each with a grid on which it fails and all that must be said of it there.

const PLAIN = `function f(grid) {
  const n = grid.length, seen = new Set(['0,0']), q = [[0, 0, 1]];
  const moves = [[0, 1], [1, 0], [1, 1], [0, -1], [-1, 0], [-1, -1], [1, -1], [-1, 1]];
  while (q.length > 0) {
    const [r, c, d] = q.shift();
    if (r === n - 1 && c === n - 1)
      return d;
    for (const [dr, dc] of moves) {
      const nr = r + dr;
      const nc = c + dc;
      if (nr < 0 || nr >= n || grid[nr][nc] !== 0 || seen.has(nr + ',' + nc)) continue;
      seen.add(nr + ',' + nc);
      q.push([nr, nc, d + 1]);
    }
  }
  return -1;
}`;

const RINGS = `def f(grid):
    n, steps, q = len(grid), 1, deque([(0, 0)])
    seen = [[False] * n for _ in grid]
    while q:
        for _ in range(len(q)):
            r, c = q.popleft()
            if r == c == n - 1: return steps
            for nr in (r - 1, r, r + 1):
                for nc in (c - 1, c, c + 1):
                    if 0 <= nr < n and 0 <= nc < n and not grid[nr][nc] and not seen[nr][nc]:
                        seen[nr][nc] = True
                        q.append((nr, nc))
        steps += 1
    return -1`;

const GENERATOR = `def f(grid):
    n, q = len(grid), deque([(0, 0)])
    def around(r, c):
        for a, b in product((r - 1, r, r + 1), (c - 1, c, c + 1)):
            if 0 <= a < n and 0 <= b < n and grid[a][b] == 0:
                yield a, b
    grid[0][0] = 1
    while q:
        r, c = q.popleft()
        if r == c == n - 1: return grid[r][c]
        for x, y in around(r, c):
            grid[x][y] = grid[r][c] + 1
            q.append((x, y))
    return -1`;

const TWO_QUEUES = `def f(grid):
    n, rows, cols = len(grid), deque([0]), deque([0])
    grid[0][0] = 1
    while rows:
        r = rows.popleft()
        c = cols.popleft()
        if r == c == n - 1: return grid[r][c]
        for a, b in product((r - 1, r, r + 1), (c - 1, c, c + 1)):
            if 0 <= a < n and 0 <= b < n and not grid[a][b]:
                grid[a][b] = grid[r][c] + 1
                rows.append(a)
                cols.append(b)
    return -1`;

const HEAP = `def f(grid):
    n, heap, cost = len(grid), [(0, 0, 0)], {(0, 0): 1}
    while heap:
        priority, r, c = heappop(heap)
        if r == c == n - 1: return walk(r, c)
        for a, b in product((r - 1, r, r + 1), (c - 1, c, c + 1)):
            if 0 <= a < n and 0 <= b < n and not grid[a][b] and (a, b) not in cost:
                cost[a, b] = 1
                heappush(heap, (priority + 1, a, b))
    return -1
def walk(r, c):
    return max(r, c)`;

const RECURSION = `function f(grid) {
  function go(cells, depth) {
    const next = [];
    for (const [r, c] of cells) {
      if (r + c === 2 * grid.length - 2) return depth;
      for (const a of [r - 1, r, r + 1]) for (const b of [c - 1, c, c + 1])
        if (grid[a]?.[b] === 0) { grid[a][b] = 1; next.push([a, b]); }
    }
    return next.length ? go(next, depth + 1) : -1;
  }
  return go([[0, 0]], 1);
}`;

const HELPER = `function f(grid) {
  let ring = [], next = [];
  function add(r, c, d) {
    if (grid[r]?.[c] !== 0) return;
    grid[r][c] = 1;
    next.push([r, c, d]);
  }
  for (ring = [[0, 0, 1]]; ring.length > 0; next = []) {
    for (const [r, c, d] of ring) {
      if (r + c === 2 * grid.length - 2) return d;
      add(r + 1, c, d + 1), add(r, c + 1, d + 1);
      add(r + 1, c + 1, d + 1);
    }
    ring = next;
  }
  return -1;
}`;

const BOTH_ENDS = `function f(grid) {
  const n = grid.length, ahead = new Map([[0, 1]]), back = new Map([[n * n - 1, 1]]);
  function grow(q, mine, other) {
    const id = q.shift(), r = Math.floor(id / n), c = id % n;
    for (const a of [r - 1, r, r + 1]) for (const b of [c - 1, c, c + 1]) {
      if (grid[a]?.[b] !== 0 || mine.has(a * n + b)) continue;
      if (other.has(a * n + b)) return mine.get(id) + other.get(a * n + b) + 1;
      mine.set(a * n + b, mine.get(id) + 1);
      q.push(a * n + b);
    }
  }
  for (const first = [0], last = [n * n - 1]; first.length && last.length; ) {
    const length = grow(first, ahead, back) ?? grow(last, back, ahead);
    if (length) return length;
  }
  return -1;
}`;

const TEST = "nr < 0 || nr >= n || grid[nr][nc] !== 0 || seen.has(nr + ',' + nc)";

/** Without a `grid`, a large one timed out. Without a `sentence`, nothing may be said. */
export const SLIPS = [
  {
    name: 'a counter that runs ahead',
    code: RINGS,
    edits: [
      ['        steps += 1', '            steps += 1'],
      ['    while', '    seen[0][0] = True\n    while'],
    ],
    grid: '00 00',
    line: 14,
    cell: [1, 0],
    sentence:
      'Line 14 sets `steps` to 3 while (1, 0) is still waiting, though that cell is no farther out than (0, 1), which was taken when it was 2.',
  },
  {
    name: 'a strict bound',
    code: RINGS,
    edits: [['0 <= nr', '0 < nr']],
    grid: '000 110 000',
    line: 10,
    cell: [0, 1],
    sentence:
      'Line 10 turns (0, 1) away, though it is open and has not been queued: `0 < nr` is false (`nr` is 0).',
  },
  {
    name: 'a return away from the goal',
    code: PLAIN,
    edits: [['1 && c', '1 || c']],
    grid: '00 01',
    line: 6,
    cell: [0, 1],
    sentence:
      'Line 7 returns 2 at (0, 1), which is not the goal: on line 6, `c === n - 1` is true (`c` is 1 and `n` is 2).',
  },
  {
    name: 'shared rows',
    code: RINGS,
    edits: [['[[False] * n for _ in grid]', '[[False] * n] * n']],
    grid: '000 010 000',
    line: 11,
    sentence:
      'Line 11 writes to one cell, but `seen[0][0]`, `seen[1][0]` and `seen[2][0]` change together: the rows are one list, which line 3 made.',
  },
  {
    name: 'a list that lacks a move',
    code: PLAIN,
    edits: [['[1, 1], ', '']],
    grid: '00 00',
    line: 3,
    cell: [1, 1],
    sentence:
      'From (0, 0), line 8 never tries (1, 1), which is open and one move away: `dr` and `dc` are never (1, 1). The moves come from `moves` on line 3.',
  },
  {
    name: 'a row that is never tried',
    code: RINGS,
    edits: [['(r - 1, r, r + 1)', '(r - 1, r)']],
    grid: '00 00',
    line: 8,
    cell: [1, 1],
    sentence:
      'From (0, 0), line 8 never tries (1, 1), which is open and one move away: `nr` is never 1.',
  },
  {
    name: 'a test inside a generator',
    code: GENERATOR,
    edits: [['a < n', 'a < n - 1']],
    grid: '00 00',
    line: 5,
    cell: [1, 1],
    sentence:
      'Line 5 turns (1, 1) away, though it is open and has not been queued: `a < n - 1` is false (`a` is 1 and `n` is 2).',
  },
  {
    name: 'a table of equal distances',
    code: GENERATOR,
    edits: [['grid[r][c] + 1', '1']],
    grid: '00 00',
    line: 12,
    cell: [1, 1],
    sentence:
      'Line 12 gives (1, 1) the distance 1, but it is one move on from (0, 0), which has distance 1.',
  },
  {
    name: 'two queues',
    code: TWO_QUEUES,
    edits: [['0 <= b', '0 < b']],
    grid: '010 010 000',
    line: 9,
    cell: [1, 0],
    sentence:
      'Line 9 turns (1, 0) away, though it is open and has not been queued: `0 < b` is false (`b` is 0).',
  },
  {
    name: 'two queues out of step',
    code: TWO_QUEUES,
    edits: [['cols.popleft', 'cols.pop']],
    grid: '00 01',
    line: 7,
    cell: [1, 1],
    sentence:
      'Line 7 returns `grid[r][c]`, which is 1, although the goal (1, 1) is a wall, so there is no path.',
  },
  {
    name: 'a column made from the row',
    code: PLAIN,
    edits: [['c + dc', 'r + dc']],
    grid: '000 010 000',
    line: 13,
    cell: [2, 2],
    sentence:
      'Line 13 queues (2, 2) from (1, 0), which is not one legal move away. Its numbers come from lines 9 and 10.',
  },
  {
    name: 'a priority is no distance',
    code: HEAP,
    edits: [],
    grid: '0',
    line: 12,
    sentence:
      'Line 12 returns `max(r, c)`, which is 0, but the shortest path has 1 cell. Here `r` is 0 and `c` is 0.',
  },
  {
    name: 'a test kept in a variable',
    code: PLAIN,
    edits: [
      [
        `if (${TEST})`,
        "const bad = nr <= 0 || nr >= n || grid[nr][nc] !== 0 || seen.has(nr + ',' + nc);\nif (bad)",
      ],
    ],
    grid: '000 110 000',
    line: 11,
    cell: [0, 1],
    sentence:
      'Line 11 turns (0, 1) away, though it is open and has not been queued: `nr <= 0` is true (`nr` is 0), so on line 12 `bad` is true.',
  },
  {
    name: 'a helper with no return',
    code: PLAIN,
    edits: [[`if (${TEST})`, 'function ok(a, b) { grid[a]?.[b] === 0; }\nif (!ok(nr, nc))']],
    grid: '00 00',
    line: 11,
    cell: [1, 1],
    sentence:
      'Line 11 turns (1, 1) away, though it is open and has not been queued: `ok` ends without returning anything.',
  },
  {
    name: 'a helper that lets the cell through',
    code: PLAIN,
    edits: [
      [
        `if (${TEST})`,
        "const open = (a, b) => grid[a]?.[b] === 0;\nif (!open(nr, nc) || seen.has(r + ',' + c))",
      ],
    ],
    grid: '00 00',
    line: 12,
    cell: [1, 1],
    sentence:
      'Line 12 turns (1, 1) away, though it is open and has not been queued: `seen.has(r + \',\' + c)` is true (`seen` is {"0,0"}, `r` is 0 and `c` is 0).',
  },
  {
    name: 'an entry that is no cell',
    code: PLAIN,
    edits: [['[nr, nc, d + 1]', '[nr, nc || undefined, d + 1]']],
    grid: '011 011 000',
    line: 13,
    cell: [1, 0],
    sentence:
      'From (0, 0), line 13 queues `[1, undefined, 2]`, and a shortest path goes on to (1, 0).',
  },
  {
    name: 'a bound one too far',
    code: PLAIN,
    edits: [['nr >= n', 'nr > n']],
    grid: '00 01',
    ending: 'error',
    line: 11,
    sentence:
      'Line 11 fails with `TypeError: Cannot read properties of undefined (reading \'0\')` when `nr` is 2, `n` is 2, `nc` is 0 and `seen` is {"0,0", "0,1", "1,0"}, and `grid` has 2 items. Before that, `nr > n` is false.',
  },
  {
    name: 'a wall that gets past the test',
    code: PLAIN,
    edits: [['!== 0', '=== undefined']],
    grid: '00 01',
    line: 13,
    cell: [1, 1],
    sentence: 'Line 13 queues (1, 1), which is a wall. It got past the test on line 11.',
  },
  {
    name: 'a loop that never runs',
    code: PLAIN,
    edits: [['length > 0', 'length > 1']],
    grid: '0',
    line: 4,
    sentence:
      'The loop on line 4 never runs, because `q.length > 1` is false. Line 16 returns -1, but the shortest path has 1 cell.',
  },
  {
    name: 'a counter that is set back',
    code: RINGS,
    edits: [['steps += 1', 'steps = 1']],
    grid: '00 00',
    line: 7,
    sentence:
      'Line 7 returns `steps`, which is 1, but the shortest path has 2 cells. `steps` was last set to 1 on line 13.',
  },
  {
    name: 'a recursion that drops its value',
    code: RECURSION,
    edits: [['return next.length', 'next.length']],
    grid: '00 00',
    line: 9,
    sentence:
      '`go` ends after line 9 without returning anything, but the shortest path has 2 cells.',
  },
  {
    name: 'a recursion with no end',
    code: RECURSION,
    edits: [['next.length ? go(next, depth + 1) : -1', 'go(cells, depth + 1)']],
    grid: '00 00',
    ending: 'exhausted',
    line: 9,
    sentence:
      'The calls go 500 deep on this 2 × 2 grid without coming back. The last is made on line 9.',
  },
  {
    name: 'arrays in a set',
    code: PLAIN,
    edits: [["nr + ',' + nc", '[nr, nc]']],
    grid: '00 01',
    ending: 'slow',
    line: 4,
    cell: [0, 1],
    sentence:
      'The loop on line 4 has not ended after 174 turns: at each of the last 87 tests `q` is no shorter than before; no new cell is queued after turn 1; line 13 keeps queueing (0, 1), so far 117 times. Line 12 puts [1, 0] into `seen` more than once: each is a new object, and `seen` compares objects by identity.',
  },
  {
    name: 'an index that stands still',
    code: PLAIN,
    edits: [['q.shift()', 'q[0]']],
    grid: '00 00',
    ending: 'slow',
    line: 4,
    sentence:
      'The loop on line 4 has not ended after 182 turns: at each of the last 91 tests `q` has 4 items.',
  },
  {
    name: 'marks on pop',
    code: RINGS,
    edits: [['seen[nr][nc] = True', 'seen[r][c] = True']],
    ending: 'slow',
    line: 12,
    cell: [4, 1],
    sentence:
      'Line 12 queues the same cells again and again: (4, 1) is queued 63 times in the first 8,000 steps on this 8 × 8 grid. Line 11 marks a cell only after it has been taken.',
  },
  {
    name: 'late marks in a set that began with a number',
    code: RINGS,
    edits: [
      ['[[False] * n for _ in grid]', 'set((0, 0))'],
      ['not seen[nr][nc]', '(nr, nc) not in seen'],
      ['seen[nr][nc] = True', 'pass'],
      ['            for nr', '            seen.add((r, c))\n            for nr'],
    ],
    ending: 'slow',
    line: 13,
    cell: [5, 1],
    sentence:
      'Line 13 queues the same cells again and again: (5, 1) is queued 54 times in the first 8,000 steps on this 8 × 8 grid. Line 8 marks a cell only after it has been taken.',
  },
  {
    name: 'a list that is scanned',
    code: RINGS,
    edits: [
      ['[[False] * n for _ in grid]', '[]'],
      ['not seen[nr][nc]', '(nr, nc) not in seen'],
      ['seen[nr][nc] = True', 'seen.append((nr, nc))'],
    ],
    ending: 'slow',
    line: 10,
    sentence:
      'Line 10 goes through the list `seen` 454 times on this 8 × 8 grid, and that list grows to 60 items.',
  },
  { name: 'a sound search on a slow device', code: RINGS, edits: [], ending: 'slow' },
  {
    name: 'a fault that needs a long recording',
    code: RINGS,
    edits: [['return steps', 'return min(steps, 19)']],
    grid: Array(20).fill('0'.repeat(20)).join(' '),
    line: 7,
    sentence:
      'Line 7 returns `min(steps, 19)`, which is 19, but the shortest path has 20 cells. `steps` starts at 1 on line 2, and changes 19 times on line 13.',
  },
  {
    name: 'a wrong value given to a helper',
    code: HELPER,
    edits: [['1, c + 1, d + 1', '1, c + 1, d + 2']],
    grid: '00 00',
    line: 6,
    cell: [1, 1],
    sentence:
      'Line 6 gives (1, 1) the distance 3, but it is one move on from (0, 0), which has distance 1. This call of `add` is made on line 12.',
  },
  {
    name: 'a ring that is thrown away',
    code: HELPER,
    edits: [['ring = next;', 'ring = [];']],
    grid: '00 00',
    line: 6,
    cell: [1, 1],
    sentence:
      'Line 6 adds (1, 1) to `next`, but it never gets into `ring`, which line 9 takes cells from.',
  },
  {
    name: 'the unfinished tables of two ends',
    code: BOTH_ENDS,
    edits: [],
    grid: '00 00',
    line: 14,
    sentence:
      'Line 14 returns `length`, which is 3, but the shortest path has 2 cells. That value comes from `mine.get(id) + other.get(a * n + b) + 1` on line 7.',
  },
  {
    name: 'a ring that a callback only looks at',
    code: `function f(grid) {
  const around = ([r, c]) => [0, 1].flatMap((i) => [0, 1].map((j) => [r + i, c + j]));
  const claim = ([r, c]) => grid[r]?.[c] === 0 && (grid[r][c] = 2);
  const isGoal = (cell) => cell.every((v) => v === grid.length - 1);
  let ring = [[0, 0]].filter(claim), depth = 1;
  for (; ring.length && !ring.some(isGoal); depth++) ring = ring.flatMap(around).filter(claim);
  return ring.length ? depth : -1;
}`,
    edits: [['ring.flatMap', 'ring.map']],
    grid: '00 00',
    line: 4,
    cell: [1, 1],
    sentence:
      'Line 4 takes (0, 0). Nothing is queued from (0, 0), though (1, 1) is open and one move away.',
  },
  {
    name: 'a number that is used as a test',
    code: PLAIN,
    edits: [['grid[nr][nc] !== 0', 'nc']],
    grid: '00 00',
    line: 11,
    cell: [1, 1],
    sentence:
      'Line 11 turns (1, 1) away, though it is open and has not been queued: `nc` counts as true.',
  },
  {
    name: 'paths of packed cells, each with its own marks',
    code: `function f(grid) {
  const n = grid.length;
  for (let paths = [[0]], longer = []; paths.length > 0; paths = longer, longer = []) {
    for (const path of paths) {
      const r = Math.floor(path.at(-1) / n), c = path.at(-1) % n;
      if (r === n - 1 && c === n - 1) return path.length;
      for (const a of [r - 1, r, r + 1]) for (const b of [c - 1, c, c + 1])
        if (grid[a]?.[b] === 0 && !path.includes(a * n + b)) longer.push([...path, a * n + b]);
    }
  }
  return -1;
}`,
    edits: [],
    grid: '00000 00000 00000 00011 00010',
    ending: 'slow',
    line: 8,
    cell: [2, 2],
    sentence:
      'Line 8 queues the same cells again and again, by one path after another: (2, 2) is queued 103 times in the first 8,000 steps on this 5 × 5 grid.',
  },
];
