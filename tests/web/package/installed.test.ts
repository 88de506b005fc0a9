import { spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import manifest from '../../../package.json';
import { findOnPath } from '../../../scripts/lib/process.mjs';
import { jsonLines, node, writeFiles } from '../support/command.ts';
import { codeBlocks, docOf } from '../support/docs.ts';
import { edited, solutions } from '../support/solutions.js';

const root = join(import.meta.dirname, '../../..');
const scratch = mkdtempSync(join(tmpdir(), 'ringwalk-'));
const app = join(scratch, 'app');
const PATH = [join(app, 'node_modules/.bin'), process.env.PATH].join(delimiter);
const compiler = process.env.CXX ?? 'c++';
const env = {
  ...process.env,
  PATH,
  FORCE_COLOR: '0',
  CXX: join(import.meta.dirname, '../support/caching-compiler.js'),
  REAL_CXX: findOnPath(compiler) ?? compiler,
};

function run(program, args, cwd = app, expectedStatus = 0) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(expectedStatus);
  return stdout;
}

const readInstalled = (file) =>
  readFileSync(join(app, 'node_modules/ringwalk/dist/package', file), 'utf8');

/** An entry's text, with that of all that it imports. */
function codeOf(entry) {
  const files = new Set([entry]);
  for (const file of files) {
    for (const [, imported] of readInstalled(file).matchAll(/from ?"(\.[^"]+)"/g)) {
      files.add(join(dirname(file), imported));
    }
  }
  return [...files].map(readInstalled).join('');
}

let packed: { filename: string; unpackedSize: number };
beforeAll(() => {
  // npm pack always runs `prepare`, whose rebuild would pull dist/ from under the other tests.
  const copy = join(scratch, 'checkout');
  for (const path of ['dist/package', 'LICENSE']) {
    cpSync(join(root, path), join(copy, path), { recursive: true });
  }
  const scripts = { ...manifest.scripts, prepare: undefined };
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts }));
  [packed] = JSON.parse(run('npm', ['pack', '--json'], copy));

  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
  run('npm', ['install', '--offline', '--no-audit', '--no-fund', join(copy, packed.filename)]);
});
afterAll(() => rmSync(scratch, { recursive: true }));

