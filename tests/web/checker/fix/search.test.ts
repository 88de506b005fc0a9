import { ChangeSet, Text } from '@codemirror/state';
import { describe, expect, test } from 'vitest';
import { findFix } from '../../../../web/src/judge/fix/search.ts';
import { runnerFor, submissionOf, trialSetOf } from '../support.ts';
import { slip } from './slips.ts';

const PYTHON = `class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        if grid[0][0] == 1:
            return -1
        queue = deque([(0, 0, 1)])
        seen = {(0, 0)}
        while queue:
            r, c, d = queue.popleft()
            if r == n - 1 and c == n - 1:
                return d
            for nr in range(r - 1, r + 2):
                for nc in range(c - 1, c + 2):
                    if 0 <= nr < n and 0 <= nc < n and grid[nr][nc] == 0 and (nr, nc) not in seen:
                        seen.add((nr, nc))
                        queue.append((nr, nc, d + 1))
        return -1
`;

const JAVASCRIPT = `function shortestPathBinaryMatrix(grid) {
  const n = grid.length;
  if (grid[0][0] === 1) return -1;
  const moves = [[0,1],[1,0],[0,-1],[-1,0],[-1,-1],[-1,1],[1,-1],[1,1]];
  const queue = [[0, 0, 1]];
  grid[0][0] = 1;
  while (queue.length > 0) {
    const [r, c, d] = queue.shift();
    if (r === n - 1 && c === n - 1) return d;
    for (const [dr, dc] of moves) {
      if (grid[r + dr]?.[c + dc] !== 0) continue;
      grid[r + dr][c + dc] = 1;
      queue.push([r + dr, c + dc, d + 1]);
    }
  }
  return -1;
}
`;

const eight = await trialSetOf('1091');

async function search(code, more = {}) {
  const language = code.startsWith('class') ? 'python' : 'javascript';
  const runner = await runnerFor(language);
  return findFix({
    runner,
    language,
    problem: eight,
    submission: submissionOf(code),
    budget: Infinity,
    ...more,
  });
}

/** Puts slips into a right solution. */
function broken(right, ...slips) {
  return slips.map(slip).reduce((code, one) => {
    expect(code).toContain(one.right);
    return code.replace(one.right, one.wrong);
  }, right);
}

describe('a fix gives back the right code, and says what it changed', () => {
  test.each([
    [PYTHON, ['queue.«pop¦popleft»()'], 'On line 9, change `queue.pop()` to `queue.popleft()`.'],
    [
      PYTHON,
      ['0 «<¦<=» nr < n and 0 «<¦<=» nc'],
      'On line 14, change `0 < nr` to `0 <= nr` and `0 < nc` to `0 <= nc`.',
    ],
    [
      PYTHON,
      ['«¦seen.add((nr, nc))\n                        »queue.append'],
      'On line 15, add `seen.add((nr, nc))` before `queue.append((nr, nc, d + 1))`.',
    ],
    [
      JAVASCRIPT,
      ['«  if (n === 1) return 1;\n¦»  if (grid[0][0]'],
      'On line 3, remove the test of `n === 1`.',
    ],
    [
      JAVASCRIPT,
      ['[-1,0]«¦,[-1,-1],[-1,1],[1,-1],[1,1]»', '[[0, 0, «0¦1»]]'],
      'On line 4, add `[-1,-1]`, `[-1,1]`, `[1,-1]` and `[1,1]`; and on line 5, change `[0, 0, 0]` to `[0, 0, 1]`.',
    ],
    [JAVASCRIPT, ['[1,-1]«¦,[1,1]»'], 'On line 4, add `[1,1]`.'],
    [
      JAVASCRIPT,
      ['[[0, 0, «0¦1»]]', '«break¦continue»;'],
      'On line 5, change `[0, 0, 0]` to `[0, 0, 1]`; and on line 11, change `break` to `continue`.',
    ],
  ])('case %#', async (right, slips, sentence) => {
    const { fix } = await search(broken(right, ...slips));
    expect(fix).toMatchObject({ code: right, sentence, line: Number(/\d+/.exec(sentence)) });
    expect(fix.passed.trials).toBe(eight.trials.length);
    expect(fix.passed.fresh).toBeGreaterThan(500);
  });
});

test('the changes lead from the submitted text to the mended one', async () => {
  const wrong = broken(JAVASCRIPT, '«¦  if (grid[0][0] === 1) return -1;\n»  const moves');
  const { fix } = await search(wrong);
  const mended = ChangeSet.of(fix.changes, wrong.length).apply(Text.of(wrong.split('\n')));
  expect(`${mended}`).toBe(JAVASCRIPT);

  const withCrlf = (text) => text.replaceAll('\n', '\r\n');
  expect((await search(withCrlf(wrong))).fix).toMatchObject({
    code: withCrlf(JAVASCRIPT),
    line: 3,
  });
});

