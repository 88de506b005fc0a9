// The tests of tracing that need a compiler. runtime.test.ts runs them, since it has warmed one up.

import { expect, test } from 'vitest';
import { gridFromRows } from '../../../../web/src/engine/examples.ts';
import { investigate, watch } from '../../../../web/src/judge/diagnosis/investigate.ts';
import { ReplayReader } from '../../../../web/src/judge/replay/replay.ts';
import { History } from '../../../../web/src/judge/trace/history.ts';
import { firstUnsetRead } from '../../../../web/src/judge/trace/unset.ts';
import { submissionOf, trialSetOf } from '../support.ts';
import { BIT_FIELDS, FAULTY, FORMS } from './traced-solutions.ts';

const gridOf = (text) => gridFromRows(text.split(' '));
const lineOf = (text) => FORMS.split('\n').findIndex((line) => line.includes(text)) + 1;

export function testRecordings(runner) {
  async function traced(k, maxSteps = 2000) {
    await runner.load(submissionOf(FORMS, '1293'));
    const history = new History(await runner.trace({ grid: gridOf('01 00'), extra: k, maxSteps }));
    const stepsOn = (text) =>
      [...history.steps.keys()].filter((step) => history.lineAt(step) === lineOf(text));
    /** The variables after the last step on the line that has this text. */
    const after = (text) => {
      const step = stepsOn(text).at(-1);
      const all = history.variables(step).map(([name, value]) => [name, history.text(value, step)]);
      return Object.fromEntries(all);
    };
    const { steps, sites, end, cutShort } = history.recording;
    const calls = steps.flatMap(({ site, resumed }) =>
      sites[site].kind === 'function' && !resumed ? sites[site].text : [],
    );
    const testsOn = (text) =>
      stepsOn(text)
        .flatMap((step) => steps[step].tests ?? [])
        .map(([site, outcome, isBoolean]) => [sites[site].text, outcome, isBoolean]);
    return { history, end, cutShort, calls, after, stepsOn, testsOn };
  }

  test('a recording has the containers of the library', async () => {
    const { after, testsOn, end } = await traced(0);
    expect(after('return q.size()')).toEqual({
      q: '[(1, (2, 3))]',
      st: "[(1, 1152921504606846976, '.')]",
      d: '[[3], [1, 2]]',
      seen: '{(0, 1)}',
      known: '{"0,0": false}',
      marks: '[[false, false], [true, false]]',
      two: '(4, 5)',
      bits: '[false, true, false]',
      halves: '[0.5]',
    });
    expect(testsOn('if (known')).toEqual([['known["0,0"]', false, true]]);
    expect(end.answer).toBe(3);
  });

  test('a recording has structs, and no steps of their constructors or comparators', async () => {
    const { after, calls, history, stepsOn } = await traced(1);
    expect(after('return best.cost')).toEqual({
      heap: '[{at: {x: 1, y: 0}, cost: 5}]',
      best: '{at: {x: 2, y: 0}, cost: 4}',
      never: '{at: {x: ?, y: ?}, cost: ?}',
      local: '{value: 1}',
      made: '{at: {x: 3, y: 0}, cost: 6}',
    });
    expect(calls).toEqual(['shortestPath', 'structs']);
    const [peek] = stepsOn('heap.top()');
    expect(history.steps[peek].peeked).toEqual({ item: history.variable('best', peek), at: 0 });
  });

  test('a recording has C arrays, however they are reached, and shows what is unset', async () => {
    const { after } = await traced(2);
    expect(after('void mark(')).toEqual({ table: '[[0, 0, 0], [0, 0, 1]]', count: '1' });
    expect(after('return LIMIT')).toEqual({
      n: '2',
      unset: '?',
      table: '[[9, 0, 0], [0, 0, 1]]',
      count: '1',
      sized: '[[?, 8], [?, ?]]',
      large: expect.stringMatching(/^\[\[(0, ){16}…\], \[0, 5, .*…\]$/),
      alias: '9',
      LIMIT: '9',
    });
  });

  test('a macro is a loop or a push like any other, on the line where it is used', async () => {
    const { after, testsOn, history, stepsOn } = await traced(3);
    expect(after('return all.size()')).toEqual({ all: '[(0, 0), (1, 0)]' });
    expect(testsOn('all.pb').slice(0, 2)).toEqual([
      ['i < step', true, true],
      ['j > -1', true, true],
    ]);
    const push = history.siteAt(stepsOn('all.pb').at(-1));
    expect(push.text).toBe('all.pb({i, j});');
    expect(history.recording.sites[push.loop].line).toBe(lineOf('twice(i) rep(j,'));
  });

  test('lambdas have calls of their own, but not those that the library calls', async () => {
    const { after, calls, testsOn, end } = await traced(4);
    expect(calls.slice(2)).toEqual([...Array(4).fill('plus'), ...Array(3).fill('down')]);
    expect(after('return down(second)')).toMatchObject({
      grid: '[[1, 2], [1, 1]]',
      order: '[1, 2]',
      a: '1',
      second: '2',
      total: '3',
    });
    expect(testsOn('function<int(int)>').at(-1)).toEqual(['left', false, false]);
    expect(end.answer).toBe(3);
  });

  test('a swap hands a container on, and a hidden variable comes back', async () => {
    const { after, history, stepsOn, end } = await traced(5);
    const [swap] = stepsOn('swap(ring');
    expect(history.variable('ring', swap)).toEqual(history.variable('next', swap - 1));
    expect(history.steps[swap].changes).toBeUndefined();
    expect(after('goto done')).toMatchObject({ total: '2', 'this->total': '7' });
    expect(after('  return total;')).toMatchObject({ total: '5' });
    expect(end.answer).toBe(5);
  });

  test.each([
    [6, 'q.front();', /^Empty container/],
    [7, 'k * INT_MAX', /^Signed overflow/],
  ])('a recording goes up to a fault: %i', async (k, text, message) => {
    const { history, end } = await traced(k);
    expect(end.fault).toEqual({ line: lineOf(text), message: expect.stringMatching(message) });
    expect(history.lineAt(history.steps.length - 1)).toBe(lineOf(text));
  });

  test('a recording ends at its limits, and says which', async () => {
    expect(await traced(8)).toMatchObject({ cutShort: 'memory', end: undefined });
    const { history, cutShort } = await traced(9, 100);
    expect([cutShort, history.steps.length]).toEqual(['steps', 100]);
  });

  test('a run whose answer the recorder would change gets no recording', async () => {
    await runner.load(submissionOf(FORMS, '1293'));
    expect(await runner.trace({ grid: gridOf('0'), extra: 10, maxSteps: 100 })).toBeUndefined();
    expect(await runner.call([{ grid: gridOf('0'), extra: 0 }])).toMatchObject([{ answer: 3 }]);
  });

  test.each([
    [11, 'k == 11', 'copied[1]', undefined],
    [12, 'unset++', 'unset', undefined],
    [13, 'second + 1', 'second', lineOf('int second')],
  ])(
    'a recording ends where it is seen to use an unset value: %i',
    async (k, line, text, copiedOn) => {
      const { history, cutShort } = await traced(k);
      expect(cutShort).toBe('unset');
      const step = history.steps.length - 1;
      expect(firstUnsetRead(history)).toEqual({ step, line: lineOf(line), text, copiedOn });
    },
  );

  test('lines and conditions are recorded even where values cannot be', async () => {
    await runner.load(submissionOf(BIT_FIELDS));
    const { steps, sites, end } = await runner.trace({ grid: gridOf('0'), maxSteps: 100 });
    expect(steps.map(({ site, outcome, set }) => [sites[site].line, outcome, set])).toEqual([
      [2, undefined, undefined],
      [3, undefined, undefined],
      [4, true, undefined],
      [4, undefined, undefined],
    ]);
    expect(end.answer).toBe(3);
  });
}

export function testFindings(runner) {
  const setupOf = async (code) => ({
    runner,
    submission: submissionOf(code),
    tasks: (await trialSetOf()).tasks,
  });

  test('a cell is in hand from front(), and filling a table marks nothing', async () => {
    const { replay, finding } = await watch(await setupOf(FAULTY), { grid: gridOf('00 10') });
    expect(finding).toBeUndefined();
    expect(replay.names).toMatchObject({ frontier: 'q', marks: 'seen' });
    const states = replay.pops.map((pop) => new ReplayReader(replay).stateAt(pop));
    expect(states.map(({ line, inHand }) => [line, inHand.cell, inHand.distance])).toEqual([
      [19, [0, 0], 1],
      [19, [0, 1], 2],
      [19, [1, 1], 2],
    ]);
    expect([...states[0].marked]).toEqual([0]);
  });

  test.each([
    [
      '10 00',
      'Line 12 lets the search begin at (0, 0), which is a wall: `grid[0][0] && grid[n - 1][n - 1]` counts as false.',
    ],
    [
      '0100 0100 0010 0010',
      'From (2, 1), line 22 never tries (1, 2), which is open and one move away: `dr` and `dc` are never (-1, 1). The moves come from `moves` on line 6.',
    ],
    [
      '000 110 110',
      'Line 7 fails with `Index out of range` when `r` is 0 and `c` is 3, and `grid` has 3 items.',
    ],
  ])('the first wrong step on %s', async (rows, sentence) => {
    const { finding } = await watch(await setupOf(FAULTY), { grid: gridOf(rows) });
    expect(finding.sentence).toBe(sentence);
  });

  test('a reference to the top of a heap is seen to change at the pop', async () => {
    const code = `int solve(vector<vector<int>>& grid) {
  priority_queue<pair<int, int>> open;
  open.push({0, 0});
  while (!open.empty()) {
    const auto& cell = open.top();
    open.pop();
    if (cell.first == 0 && cell.second == 1) return 7;
    open.push({0, 1});
    open.push({1, 0});
  }
  return -1;
}`;
    const { finding } = await watch(await setupOf(code), { grid: gridOf('00 00') });
    expect(finding.sentence).toBe(
      'After line 6, which does not name it, `cell` is (0, 1). It was (1, 0) when line 5 took it.',
    );
  });

  test('a table that is passed by value explains a slow run', async () => {
    const last = {
      grid: gridOf(Array(9).fill('0'.repeat(9)).join(' ')),
      outcome: { kind: 'slow' },
    };
    const { finding } = await investigate(await setupOf(FAULTY), { kind: 'slow', last });
    expect(finding.sentence).toMatch(
      /^Line 7 takes `grid` by value, so each call of `isOpen` copies/,
    );
  });
}
