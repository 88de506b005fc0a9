// Java through the real compiler. All of it is in one file, so that it shares one JVM.

import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { gridFromRows } from '../../../../web/src/engine/examples.ts';
import { java } from '../../../../web/src/judge/languages/java/language.ts';
import { createRuntime } from '../../../../web/src/judge/languages/java/native.ts';
import { MissingTool } from '../../../../web/src/judge/native/tools.ts';
import { Workspace } from '../../../../web/src/judge/native/workspace.ts';
import { LocalRunner } from '../../../../web/src/judge/run/local-runner.ts';
import { PROBLEMS } from '../../../../web/src/problems/index.ts';
import { argumentsOf } from '../../../../web/src/problems/input.ts';
import { solutions } from '../../support/solutions.js';
import { testFix } from '../fix/compiled.ts';
import { submissionOf, verdictOn } from '../support.ts';

const workspace = new Workspace();
const starts = vi.spyOn(workspace, 'start');
const runner = new LocalRunner(java, await createRuntime(workspace), () => 0);
afterAll(() => workspace.close());

const all = [...solutions('correct', 'java/'), ...solutions('wrong', 'java/')];
const INPUT = { grid: gridFromRows(['001', '100']) };

/** A solution whose body begins on line 3. */
const method = (body, members = '') =>
  `class Solution {\n  int shortestPathBinaryMatrix(int[][] grid) throws Exception {\n${body}\n  }\n${members}}`;

async function outcomeOf(code, turnLimit?) {
  const loaded = await runner.load(submissionOf(code));
  return loaded.kind === 'ready' ? (await runner.call([INPUT], turnLimit))[0] : loaded;
}

/** Tests each case, after compiling them all in one go. */
function testAll(name, cases, run) {
  test(name, async () => {
    await runner.precompile(Object.values(cases).map(([code]) => code));
    for (const [what, [code, expected]] of Object.entries(cases)) {
      expect.soft(await run(code), what).toMatchObject(expected);
    }
  });
}

describe('whole solutions', () => {
  beforeAll(() => runner.precompile(all.map(({ code }) => code)));
  const turnsFor = (inputs) =>
    50_000 + 300 * Math.max(...inputs.map(({ grid }) => grid.cells.length));
  const counting = {
    language: java,
    now: runner.now,
    load: (submission) => runner.load(submission),
    call: (inputs) => runner.call(inputs, turnsFor(inputs)),
  };

  test.each(all)('$name gets its verdict, and no wrong name', async (solution) => {
    const usesTurns = solution.verdict === 'Too slow';
    const verdict = await verdictOn(solution.code, {
      ...solution,
      runner: usesTurns ? counting : runner,
    });
    const kind = verdict.failure?.outcome.kind ?? verdict.kind;
    const words = { passed: 'Passed', answer: 'Wrong answer', error: 'Error', slow: 'Too slow' };
    expect(words[kind]).toBe(solution.verdict);
    if (verdict.kind === 'failed') {
      expect(verdict.cause.mistakes ?? [verdict.cause.kind]).toEqual(solution.causes);
    }
  });
});

test('each problem’s starter is given its arguments as LeetCode gives them', async () => {
  const echoing = ({ signature }) => {
    const names = [signature.grid.name, signature.extra?.name].filter(Boolean);
    const print = `System.out.print(Arrays.deepToString(new Object[] {${names}}));`;
    const answer = signature.returns === 'table' ? 'new int[][] {{1, 2}, {3, 4}}' : '7';
    return java.starter(signature).replace(/^ +$/m, `${print} return ${answer};`);
  };
  await runner.precompile(PROBLEMS.map(echoing));
  for (const problem of PROBLEMS) {
    const extra = { number: 5, cell: [1, 2] }[problem.signature.extra?.type];
    await runner.load(submissionOf(echoing(problem), problem.id));
    const [{ output, answer, rows }] = await runner.call([{ ...INPUT, extra }]);
    const given = JSON.stringify(argumentsOf({ ...INPUT, extra }, problem.signature));
    expect(output.replaceAll(' ', '')).toBe(given.replaceAll('"', ''));
    expect(JSON.stringify(rows ?? answer)).toMatch(/^(7|\[\[1,2\],\[3,4\]\])$/);
  }
});