test('the problem supplies the moves', async () => {
  const right = JAVASCRIPT.replace(',[-1,-1],[-1,1],[1,-1],[1,1]', '').replace(
    'c === n - 1',
    'c === grid[0].length - 1',
  );
  const { fix } = await search(broken(right, '[0,-1]«¦,[-1,0]»'), {
    problem: await trialSetOf('four'),
  });
  expect(fix.code).toBe(right);
});

test('code that returns the path is judged by its path', async () => {
  const right = JAVASCRIPT.replace('0, 1]]', '0, [[0, 0]]]]').replace(
    'd + 1',
    '[...d, [r + dr, c + dc]]',
  );
  expect((await search(broken(right, 'queue.«pop¦shift»()'))).fix.code).toBe(right);
});

test('a suspect line is tried first', async () => {
  const wrong = broken(JAVASCRIPT, '[[0, 0, «0¦1»]]');
  expect((await search(wrong, { lines: [5] })).fix.line).toBe(5);
  expect((await search(wrong, { lines: [9] })).fix.line).toBe(9);
});

test('the fresh grids refute an edit that the trials let through', async () => {
  const wrong = broken(JAVASCRIPT, '[[0, 0, «0¦1»]]', '«[-1,0]¦[-1,-1]»,[-1,1]');
  const trials = eight.trials.filter(({ grid }) => grid.rows <= 3);
  const needsUpLeft = eight.trials.filter(({ grid }) => grid.rows === 6);
  const { fix } = await search(wrong, {
    problem: { ...eight, trials, freshTrials: () => needsUpLeft },
  });
  expect(fix.code).toBe(JAVASCRIPT);
});

test('an edit cannot lean on a global that an earlier version left behind', async () => {
  const runner = await runnerFor('javascript');
  const [{ grid }] = eight.trials;
  await runner.load(submissionOf('function solve(grid) { leftBehind = 1; return 1; }'));
  await runner.call([{ grid }]);
  await runner.load(submissionOf('function solve(grid) { return leftBehind; }'));
  expect(await runner.call([{ grid }])).toMatchObject([{ kind: 'error' }]);
});

test('nothing is offered for right code, or where no small edit helps', async () => {
  expect(await search(JAVASCRIPT)).toEqual({ kind: 'nothing-to-fix', tried: 0 });
  expect(await search('function solve(grid) {')).toEqual({ kind: 'nothing-to-fix', tried: 0 });
  expect((await search('const solve = (grid) => grid.length;')).kind).toBe('none');
});

test('a search ends when its budget is spent, or when it is stopped', async () => {
  const wrong = broken(JAVASCRIPT, '[[0, 0, «0¦1»]]');
  expect(await search(wrong, { budget: 0 })).toEqual({ kind: 'out-of-time', tried: 0 });

  const stop = new AbortController();
  const onProgress = ({ tried }) => tried === 2 && stop.abort(new Error('Stopped'));
  await expect(search(wrong, { signal: stop.signal, onProgress })).rejects.toThrow('Stopped');
});

test.each([
  ['javascript', 'function solve(grid) { for (let i = 0; i < 5000; i++); return 1; }'],
  [
    'javascript',
    'function solve(grid, d = 12) { return d ? solve(grid, d - 1) * solve(grid, d - 1) : 1; }',
  ],
  [
    'python',
    'def solve(grid):\n  try:\n    for i in range(5000): pass\n  except:\n    while True: pass\n  return 1',
  ],
  ['python', 'def solve(grid):\n  for i in range(5000): pass\n  return 1'],
])('a limit on turns ends a call in %s', async (language, code) => {
  const runner = await runnerFor(language);
  const [{ grid }] = eight.trials;
  await runner.load(submissionOf(code));
  expect(await runner.call([{ grid }], 20_000)).toMatchObject([{ kind: 'answer', answer: 1 }]);
  expect(await runner.call([{ grid }], 1000)).toMatchObject([{ kind: 'slow' }]);
});

test('Python outlives a limit that runs out at any point of a call', async () => {
  const runner = await runnerFor('python');
  const grid = { rows: 1, cols: 1, cells: new Uint8Array(1) };
  const kinds = new Set();
  await runner.load(
    submissionOf('def solve(grid):\n  for i in range(200): pass\n  return grid[9]'),
  );
  for (let limit = 0; limit < 1000; limit += 10) {
    kinds.add((await runner.call([{ grid }], limit))[0].kind);
    expect(await runnerFor('python')).toBe(runner);
  }
  expect(kinds).toEqual(new Set(['slow', 'error']));
});
