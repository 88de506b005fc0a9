import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { gridFromRows } from '../../../web/src/engine/examples.ts';
import { OUTPUT_LIMIT } from '../../../web/src/judge/run/results.ts';
import { runnerFor, submissionOf } from './support.ts';

const GRID = gridFromRows(['000', '110', '110']);

async function run(language, code, entry?) {
  const runner = await runnerFor(language);
  const loaded = await runner.load({ ...submissionOf(code), entry });
  return {
    loaded,
    outcome: loaded.kind === 'ready' ? (await runner.call([{ grid: GRID }]))[0] : undefined,
  };
}

// In each of these, the function that ought to be called returns the number of rows.
const PYTHON = 'class Solution:\n    def solve(self, grid):\n        return len(grid)\n';
const JAVASCRIPT = 'function f(grid) {\n  return grid.length;\n}\n';
const indented = (code, by) => code.replace(/^(?=.)/gm, by);
const numbered = (code) =>
  code
    .trimEnd()
    .split('\n')
    .map((line, at) => `${at + 1}${line}`)
    .join('\n');

const FORMS = {
  python: {
    'Windows line ends and a byte-order mark': `\ufeff${PYTHON.replaceAll('\n', '\r\n')}`,
    'tabs mixed with spaces': PYTHON.replace('        return', '\t\treturn'),
    'an indented block under a comment': `# mine\n${indented(PYTHON, '    ')}`,
    'a block whose first line lost its indentation': `import os\n${indented(PYTHON, '  ')}`,
    'non-breaking spaces': PYTHON.replaceAll(' ', '\u00a0'),
    'curly quotes and a typographic minus': 'def f(grid):\n    return len(“abcd”) − 1',
    'a curly quote inside a string': "def f(grid):\n    return len('i’s')",
    'a Markdown fence': `\`\`\`python\n${PYTHON}\`\`\``,
    'line numbers': numbered(PYTHON),
    'methods without their class':
      '    def solve(self, grid):\n        return self.size(grid)\n    def size(self, grid):\n        return len(grid)',
    'a static method': 'class A:\n    @staticmethod\n    def go(grid):\n        return len(grid)',
    'a lambda': 'f = lambda grid: len(grid)',
    'a float': 'def f(grid):\n    return 3.0',
    'default arguments': 'def f(grid, start=(0, 0)):\n    return len(grid)',
    'a second version below the first': `${PYTHON.replace('len(grid)', '0')}${PYTHON}`,
    'helpers, a printer and a test':
      'def size(grid):\n    return len(grid)\ndef draw(grid):\n    print(grid)\ndef f(grid):\n    return size(grid)\ndef test_f(grid):\n    return f(grid) == 3',
    'a data class': `from __future__ import annotations\nfrom dataclasses import dataclass\n@dataclass\nclass P:\n    x: int\n    def plus(self, a):\n        return self.x + a\ndef f(grid):\n    return P(1).plus(2)`,
    'input above and below': `n = int(input())\ng = [[0] * n]\n${PYTHON}print(Solution().solve(eval(sys.stdin.read())))`,
    'stdin without an import': `n = int(stdin.readline())\n${PYTHON}`,
    'a failing assertion and an exit': `${PYTHON}assert Solution().solve([[0]]) == 9\nsys.exit(1)`,
    'a main block': `${PYTHON}if __name__ == '__main__':\n    while True: pass`,
    'unused imports of other files': `from mine import *\nfrom . import a\nimport b.c as d\n${PYTHON}`,
    'a constant below the function': 'def f(grid):\n    return N\nN = 3',
    'names that need no import':
      'def f(grid: List[List[int]]) -> Optional[int]:\n    assert Counter("aa")["a"] == 2 and inf == math.inf and pow(2, 3, 5) == 3\n    assert OrderedDict and lru_cache and bisect_left and deepcopy and maxsize and heapq.heappop\n    return len(deque(grid))',
    'array and sys.maxint': "def f(grid):\n    return min(sys.maxint, array.array('i', [3])[0])",
    'the queue module':
      'from queue import Queue, PriorityQueue\ndef f(grid):\n    q = Queue()\n    q.put(3)\n    return q.get()',
  },
  javascript: {
    'Windows line ends and a byte-order mark': `\ufeff${JAVASCRIPT.replaceAll('\n', '\r\n')}`,
    'curly quotes': 'const f = (grid) => ‘abc’.length',
    'a curly quote inside a string': "const f = (grid) => 'i’s'.length",
    'a Markdown fence': `\`\`\`js\n${JAVASCRIPT}\`\`\``,
    'line numbers': numbered(JAVASCRIPT),
    'a listener for the exit': `process.on('exit', () => require('fs').writeFileSync('a', '0'))\n${JAVASCRIPT}`,
    'a hashbang': `#!/usr/bin/env node\n${JAVASCRIPT}`,
    'a comment on the last line': `${JAVASCRIPT}// done`,
    'no semicolons':
      'let n = 0\nconst f = grid => { do n++; while (n < 3)\n return n }\nf([])\nn = 0',
    'nested loops without braces':
      'function f(g){let n=0;a:for(const r of g)for(;;)if(++n)continue a;while(0);return n}',
    'an undeclared name': 'f = function (grid) { return grid.length }',
    'a function made by a call': 'const shortestPathBinaryMatrix = _.memoize((g) => g.length)',
    'a bare arrow function': '(grid) => grid.length',
    'a bare function': 'function (grid) { return grid.length }',
    'module.exports as the function': 'module.exports = function (grid) { return grid.length }',
    'module.exports as an object': 'module.exports = { solve(grid) { return grid.length } }',
    'a member of exports': 'exports.go = (grid) => grid.length',
    'an export list': `${JAVASCRIPT}export { f };\nexport default f;`,
    'a default export': `export default ${JAVASCRIPT}`,
    'a default class': 'export default class { solve(grid) { return grid.length } }',
    'a static method': 'class A { static go(grid) { return grid.length } }',
    'a prototype': 'function S() {}\nS.prototype.solve = function (grid) { return grid.length }',
    imports:
      "import _, { size } from 'lodash'\nimport {\n Queue as Q } from '@datastructures-js/queue'\nconst f = (grid) => _.min([size(grid), new Q(grid).size()])",
    'a required queue':
      "const { Queue } = require('@datastructures-js/queue');\nconst f = (grid) => Queue.fromArray(grid).size()",
    'a priority given to enqueue':
      'function f(grid) { const q = new MinPriorityQueue(); q.enqueue(7, 2); q.enqueue(3, 1); return q.dequeue().element }',
    'a queue with compare':
      'function f(grid) { const q = new PriorityQueue({ compare: (a, b) => a - b }); q.enqueue(7); q.enqueue(3); return q.dequeue() }',
    'a priority given to a queue with compare':
      'function f(grid) { const q = new MinPriorityQueue({ compare: (a, b) => a - b }); q.enqueue(7, 1); q.enqueue(3, 2); return q.dequeue() }',
    'a priority given to a queue with a priority function':
      'function f(grid) { const q = new MinPriorityQueue((e) => e[0]); q.enqueue([7], 7); q.enqueue([3], 3); return q.dequeue()[0] }',
    'a queue of the largest':
      'function f(grid) { return MaxPriorityQueue.fromArray([1, 3, 2]).dequeue() }',
    'entries with a priority of their own':
      'function f(grid) { const q = new MinPriorityQueue((e) => e.priority); q.push({ priority: 3 }); return q.pop().priority }',
    'helpers, a printer and a test':
      'const size = (grid) => grid.length\nconst f = (grid) => size(grid)\nconst draw = (grid) => console.log(f(grid))\nfunction main() { return f([]) }',
    'input above': `const [n] = require('fs').readFileSync(0, 'utf8').split(' ');\nconst g = n.trim();\n${JAVASCRIPT}`,
    'tests that throw': `${JAVASCRIPT}const result = f(null);\ndescribe('f', () => {});`,
    'a main block': `${JAVASCRIPT}if (require.main === module) { while (true); }`,
  },
};

