import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { gridFromRows } from '../../../web/src/engine/examples.ts';
import { summaryOf } from '../../../web/src/judge/check/summary.ts';
import { investigate, watch } from '../../../web/src/judge/diagnosis/investigate.ts';
import { LANGUAGES } from '../../../web/src/judge/languages/index.ts';
import { JavaScriptRuntime } from '../../../web/src/judge/languages/javascript/runtime.ts';
import { ReplayReader } from '../../../web/src/judge/replay/replay.ts';
import { LocalRunner } from '../../../web/src/judge/run/local-runner.ts';
import { solutions } from '../support/solutions.js';
import { runnerFor, submissionOf, traceSetup, verdictOn } from './support.ts';

const GRID = gridFromRows(['000', '110', '110']);
const fixture = (name) =>
  [...solutions('correct'), ...solutions('wrong')].find((one) => one.name === name);

async function traced(language, code, maxSteps = 1000) {
  const runner = await runnerFor(language);
  await runner.load(submissionOf(code));
  return runner.trace({ grid: GRID, maxSteps });
}

describe('a recording', () => {
  test.each([
    ['javascript', 'function f(g) {\nconst a = [], b = [];\n(g[0][0] ? a : b).push(7);\n}'],
    ['python', 'def f(g):\n  a, b = [], []\n  (a if g[0][0] else b).append(7)'],
    ['python', 'def f(g):\n  a, b = [], []\n  [b.append, a.append][g[0][0]](7)'],
  ])('has a push to a list that is chosen on the spot: %s %j', async (language, code) => {
    const { steps, sites } = await traced(language, code);
    const push = steps.find(({ site }) => sites[site].line === 3);
    expect(push.changes).toMatchObject([{ added: [7] }]);
  });

  test.each([
    ['python', 'def f(grid):\n    n = 3\n    if 0 < n < 2 or not n:\n        n = 0\n    return n'],
    [
      'javascript',
      'function f(grid) {\n  let n = 3\n  if (0 < n && n < 2 || !n)\n    n = 0\n  return n }',
    ],
  ])('has each line, and each part of a condition: %s', async (language, code) => {
    const { steps, sites, end } = await traced(language, code);
    expect(steps.map(({ site }) => sites[site].line)).toEqual([1, 2, 3, 5]);
    expect(steps[1].set).toEqual([['n', 3]]);
    expect(steps[2].tests.map(([site, outcome]) => `${sites[site].text}: ${outcome}`)).toEqual([
      '0 < n: true',
      'n < 2: false',
      expect.stringMatching(/^(not |!)n: false$/),
    ]);
    expect(end).toEqual({ kind: 'answer', answer: 3 });
  });

  test.each([
    ['python', 'def f(grid):\n    return 3 if grid[1][0] and all(grid) and not 0 else 0'],
    [
      'javascript',
      'function f(grid) { return grid[1][0] && grid.every(Array.isArray) && !0 ? 3 : 0 }',
    ],
  ])('says which tests gave a boolean: %s', async (language, code) => {
    const { steps } = await traced(language, code);
    expect(steps[1].tests.map(([, , isBoolean]) => isBoolean)).toEqual([false, true, true]);
  });

  test.each([
    [
      'python',
      'def f(grid):\n    calls = []\n    0 < (calls.append(1) or 1) < 2\n    return len(calls) + 2',
    ],
    [
      'python',
      'def f(grid):\n    n = 0\n    def g():\n        nonlocal n\n        for _ in grid:\n            n += 1\n            yield n\n        else:\n            return\n    return max(x for x in g() if x)',
    ],
    [
      'javascript',
      'function f(g){let n=0;a:for(const r of g)for(;;)if(++n)continue a;while(0);return(n)}',
    ],
    [
      'javascript',
      'function f(g){function*all(){for(const r of g)yield r};const o=(n)=>({n:n||0});let n=0\nfor(const r of all())switch(1){case 1:n++;break}\nreturn o(n).n}',
    ],
    ['javascript', 'function f(g){let n=2;const o={get x(){return ++n}};return o.x}'],
  ])('changes no answer: %s %j', async (language, code) => {
    expect((await traced(language, code)).end.answer).toBe(3);
  });

  test.each([
    [
      'python',
      'def f(grid):\n    while True:\n        try:\n            grid[0][0] += 1\n        except:\n            pass',
      'steps',
    ],
    ['python', 'def f(grid):\n    while True:\n        grid.append([0] * 9999)', 'memory'],
    ['javascript', 'function f(grid) { for (;;) try { grid[0][0]++ } catch {} }', 'steps'],
    ['javascript', 'function f(grid) { for (;;) grid.push(Array(9999).fill(0)) }', 'memory'],
  ])('ends at its limits, and says which: %s %j', async (language, code, limit) => {
    // With the clock stopped, a busy machine cannot run out of time first.
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => vi.useRealTimers());
    const { steps, cutShort, end } = await traced(language, code);
    expect({ cutShort, end }).toEqual({ cutShort: limit, end: undefined });
    expect(steps.length).toBeLessThanOrEqual(1000);
  });
});