test('it brings no other package, and its solver no interface code', () => {
  const installed = readdirSync(join(app, 'node_modules')).filter((name) => name[0] !== '.');
  expect(installed).toEqual(['ringwalk']);

  const code = codeOf('index.js');
  expect(code).not.toMatch(/customElements|HTMLElement|from "node:|Wrong answer/);
  expect(code).toContain('WebAssembly');
});

test("its main entry holds neither the lesson's nor the checker's code", () => {
  const modules = codeOf('index.js')
    .match(/AGFzbQ[\w+/=]+/g)
    .map((text) => atob(text));
  expect(modules).toHaveLength(1);
  expect(modules[0]).toContain('stageText');
  expect(modules[0]).not.toMatch(/walkEveryPath|record|generate/);
});

test('`ringwalk/search` searches, and is at most 60 kB gzipped', () => {
  const script = `const rw = await (await import('ringwalk/search')).load();
    console.log(rw.pathIndices([[0, 0]]).join())`;
  expect(run(node, ['--input-type=module', '-e', script])).toBe('0,1\n');
  expect(gzipSync(codeOf('search.js')).length).toBeLessThanOrEqual(60_000);
});

test('it is under 2 MB, unpacked, so it has neither Pyodide nor Clang', () => {
  expect(packed.unpackedSize).toBeLessThan(2_000_000);
});

test('its command checks a folder of all four languages', () => {
  const correct = (file, subfolder) =>
    solutions('correct', subfolder).find(({ name }) => name === file).code;
  const python = correct('plain.py').replaceAll('\n', '\r\n');
  writeFiles(join(app, 'class'), {
    'Ada/-first try.PY': edited(python, [['popleft()', 'pop()']]),
    'Bo/answer.js': correct('plain.js'),
    'Cy/Solution.java': correct('plain.java', 'java/'),
    'Di/solution.cc': 'int shortestPathBinaryMatrix(vector<vector<int>>& grid) {\n  return n;\n}',
  });
  const results = jsonLines(run('ringwalk', ['check', 'class', '--json'], app, 1));
  const resultOf = (file, language, verdict, more) => ({
    file: `class/${file}`,
    language,
    problem: '1091',
    verdict,
    message: expect.any(String),
    ...more,
  });
  expect(results).toEqual([
    resultOf('Ada/-first try.PY', 'python', 'wrong', {
      input: expect.arrayContaining([expect.arrayContaining([0])]),
      expected: expect.any(Number),
      got: expect.toSatisfy((got) => got > results[0].expected),
      line: 11,
      fix: { line: 11, code: python },
    }),
    resultOf('Bo/answer.js', 'javascript', 'passed'),
    resultOf('Cy/Solution.java', 'java', 'passed'),
    resultOf('Di/solution.cc', 'cpp', 'error', { line: 2 }),
  ]);
});

test('it carries the licences of what is bundled into the library and the command', () => {
  const notices = readInstalled('licenses.txt');
  for (const name of [
    'fast-png',
    'fflate',
    'acorn',
    'lit-html',
    'sortedcontainers',
    'Emscripten',
    'libc++',
    'musl',
  ]) {
    expect(notices).toContain(`\n- ${name} `);
  }
  expect(notices).toContain('Emscripten authors');
});

test("the widget's first line names what it includes, and the file with their licences", () => {
  const banner = /^\ufeff?\/\*! Ringwalk \(MIT\) includes (.+)\. See (\S+) \*\/\n/;
  const [, listed, file] = readInstalled('widget.js').match(banner);
  const names = listed.split(', ');
  expect(names).toEqual(expect.arrayContaining(['lit-html', 'Emscripten', 'libc++']));
  for (const name of names) expect(readInstalled(file)).toContain(`\n- ${name} `);
  expect(readInstalled(file)).toContain('Google LLC');
});

test("the library reference's examples print what they say", () => {
  const program = codeBlocks('api.md', 'js').join('\n');
  writeFileSync(join(app, 'examples.js'), program);
  const said = [...program.matchAll(/\/\/ → (.*)/g)].map(([, output]) => output);
  expect(said.length).toBeGreaterThan(10);
  expect(run(node, ['examples.js']).trimEnd().split('\n')).toEqual(said);
});

test('the library reference has every error code', () => {
  const types = readFileSync(join(root, 'dist/package/types/engine/errors.d.ts'), 'utf8');
  const codes = types.match(/type ErrorCode = (.*);/)[1].match(/[a-z-]+/g);
  for (const code of codes) expect(docOf('api.md')).toContain(`| \`${code}\` |`);
});

test("the command's examples print what they say", () => {
  const lines = codeBlocks('cli.md', 'console')
    .join('')
    .split(/(?<=\n)/);
  const commands = lines.filter((line) => line[0] === '$').map((line) => line.slice(2));
  const said = lines.filter((line) => line[0] !== '$').join('');
  expect(commands.length).toBeGreaterThan(3);
  expect(run('sh', ['-ec', `exec 2>&1\n${commands.join('')}`])).toBe(said);
});

test('the widget can be imported with no DOM', () => {
  const script = "await import('ringwalk/widget'); console.log('imported')";
  expect(run(node, ['--input-type=module', '-e', script])).toBe('imported\n');
});

test('its types accept right use and reject wrong use', () => {
  writeFileSync(
    join(app, 'typed.ts'),
    `import { type Cell, type ErrorCode, load, type ParsedGrid, RingwalkError } from 'ringwalk';
    import * as search from 'ringwalk/search';
    const rw = await load();
    const small: search.RingwalkSearch = await search.load();
    const pixels = { rows: 1, cols: 1, cells: new Uint8ClampedArray(1) };
    export const flow: Int32Array = small.prepare(pixels, { walkable: [0] }).flowField({ goals: [[0, 0]], out: new Int32Array(1) });
    // @ts-expect-error
    small.parse('0');
    const grid: ParsedGrid = rw.parse('0', { invert: false });
    export const path: Cell[] = rw.prepare(grid).shortestPath({ start: grid.start }).path;
    export const distances: Int32Array = rw.distances([[0]], { moves: 4 });
    export const codeOf = (error: unknown): ErrorCode | undefined =>
      error instanceof RingwalkError ? error.code : undefined;
    // @ts-expect-error
    rw.shortestPath(grid, { moves: 6 });
    // @ts-expect-error
    rw.shortestPath('[[0]]');`,
  );
  const strictWithNoDom = ['--strict', '--noEmit', '--module', 'nodenext', '--lib', 'es2022'];
  for (const compiler of ['typescript', 'typescript-5']) {
    const tsc = join(root, 'node_modules', compiler, 'bin/tsc');
    expect(run(node, [tsc, ...strictWithNoDom, 'typed.ts'])).toBe('');
  }
});

test('minifying leaves long paths an array literal of their own', () => {
  const makers = codeOf('index.js').match(/function [\w$]+\((\w),(\w)\)\{return\[\1,\2\]\}/g);
  expect(makers).toHaveLength(2);
});
