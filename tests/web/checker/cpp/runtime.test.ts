// C++ through the real compilers. All of it is in one file, so that each is warmed up only once.
// Set CXX to try another compiler of the machine's.

import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { gridFromRows } from '../../../../web/src/engine/examples.ts';
import { cpp } from '../../../../web/src/judge/languages/cpp/language.ts';
import { createRuntime } from '../../../../web/src/judge/languages/cpp/native.ts';
import { createWasmRuntime } from '../../../../web/src/judge/languages/cpp/wasm.ts';
import { LocalRunner } from '../../../../web/src/judge/run/local-runner.ts';
import { problemWithId } from '../../../../web/src/problems/index.ts';
import { argumentsOf } from '../../../../web/src/problems/input.ts';
import { loadClang } from '../../support/clang.ts';
import { solutions } from '../../support/solutions.js';
import { CachingWorkspace } from '../../support/workspace.ts';
import { testFix } from '../fix/compiled.ts';
import { liftTimeLimits, NO_HURRY, submissionOf, verdictOn } from '../support.ts';
import { FAILED_STARTS, FAULTS, method, READINGS, SIX } from './cases.ts';
import { testFindings, testRecordings } from './tracing.ts';

const INPUT = { grid: gridFromRows(['001', '100']) };
const LARGE = { grid: { rows: 100, cols: 100, cells: new Uint8Array(10_000) } };
const TURNS = 500_000;
beforeAll(liftTimeLimits);

const workspace = new CachingWorkspace();
afterAll(() => workspace.close());
const clang = await loadClang();
const clock = vi.fn(() => 0);
const COMPILERS = {
  browser: {
    runner: new LocalRunner(cpp, createWasmRuntime(clang, clock), () => 0),
    compiles: vi.spyOn(clang, 'compile'),
  },
  machine: {
    runner: new LocalRunner(cpp, await createRuntime(workspace), () => 0),
    compiles: vi.spyOn(workspace, 'run'),
  },
};

async function outcomeOn(runner, code, input = INPUT) {
  const loaded = await runner.load(submissionOf(code));
  return loaded.kind === 'ready' ? (await runner.call([input], TURNS))[0] : loaded;
}

const COUNTER = `int calls;\n${method('if (grid.size() > 2) return grid[-1][0];\nreturn ++calls;')}`;
const ENDLESS = method('\nfor (int n = 0; ; n ^= 1);');
const recursing = (depth) =>
  method(
    `return down(grid, ${depth});`,
    `int down(vector<vector<int>>& grid, int n) {
      int most = 0;
      for (int i = 0; i < 2; i++) if (n > 0 && grid[1][i] == i) most = max(most, 1 + down(grid, n - 1));
      return most;
    }`,
  );

describe.each(Object.keys(COMPILERS))('the %s’s compiler', (name) => {
  const { runner, compiles } = COMPILERS[name];
  const outcomeOf = (code, input?) => outcomeOn(runner, code, input);
  const cases = Object.entries({ ...READINGS, ...FAULTS });

  beforeAll(async () => {
    await runner.load(submissionOf(SIX));
    await runner.precompile([...cases.map(([, [code]]) => code), COUNTER, ENDLESS]);
  });

  test.each(cases)('%s', async (_, [code, expected]) => {
    compiles.mockClear();
    expect(await outcomeOf(code)).toMatchObject(expected);
    expect(compiles).not.toHaveBeenCalled();
  });

  test('globals outlive a call, but not a new start or a fault', async () => {
    const answers = async (...inputs) => {
      const results = [];
      for (const input of inputs) results.push(...(await runner.call([input])));
      return results.map(({ answer }) => answer);
    };
    await runner.load(submissionOf(COUNTER));
    expect(await answers(INPUT, INPUT)).toEqual([1, 2]);
    await runner.load(submissionOf(COUNTER));
    expect(await answers(INPUT, LARGE, INPUT)).toEqual([1, undefined, 1]);
  });

  test('with no limit on turns, the clock ends a loop', async () => {
    await runner.load(submissionOf(ENDLESS));
    onTestFinished(() => {
      cpp.callLimit = NO_HURRY;
      clock.mockImplementation(() => 0);
    });
    let time = 0;
    clock.mockImplementation(() => time++);
    cpp.callLimit = 20;
    expect(await runner.call([INPUT])).toMatchObject([{ kind: 'slow', line: 4 }]);
  });

  test('edits that do not compile or do not start spoil no other', async () => {
    const broken = Object.entries(FAILED_STARTS);
    const [before, after] = [method('return 1;'), method('return 2;')];
    await runner.load(submissionOf(SIX));
    await runner.precompile([before, ...broken.map(([, [code]]) => code), after]);
    expect(await outcomeOf(before)).toMatchObject({ answer: 1 });
    for (const [what, [code, expected]] of broken) {
      expect.soft(await outcomeOf(code), what).toMatchObject(expected);
    }
    compiles.mockClear();
    expect(await outcomeOf(after)).toMatchObject({ answer: 2 });
    expect(compiles).not.toHaveBeenCalled();
  });

  test('a missing brace is an error on a line of the solution', async () => {
    const { fault } = await outcomeOf(method('if (true) {\nreturn 6;'));
    expect(fault).toEqual({ message: expect.stringContaining("expected '}'"), line: 6 });
  });

  test('a free function runs as it is, even where the markers do not fit', async () => {
    const code = `namespace std { template <> struct hash<pair<int, int>> { size_t operator()(pair<int, int>) const { return 6; } }; }
      #define otherwise else
      int solve(vector<vector<int>> g) { if (g.empty()) return 0; otherwise return ::hash<pair<int, int>>()({}); }`;
    expect(await outcomeOf(code)).toMatchObject({ answer: 6 });
  });

  test.each(['1926', '1293', '542'])('%s’s starter gets LeetCode’s arguments', async (id) => {
    const { signature } = problemWithId(id);
    const input = { ...INPUT, extra: { number: 5, cell: [1, 2] }[signature.extra?.type] };
    const extra = { number: 'cout << k;', cell: 'cout << entrance[0] << entrance[1];' };
    const body = `for (auto& row : ${signature.grid.name}) for (auto cell : row) cout << cell;
      ${extra[signature.extra?.type] ?? ''} return ${signature.returns === 'table' ? 'mat' : 7};`;
    await runner.load(submissionOf(cpp.starter(signature).replace(/^ +$/m, body), id));
    const [{ output, answer, rows }] = await runner.call([input]);
    const given = argumentsOf(input, signature);
    expect(output).toBe(given.flat(2).join(''));
    expect(rows ?? answer).toEqual(signature.returns === 'table' ? given[0] : 7);
  });
});