test.each(['plain.py', 'plain.js'])('a replay of %s gives the state at a pop', async (name) => {
  const { code, language } = fixture(name);
  const { replay } = await watch(await traceSetup(code, { language }), { grid: GRID });
  expect(replay.pops).toHaveLength(5);
  const reader = new ReplayReader(replay);
  // Going back must give the same as going forward.
  reader.stateAt(replay.pops[4]);
  const state = reader.stateAt(replay.pops[2]);
  expect(code.split('\n')[state.line - 1]).toMatch(/popleft|shift/);
  expect(state.inHand).toMatchObject({ cell: [0, 2], distance: 3 });
  expect(state.waiting.map(({ cell }) => cell)).toEqual([[1, 2]]);
  expect([...state.marked]).toEqual([0, 1, 2, 5]);
  expect(Object.fromEntries(state.distances)).toEqual({ 0: 1, 1: 2, 2: 3, 5: 3 });
  const queued = replay.entries.filter(({ step }) => step <= replay.pops[2]);
  expect(queued.map(({ cell }) => String(cell))).toEqual(['0,0', '0,1', '0,2', '1,2']);
  expect(state.variables).toContainEqual({ name: 'd', text: '3', isChanged: true });
  expect(state.variables.find((one) => one.name === 'queue').text).toMatch(/^\[.1, 2, 3.\]$/);
});

describe('a named mistake', () => {
  const followUp = async (code) => {
    const named = await verdictOn(code);
    const { verdict, finding } = await investigate(await traceSetup(code), named);
    return { before: named.cause.mistakes, after: verdict.cause.kind, sentence: finding.sentence };
  };

  test('is dropped for `return d` in place of `return d + 1`', async () => {
    const code = fixture('plain.js')
      .code.replace('if (r === n - 1 && c === n - 1) return d;', 'if (n === 1) return 1;')
      .replace('grid[x][y] = 2;', 'grid[x][y] = 2;\nif (x + y === 2 * n - 2) return d;');
    expect(await followUp(code)).toEqual({
      before: ['counts-moves'],
      after: 'contradicted',
      sentence:
        'Line 16 returns `d`, which is 1. That is the distance of (0, 0), and the goal is one move farther.',
    });
  });

  test.each([
    ['first-path-by-recursion.js', 'contradicted'],
    ['pop-for-shift.js', 'named'],
  ])('of a stack, for %s, ends as %s', async (name, after) => {
    expect(await followUp(fixture(name).code)).toMatchObject({ before: ['stack'], after });
  });
});

describe('a function that returns the path', () => {
  const code = fixture('plain.js')
    .code.replace('[[0, 0, 1]]', '[[0, 0, null]]')
    .replace(
      'return d;',
      '{ const path = []; for (let at = [r, c, d]; at; at = at[2]) path.push([at[0], at[1]]); return path.reverse() }',
    )
    .replace('d + 1', '[r, c, d]')
    .replaceAll('return -1', 'return []');

  test('passes if each path is a shortest one', async () => {
    expect(await verdictOn(code)).toMatchObject({ kind: 'passed', returnsPaths: true });
  });

  test('is told what is wrong with a path of the right length', async () => {
    const verdict = await verdictOn(code.replace('.reverse()', ''));
    expect(summaryOf({ verdict, language: 'javascript', problem: '1091' }).text).toContain(
      'a path that begins at (1, 1), not at the start',
    );
  });
});

test('when time runs out before the mistakes can be compared, the verdict says so', async () => {
  // Each look at the clock finds it four seconds later.
  let time = 0;
  const runner = new LocalRunner(
    LANGUAGES.javascript,
    new JavaScriptRuntime(),
    () => (time += 4000),
  );
  const verdict = await verdictOn('const f = (grid) => 7', { runner });
  expect(verdict.cause).toEqual({ kind: 'outOfTime' });
});

test('a table of three dimensions holds marks, and a count of moves is no row', async () => {
  const code = `function orangesRotting(grid) {
  const seen = grid.map((row) => row.map(() => [false, false]));
  function spread(r, c, time) {
    if (!grid[r]?.[c] || seen[r][c][1]) return;
    seen[r][c][1] = true;
    for (const [a, b] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) spread(r + a, c + b, time + 1);
  }
  grid.forEach((row, r) => row.forEach((value, c) => value === 2 && spread(r, c, 0)));
  return 0;
}`;
  const grid = { rows: 1, cols: 3, cells: Uint8Array.of(2, 2, 1) };
  const { replay } = await watch(await traceSetup(code, { problem: '994' }), { grid });
  expect(replay.entries.slice(0, 4).map(({ cell }) => String(cell))).toEqual([
    '0,0',
    '1,0',
    '-1,0',
    '0,1',
  ]);
  expect(replay.marks.map(({ index }) => index)).toEqual([0, 1, 2]);
});