describe.each(['python', 'javascript'])('%s runs unchanged with', (language) => {
  test.each(Object.entries(FORMS[language]))('%s', async (_, code) => {
    expect(await run(language, code)).toMatchObject({ outcome: { kind: 'answer', answer: 3 } });
  });
});

describe('the entry', () => {
  const two = 'const bfs = (grid) => 1\nconst dfs = (grid) => 2';

  test('is asked for if there are two, and the choice is followed', async () => {
    const entries = [
      { label: 'bfs', line: 1 },
      { label: 'dfs', line: 2 },
    ];
    expect((await run('javascript', two)).loaded).toEqual({ kind: 'unclear', entries });
    expect((await run('javascript', two, 'dfs')).outcome.answer).toBe(2);
  });

  test('is the one with LeetCode’s name, whatever else there is', async () => {
    const code = `${two}\nvar shortestPathBinaryMatrix = (g) => 5`;
    expect((await run('javascript', code)).outcome.answer).toBe(5);
  });

  test('is never a helper of a function that needs more than the grid', async () => {
    const code =
      'def near(cell):\n    return []\ndef bfs(grid, start, end):\n    return near(start)';
    expect((await run('python', code)).loaded.fault).toEqual({
      message: expect.stringContaining('bfs(grid, start, end) needs more than the grid'),
      line: 3,
    });
  });
});