describe.each(Object.keys(COMPILERS))('whole solutions, on the %s’s compiler', (name) => {
  const { runner } = COMPILERS[name];
  // Each compiler takes every other one.
  const share = [...solutions('correct', 'cpp/'), ...solutions('wrong', 'cpp/')].filter(
    (_, index) => index % 2 === Object.keys(COMPILERS).indexOf(name),
  );
  const counting = {
    language: cpp,
    now: runner.now,
    load: (submission) => runner.load(submission),
    call: (inputs) => runner.call(inputs, TURNS),
  };

  beforeAll(async () => {
    await runner.load(submissionOf(SIX));
    await runner.precompile(share.map(({ code }) => code));
  });

  test.each(share)('$name gets its verdict, and no wrong name', async (solution) => {
    const usesTurns = solution.verdict === 'Too slow';
    const verdict = await verdictOn(solution.code, { runner: usesTurns ? counting : runner });
    const kind = verdict.failure?.outcome.kind ?? verdict.kind;
    const words = { passed: 'Passed', answer: 'Wrong answer', error: 'Error', slow: 'Too slow' };
    expect(words[kind]).toBe(solution.verdict);
    if (verdict.kind === 'failed') {
      expect(verdict.cause.mistakes ?? [verdict.cause.kind]).toEqual(solution.causes);
    }
  });
});

// So many kinds of container take the browser's compiler five times as long.
testFix('cpp', COMPILERS.machine.runner);
describe('tracing on the machine’s compiler', () => testRecordings(COMPILERS.machine.runner));
describe('tracing on the browser’s compiler', () => testFindings(COMPILERS.browser.runner));

test('a template for contests compiles without GCC’s library', async () => {
  const template = `#include <ext/pb_ds/assoc_container.hpp>
    using namespace __gnu_pbds;
    typedef tree<int, null_type, less<int>, rb_tree_tag, tree_order_statistics_node_update> Ordered;
    mt19937 dice(chrono::steady_clock::now().time_since_epoch().count());`;
  const code = template + method('return uniform_int_distribution<int>(6, 6)(dice);');
  expect(await outcomeOn(COMPILERS.browser.runner, code)).toMatchObject({ answer: 6 });
});

describe('recursion', () => {
  test('the machine’s stack holds a call for each cell, ten times over', async () => {
    const outcome = await outcomeOn(COMPILERS.machine.runner, recursing(99_000), LARGE);
    expect(outcome).toMatchObject({ answer: 99_000 });
  });

  test('what is too deep for the browser is tried again optimised, and then says so', async () => {
    const { runner, compiles } = COMPILERS.browser;
    await runner.load(submissionOf(recursing('grid[0][0] ? 99000 : 6000')));
    const walled = { grid: { ...LARGE.grid, cells: LARGE.grid.cells.with(0, 1) } };
    compiles.mockClear();
    expect(await runner.call([LARGE])).toMatchObject([{ answer: 6000 }]);
    const [{ fault }] = await runner.call([walled]);
    expect(fault.message).toMatch(/deeper than the browser/);
    expect(compiles).toHaveBeenCalledOnce();
  });
});

test.each([
  ['a type that they leave alone', '0', [2, 3], 2],
  ['no type that needs a global', 'held', [4, 6], 3],
])('edits share %s', async (_, value, answers, runs) => {
  const { runner, compiles } = COMPILERS.machine;
  const box = `struct Box { int get() { return ${value}; } };`;
  const [original, ...edits] = [1, 2, 3].map(
    (n) => `int held = ${n};\n${box}\n${method(`return Box().get() + ${n};`)}`,
  );
  await runner.load(submissionOf(original));
  compiles.mockClear();
  await runner.precompile(edits);
  for (const [index, code] of edits.entries()) {
    expect(await outcomeOn(runner, code)).toMatchObject({ answer: answers[index] });
  }
  // Compiling and linking are a run each.
  expect(compiles).toHaveBeenCalledTimes(runs);
});
