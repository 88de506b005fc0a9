import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { findSolutions } from '../../../web/src/cli/check/solution-files.ts';
import { command, jsonLines, node, ringwalk, writeFiles } from '../support/command.ts';
import { edited, solutions } from '../support/solutions.js';

const cwd = mkdtempSync(join(tmpdir(), 'ringwalk-'));
const scratch = join(cwd, '.scratch');
const env = { ...process.env, TMPDIR: scratch };
const check = (...args) => ringwalk(['check', ...args], { cwd, env });
const correct = (file) => solutions('correct').find(({ name }) => name === file).code;
const countsMoves = edited(correct('plain.js'), [['[[0, 0, 1]]', '[[0, 0, 0]]']]);

beforeAll(() => {
  mkdirSync(scratch);
  writeFiles(cwd, {
    'slip.js': `${countsMoves}\nconst firstTry = (grid) => 1;`,
    'notes/notes.txt': '',
  });
});
afterAll(() => rmSync(cwd, { recursive: true }));

test.each([
  ['', 'needs at least one file'],
  ['none.py', 'Cannot read none.py: no such file'],
  ['notes', 'No file in notes has a name that ends in .py'],
  ['notes/notes.txt', 'Cannot tell the language of notes/notes.txt'],
  ['slip.js --problem 200', '--problem is "200". It must be 1091, four, 994'],
  ['slip.js --csv --json', '--csv needs a value'],
  ['--report slip.js notes', "slip.js has a solution's name"],
  ['slip.js --csv none/a.csv', 'Cannot write none/a.csv: no such file'],
])('"check %s" gets one line and exit 2', (line, words) => {
  const { status, stdout, stderr } = check(...line.split(' ').filter(Boolean));
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^ringwalk: .*\n$/);
  expect(stderr).toContain(words);
});

test('a folder is read to any depth, in natural order, in any usual encoding', () => {
  const folder = join(cwd, 'names');
  const text = '# café “x”\r\npass\r\n';
  writeFiles(folder, {
    '10/Solution.JAVA': Buffer.from(`\ufeff${text}`, 'utf16le'),
    '9/Solution.java': `\ufeff${text}`,
    'é ü.py': Buffer.from('# caf\xe9 \x93x\x94\r\npass\r\n', 'latin1'),
    'binary.cc': Buffer.from([0x7f, 0x45, 0x4c, 0x46, 0, 0, 1]),
    'empty.js': ' \n',
    'notes.txt': '',
    '__MACOSX/9/._Solution.java': '',
  });
  symlinkSync(folder, join(folder, 'loop'));
  const { solutions, skipped } = findSolutions([folder, join(folder, 'empty.js')]);
  const found = solutions.map(({ file, code, fault }) => [
    file.slice(folder.length),
    fault ?? code,
  ]);
  expect(found).toEqual([
    ['/9/Solution.java', text],
    ['/10/Solution.JAVA', text],
    ['/binary.cc', expect.stringContaining('not plain text')],
    ['/é ü.py', text],
    ['/empty.js', 'The file is empty.'],
  ]);
  expect(skipped).toEqual([join(folder, 'notes.txt')]);
});

test('one file gets its verdict, grid, line and fix, in plain text', () => {
  const { status, stdout, stderr } = check('slip.js');
  expect([status, stderr]).toEqual([1, '']);
  expect(stdout).toMatch(/^slip.js \(JavaScript, LeetCode 1091\)\n\n✗ Wrong answer\n/);
  expect(stdout).toContain('Test case: [[0]]');
  expect(stdout).toMatch(/We called shortestPathBinaryMatrix \(line \d\), and not firstTry\./);
  expect(stdout).toContain('Counts moves, not cells');
  expect(stdout).toMatch(
    /6 - +const queue = \[\[0, 0, 0\]\];\n +\+ +const queue = \[\[0, 0, 1\]\];/,
  );
  expect(stdout).not.toContain('\x1b');
});