test.each([
  ['python', '\n  def f(grid):\n      return (1 +\n', /^SyntaxError/, 3],
  ['python', 'import numpy\ndef f(grid):\n    return numpy.e', /numpy.*standard library/, 1],
  ['python', 'def g(x):\n    return heappop(x)\ndef f(grid):\n    return g([])', /^IndexError/, 2],
  ['python', 'def f(grid):\n    exit()', /^SystemExit/, 2],
  ['python', 'def f(grid):\n    return f(grid)', /^RecursionError/, 2],
  ['python', 'def f(grid):\n    return input()', /input is not available/, 2],
  ['python', 'x = 1', /no function/, undefined],
  ['javascript', 'function f(grid) {\n  return 1 +;\n}', /^SyntaxError/, 2],
  [
    'javascript',
    "import {\n a } from 'b'\nexport\nconst f = (grid) => {\n for (;;) grid[9][9] }",
    /^TypeError/,
    5,
  ],
  [
    'javascript',
    'function f(grid) {\n  if (grid) {\n    f();\n  return 1;\n}\n',
    /never closed/,
    2,
  ],
  ['python', 'def f(grid):\n    seen = {1\n    return 1', /never closed/, 2],
  ['javascript', 'null.x;\nconst f = (grid) => 1', /^TypeError/, 1],
  ['javascript', '\nfunction f(grid) { return f(grid) }', /call stack/, 2],
  ['javascript', "'use strict'\nfunction f(grid) {\n  n = 1;\n}", /^ReferenceError/, 3],
  ['javascript', "\nfunction f(grid) { throw 'no' }", /^Thrown: no/, 2],
])('an error is given at the reader’s line: %s %j', async (language, code, message, line) => {
  const { loaded, outcome } = await run(language, code);
  expect((outcome ?? loaded).fault).toEqual({ message: expect.stringMatching(message), line });
});

test.each([
  ['python', 'def f(grid):\n    return True', 'True'],
  ['python', 'def f(grid):\n    return "3"', "'3'"],
  ['python', 'def f(grid):\n    return inf', 'inf'],
  ['javascript', 'const f = (grid) => "3"', '"3"'],
  ['javascript', 'const f = (grid) => [[0, 0]]', '[[0, 0]]'],
  ['javascript', 'const f = (grid) => NaN', 'NaN'],
])('what is no length is never taken for one: %s %j', async (language, code, answer) => {
  expect((await run(language, code)).outcome.answer).toBe(answer);
});

test.each([
  ['python', 'def f(grid):\n    for i in range(10**5): print(grid)\nprint("a", 1)'],
  [
    'javascript',
    'function f(grid) { for (let i = 0; i < 1e6; i++) console.log(grid) }\nconsole.log("a", 1)',
  ],
])('printed text is kept, and capped: %s', async (language, code) => {
  const { loaded, outcome } = await run(language, code);
  expect(loaded.output).toBe('a 1\n');
  expect(outcome.output).toMatch(/^\[\[0, 0, 0\], \[1, 1, 0\], \[1, 1, 0\]\]\n.*cut off\)\n$/s);
  expect(outcome.output.length).toBeLessThan(OUTPUT_LIMIT + 50);
});

test('test code that fails is reported, with its line', async () => {
  const { loaded } = await run('python', `${PYTHON}assert False, "mine"`);
  expect(loaded.skipped).toEqual([{ message: 'AssertionError: mine', line: 4 }]);
});

test('Python that fills the memory is stopped at its line', async () => {
  // With the clock stopped, a busy machine cannot run out of time first.
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const { outcome } = await run(
    'python',
    'def f(grid):\n    while True: grid.append(bytes(10**7))',
  );
  expect(outcome.fault).toEqual({ message: expect.stringContaining('512 MB'), line: 2 });
});

test.each([
  ['an arrow', 'ring = ring.flatMap(cell => [cell, cell, cell, cell]);', ''],
  [
    'a named function',
    'ring = ring.flatMap(around);',
    'const around = (cell) => Array(9).fill(cell)',
  ],
  ['a block', 'ring.forEach(function (cell) { ring.push(cell, cell, cell); });', ''],
])('a ring that multiplies in %s ends at the limit on turns', async (_, turn, helper) => {
  const runner = await runnerFor('javascript');
  const code = `${helper}\nfunction shortestPathBinaryMatrix(grid) {
    let ring = [0];
    for (let turn = 0; turn < 8; turn++) { ${turn} }
    return 1;
  }`;
  await runner.load(submissionOf(code));
  expect(await runner.call([{ grid: GRID }], 1000)).toMatchObject([{ kind: 'slow' }]);
});