testFix('java', runner);

const SIX = method('return grid.length * grid[0].length;');
const six = (code) => [code, { answer: 6 }];
const returning = (type, value) => `${type} solve(int[][] grid) { return ${value}; }`;

testAll(
  'code is read however it was written or copied',
  {
    'Windows line ends and a byte-order mark': six(`\ufeff${SIX.replaceAll('\n', '\r\n')}`),
    'non-breaking spaces': six(SIX.replaceAll(' ', '\u00a0')),
    'a Markdown fence': six(`\`\`\`java\n${SIX}\n\`\`\``),
    'line numbers': six(
      SIX.split('\n')
        .map((line, index) => `${index + 1} ${line}`)
        .join('\n'),
    ),
    'curly quotes': six(method('return “}{ abc”.length();')),
    'curly quotes in a string': six(method('return "“é 中”…".length();')),
    'earlier attempts, each with its helper': six(
      `class Cell {}\npublic ${method('return unfinished;')}\nclass Cell {}\n${SIX}`,
    ),
    'a class copied out of another': six(`private static ${SIX}`),
    'a comment with no line end after it': six(`${returning('int', 6)} // done`),
    'loops in strings and comments': six(method('/* for (;;) { */ return "do { }".length();')),
    'a do without braces, in an if': six(
      method(
        'int n; if (true) do n = 6; while (n < 0); else n = 0;\nwhile (n++ < 5);\nreturn n - 1;',
      ),
    ),
    'an else after a loop': six(
      method('int n = 0; if (n > 0) for (;;) n++; else n = 6; return n;'),
    ),
    'annotations and generic methods': six(
      '@SuppressWarnings({"a"}) public final class A {\n@SuppressWarnings(value = "b") static <T> int solve(final Integer[][] grid) { return 6; } }',
    ),
    'the pair by its full name': six(method('return new javafx.util.Pair<>(1, 6).getValue();')),
    'a nested pair of its own': six(
      method('return new Pair().six;', 'class Pair { int six = 6; }'),
    ),
    'a queue of its own': six(
      `${method('return Queue.SIX;')}\nclass Queue { static int SIX = 6; }`,
    ),
    'tests that need other files': six(
      `import org.junit.Test; import static org.junit.Assert.*; import util.Grids;\n${method('return 6;', '@Test(timeout = 9) public void one() { assertTrue(true); }\nstatic void main(String[] a) { Grids.read(); }')}`,
    ),
    'a long': six(returning('long', '6L')),
    'a whole double': six(returning('double', '6.0')),
    'a string': [returning('String', '"6"'), { answer: '"6"' }],
    'a boolean': [returning('boolean', 'true'), { answer: 'true' }],
    'a path': [returning('List<int[]>', 'List.of(new int[] {0, 1})'), { rows: [[0, 1]] }],
    'a null': [returning('List<int[]>', 'null'), { answer: 'null', rows: [] }],
  },
  outcomeOf,
);

const error = (line, message) => ({
  kind: 'error',
  fault: { line, message: expect.stringMatching(message) },
});