describe('among solutions that misbehave', () => {
  const python = (top) => `import os\n${top}\ndef shortestPathBinaryMatrix(grid): return 1\n`;
  const files = {
    '=1+1.py': python('raise ValueError("\\x1b[2J</script>")'),
    'crashes.py': python('os.kill(os.getpid(), 11)'),
    'eats-memory.py': python('table = [0] * 10**11'),
    'exits.js': `globalThis.process.exit(3);\n${correct('plain.js')}`,
    'floods.py': python('while True: os.write(1, b"x" * 65536)'),
    'no-compiler.cpp': 'int orangesRotting(vector<vector<int>>& grid) { return 0; }',
    'right.py': `from sortedcontainers import SortedList\nopen("left.txt", "w")\nopen(0).read()\n${correct('plain.py')}\ninput()`,
    'second.cpp': 'int nearestExit(vector<vector<char>>& maze, vector<int>& entrance) {}',
  };
  const folder = join(cwd, 'odd');
  let result: ReturnType<typeof ringwalk>;
  beforeAll(() => {
    writeFiles(folder, files);
    // This PATH has Python, and no compiler.
    const found = spawnSync('python3', ['-c', 'import sys; print(sys.executable, end="")']);
    mkdirSync(join(cwd, '.bin'));
    symlinkSync(`${found.stdout}`, join(cwd, '.bin/python3'));
    result = ringwalk(
      ['check', ...Object.keys(files), '--csv', '../a.csv', '--report', '../a.html'],
      {
        cwd: folder,
        env: { TMPDIR: scratch, PATH: join(cwd, '.bin') },
      },
    );
  });

  test('each gets its own verdict, and the right one passes', () => {
    expect(result.status).toBe(1);
    expect(
      result.stdout
        .split('\n')
        .slice(1)
        .map((row) => row.split(/ {2,}/).join(' | ')),
    ).toEqual([
      '=1+1.py | 1091 | ✗ Error | 2 | ValueError: ?[2J</script>',
      'crashes.py | 1091 | ✗ Error | It crashed (SIGSEGV).',
      'eats-memory.py | 1091 | ✗ Error | 2 | MemoryError',
      expect.stringMatching(/^exits.js .* exit status 3/),
      'floods.py | 1091 | ✗ Error | It printed without end.',
      expect.stringMatching(/^no-compiler.cpp \| 994 .* It was not checked/),
      'right.py | 1091 | ✓ Passed',
      expect.stringMatching(/^second.cpp \| 1926 .* It was not checked/),
      '',
      '1 of 8 passed. 7 errors.',
      '',
    ]);
  });

  test('a missing tool gets one line', () => {
    expect(result.stderr.match(/^ringwalk: .*/gm)).toEqual([
      expect.stringContaining('install g++'),
    ]);
  });

  test('no file is left', () => {
    expect([readdirSync(scratch), readdirSync(folder)]).toEqual([[], Object.keys(files)]);
  });

  test("users' text stays text in the CSV file and the report", () => {
    expect(readFileSync(join(cwd, 'a.csv'), 'utf8').split('\r\n', 2)).toEqual([
      '\ufefffile,language,problem,verdict,message,input,expected,got,line,fix',
      "'=1+1.py,python,1091,error,At line 2: ValueError:  [2J</script>.,,,,2,",
    ]);
    expect(readFileSync(join(cwd, 'a.html'), 'utf8').match(/<\/script/g)).toHaveLength(2);
  });
});

test('--json gives both arguments and whole tables, and --problem overrules the name', () => {
  writeFiles(cwd, {
    'more/1293.js': 'const shortestPath = (grid, k) => -1;',
    'more/542.js': 'const updateMatrix = (mat) => mat;',
  });
  const [first, second] = jsonLines(check('more/1293.js', 'more/542.js', '--json').stdout);
  expect(first).toMatchObject({ problem: '1293', input: [[[0]], 1], expected: 0, got: -1 });
  expect(second).toMatchObject({ problem: '542', verdict: 'wrong', got: second.input });
  expect(second.expected.flat().sort()).toEqual([0, 1, 2]);
  expect(jsonLines(check('more/542.js', '--json', '--problem', 'four').stdout)).toMatchObject([
    { problem: 'four', verdict: 'error', message: expect.stringContaining('LeetCode 542') },
  ]);
});

test.each(['SIGINT', 'SIGKILL'])('%s leaves no process and no file', async (signal) => {
  const record = join(cwd, `${signal}.pid`);
  const code = `import subprocess, time
with open(${JSON.stringify(record)}, "w") as file:
    print(subprocess.Popen(["sleep", "1000"]).pid, file=file)
time.sleep(1000)
${correct('plain.py')}`;
  writeFiles(cwd, { 'waits.py': code });
  const running = spawn(node, [command, 'check', 'waits.py'], { cwd, env });
  const patience = { timeout: 120_000 };
  const pid = await vi.waitFor(() => readFileSync(record, 'utf8').match(/\d+/)[0], patience);
  running.kill(signal);
  // Standard error closes only when the judges, which share it, have ended too.
  expect(await once(running, 'close')).toEqual([null, signal]);
  expect(readdirSync(scratch)).toEqual([]);
  expect(`${spawnSync('ps', ['-o', 'state=', '-p', pid]).stdout}`).toMatch(/^(Z.*)?\s*$/);
});
