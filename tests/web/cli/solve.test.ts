import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { afterAll, expect, test } from 'vitest';
import { version } from '../../../package.json';
import { command, ringwalk as run } from '../support/command.ts';

const folder = mkdtempSync(join(tmpdir(), 'ringwalk-'));
afterAll(() => rmSync(folder, { recursive: true }));

function ringwalk(line, input = '') {
  return run(line.split(' ').filter(Boolean), { cwd: folder, input });
}

const GRID = '[[0,0,0],[1,1,0],[1,1,0]]';

test.each([
  ['', GRID, '4\n'],
  ['--moves 4', GRID, '5\n'],
  ['--no-cut-corners', GRID, '5\n'],
  ['--start=0,2 --goal 1,2', GRID, '2\n'],
  ['--invert', '110\n001', '3\n'],
  ['--json', GRID, '{"length":4,"path":[[0,0],[0,1],[1,2],[2,2]]}\n'],
  ['--json', '010', '{"length":-1,"path":[]}\n'],
  ['--show', '....\n###.\n....\n', 'S**.\n###*\n...E\n5\n'],
  ['', '#E.S#', '3\n'],
  ['--starts 0,0;0,3 --goals 0,5 --goals [[0,6]] --show', '.......', 'S..S*EE\n3\n'],
  ['--moves 4 --count moves --directions', '#S#E#\n#...#', '4\nDRRU\n'],
  ['--directions --start 2,2 --goal 0,0', GRID, '4\nU UL L\n'],
  ['--count moves --directions', '010', '-1\n'],
  ['--count moves --directions --json', '0', '{"length":0,"path":[[0,0]],"directions":""}\n'],
  ['--goal 0,2', '#E.S#', '2\n'],
  ['', Buffer.from('\ufeff0\t1\r\n1\t0\r\n', 'utf16le'), '2\n'],
])('solve - %s', (flags, input, stdout) => {
  expect(ringwalk(`solve - ${flags}`, input)).toEqual({ status: 0, stdout, stderr: '' });
});

test('a PNG maze is solved between its gaps', () => {
  const data = Uint8Array.from('#.####...####.#', (pixel) => (pixel === '#' ? 0 : 255));
  writeFileSync(join(folder, 'maze.png'), encode({ width: 5, height: 3, channels: 1, data }));
  expect(ringwalk('solve maze.png --moves 4')).toEqual({
    status: 0,
    stdout: '5\n',
    stderr: 'ringwalk: The two gaps in the outer wall are the start and the goal.\n',
  });
});

test('an end on a wall gives -1, and the reason on standard error', () => {
  const { status, stdout, stderr } = ringwalk('solve - --json --show', '00\n01');
  expect([status, JSON.parse(stdout).length]).toEqual([0, -1]);
  expect(stderr).toMatch(/^ringwalk: The goal 1,1 is a wall.*--goal R,C.*\nS\.\n\.e\n$/);
});

test.each([
  ['', GRID, 'No command was given'],
  ['slove -', GRID, 'There is no command "slove"'],
  ['solve', GRID, 'solve needs a file'],
  [
    'solve -',
    '[[2,1,1],[1,1,0]]',
    'Rotting Oranges. The site shows that problem at next.html#rotting-oranges',
  ],
  ['solve - more', GRID, '"more" is one too many'],
  ['solve - --fast', GRID, 'There is no option --fast'],
  ['solve - --goal 0,0 --goals 0,1', GRID, 'Both --goal and --goals'],
  ['solve - --starts 0,0,1', GRID, 'It must be a list of ROW,COL'],
  ['solve - --goals 0,0;-1,2', GRID, 'It must be a list of ROW,COL'],
  ['solve - --count steps', GRID, 'It must be cells or moves'],
  ['solve - --moves', GRID, '--moves needs a value'],
  ['solve - --json=no', GRID, '--json takes no value'],
  ['solve - --moves 6', GRID, '--moves is "6"'],
  ['solve - --start -1,0', GRID, '--start is "-1,0"'],
  ['solve - --goal 3,0', `Title\n${GRID}`, 'outside the 3 × 3 grid'],
  ['solve - --cell-size 2', GRID, 'are for pictures'],
  ['solve none.txt', '', 'Cannot read none.txt: no such file'],
  ['solve .', '', 'it is a folder'],
  ['solve -', '0 0\n1 2', 'standard input: "2" at line 2, column 3'],
  ['solve -', 'PK\x03\x04', 'Save the sheet as CSV'],
])('"%s" gets one line and exit 2', (line, input, words) => {
  const { status, stdout, stderr } = ringwalk(line, input);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^ringwalk: .*\n$/);
  expect(stderr).toContain(words);
});

test('--help and --version', () => {
  expect(ringwalk('solve --help')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Usage/),
  });
  expect(ringwalk('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test('a closed pipe ends it quietly', () => {
  const script = 'set -o pipefail; "$0" solve - --show | head -c 2';
  const input = `${'.'.repeat(1000)}\n`.repeat(1000);
  const result = spawnSync('bash', ['-c', script, command], { input, encoding: 'utf8' });
  expect(result).toMatchObject({ status: 0, stdout: 'S.', stderr: '' });
});