testAll(
  'an error is told at its own line, and spoils no other version',
  {
    'a missing semicolon': [method('int n = 1\nreturn n;'), error(3, /^';' expected$/)],
    'an import without its semicolon': [`import java.util.*\n${SIX}`, error(1, /^';' expected$/)],
    'a missing parenthesis': [method('if (true {\n}\nreturn 1;'), error(3, /^'\)' expected$/)],
    'a missing brace': [method('if (true) {\nreturn 1;'), error(6, /Is a } missing/)],
    'an unknown name': [method('\nreturn size;'), error(4, /^cannot find symbol: variable size$/)],
    'a wrong type': [method('return new Solution();'), error(3, /: Solution cannot be converted/)],
    'no return': [method('for (int[] row : grid) return 1;'), error(4, /missing return/)],
    'solutions to two problems': [
      `${SIX}\n${SIX.replace('shortestPathBinaryMatrix', 'other')}`,
      error(6, /^duplicate class: Solution\. Keep one/),
    ],
    'one that is sound': six(`${SIX} `),
    'an index': [
      method('\nreturn grid[2][0];'),
      error(4, /^ArrayIndexOutOfBoundsException: Index 2/),
    ],
    'an empty queue': [
      method('return new LinkedList<Integer>().remove();'),
      error(3, /^NoSuchElement/),
    ],
    'a static field': [method('return n;', 'static int n = 1 / "".length();'), error(5, /by zero/)],
    'a constructor': [method('return 1;', 'Solution(int n) {}'), error(2, /needs a constructor/)],
    'another type': [
      returning('int', 1).replace('[][]', '[]'),
      error(1, /takes int where .* int\[\]/),
    ],
    'System.exit': [method('System.exit(0);\nreturn 1;'), error(3, /System\.exit\(0\) ends/)],
    'reading input': [
      method('return new Scanner(System.in).nextInt();'),
      error(3, /^NoSuchElement/),
    ],
    'an endless recursion': [
      method('return 1 + shortestPathBinaryMatrix(grid);'),
      { exhausted: true, fault: { message: expect.stringMatching(/^StackOverflowError/) } },
    ],
    'a deep recursion that ends': six(
      method('return down(200_000);', 'int down(int n) { return n == 0 ? 6 : down(n - 1); }'),
    ),
    'static fields that fill the memory': [
      method(
        'while (true) all.add(new long[1 << 17]);',
        'static List<long[]> all = new ArrayList<>();',
      ),
      { ...error(3, /^OutOfMemoryError/), exhausted: true },
    ],
    'one after the memory was full': six(`${SIX}  `),
  },
  outcomeOf,
);

testAll(
  'a limit on turns ends what would never end',
  {
    'a loop': [method('\nwhile (grid != null);\nreturn 1;'), { kind: 'slow', line: 4 }],
    'a loop that catches everything': [
      method('try { do {} while (true); } catch (Throwable all) { return 1; }'),
      { kind: 'slow', line: 3 },
    ],
    'a recursion': [
      method('return f(60);', 'int f(int n) { return n < 2 ? 1 : f(n - 1) + f(n - 2); }'),
      { kind: 'slow', line: 5 },
    ],
    printing: [
      method('for (;;) System.out.println("é");'),
      { kind: 'slow', output: expect.stringMatching(/^(é\r?\n){1000,}.*cut off/s) },
    ],
  },
  (code) => outcomeOf(code, 10_000),
);

test('static fields live on between calls, until the code is started afresh', async () => {
  const code = method('return 10 * ++shared + ++own;', 'static int shared; int own;');
  expect((await outcomeOf(code)).answer).toBe(11);
  expect((await runner.call([INPUT]))[0].answer).toBe(21);
  expect((await outcomeOf(code)).answer).toBe(11);
});

test('waiting for ever is too slow, and so far one JVM has served', async () => {
  const waiting = method('\nreturn new LinkedBlockingQueue<Integer>().take();');
  expect(await outcomeOf(waiting)).toMatchObject({ kind: 'slow', line: 4 });
  expect(starts).toHaveBeenCalledOnce();
});

test('a JVM that the code ends is replaced', async () => {
  const halting = method('Runtime.getRuntime().halt(3);\nreturn 1;');
  expect(await outcomeOf(halting)).toMatchObject(error(2, /exit status 3/));
  expect(await outcomeOf(SIX)).toMatchObject({ answer: 6 });
});

test('a java without a compiler is a missing tool', async () => {
  vi.stubEnv('JDK_JAVA_OPTIONS', '--limit-modules java.base');
  await expect(createRuntime(workspace)).rejects.toThrow(MissingTool);
  vi.unstubAllEnvs();
});
