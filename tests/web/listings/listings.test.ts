import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { loadPyodide } from 'pyodide';
import { expect, onTestFinished, test } from 'vitest';
import { shortestPath } from '../../../web/src/engine/library.ts';
import { record } from '../../../web/src/engine/recording.ts';
import { loadEngine } from '../../../web/src/engine/wasm.ts';
import { highlight } from '../../../web/src/listings/highlight.ts';
import { LANGUAGE_NAMES, sourceOf } from '../../../web/src/listings/listing.ts';
import { bfsTimeline } from '../../../web/src/searches/bfs/index.ts';
import { gridsUpTo, problems } from '../support/grids.ts';
import { RULE_SETS } from '../support/oracle.ts';

const engine = await loadEngine();
const larger = fc.sample(problems(12), { seed: 1091, numRuns: 100 }).map(({ rows }) => rows);
const anySize = [...gridsUpTo(3), ...larger];
const roomy = larger.filter((rows) => rows.length > 3 && rows[0].length > 3);

/** For each rule set, the listing for the corners and one for other ends. */
const suites = Object.values(RULE_SETS).flatMap((rules) =>
  [
    { grids: anySize, options: rules },
    { grids: roomy, options: { ...rules, start: [3, 1], goal: [0, 2] } },
  ].map(({ grids, options }) => {
    const run = record(engine, grids[0], options);
    return {
      grids,
      source: (language) => sourceOf(bfsTimeline(run).listing(language)),
      name: rules.moves === 4 ? 'solve' : 'shortestPathBinaryMatrix',
      lengths: grids.map((rows) => shortestPath(engine, rows, options).length),
    };
  }),
);
const rightLengths = suites.map((suite) => suite.lengths);

test('the JavaScript listings answer as the engine does', () => {
  const lengths = suites.map(({ source, name, grids }) => {
    const solve = new Function(`${source('javascript')}; return ${name};`)();
    return structuredClone(grids).map((rows) => solve(rows));
  });
  expect(lengths).toEqual(rightLengths);
});

test('the Python listings answer as the engine does', async () => {
  const python = await loadPyodide();
  const lengths = suites.map(({ source, name, grids }) => {
    const calls = `str([Solution().${name}(grid) for grid in ${JSON.stringify(grids)}])`;
    return JSON.parse(python.runPython(source('python') + calls, { globals: python.toPy({}) }));
  });
  expect(lengths).toEqual(rightLengths);
});

test('the C++ listings answer as the engine does', () => {
  const folder = mkdtempSync(join(tmpdir(), 'ringwalk-listings-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const includes = /^#include.*$/gm;
  const program = `
    ${suites.flatMap(({ source }) => source('cpp').match(includes)).join('\n')}
    #include <cstdio>
    ${suites.map(({ source }, at) => `namespace s${at} {${source('cpp').replace(includes, '')}}`).join('\n')}
    int next() { int value = -1; return std::scanf("%d", &value) == 1 ? value : -1; }
    int main() {
      for (int suite; (suite = next()) >= 0;) {
        std::vector<std::vector<int>> grid(next());
        const int cols = next();
        for (auto& row : grid) for (int col = 0; col < cols; col++) row.push_back(next());
        ${suites.map(({ name }, at) => `if (suite == ${at}) std::printf("%d ", s${at}::Solution().${name}(grid));`).join('\n')}
      }
    }`;
  writeFileSync(join(folder, 'all.cpp'), program);
  execFileSync(process.env.CXX ?? 'c++', ['-std=c++17', '-Wall', '-Werror', 'all.cpp'], {
    cwd: folder,
  });
  const input = suites
    .flatMap(({ grids }, at) => grids.map((rows) => [at, rows.length, rows[0].length, rows]))
    .flat(3)
    .join(' ');
  const output = execFileSync(join(folder, 'a.out'), { input, encoding: 'utf8' });
  expect(output.trim().split(' ').map(Number)).toEqual(rightLengths.flat());
});

test.each(Object.keys(LANGUAGE_NAMES))('%s has a line for every step of a run', (language) => {
  for (const { rows, options } of fc.sample(problems(4), { seed: 7, numRuns: 100 })) {
    const run = record(engine, rows, options);
    const steps = bfsTimeline(run)
      .listing(language)
      .flatMap((line) => line.steps);
    const taken = Array.from(
      { length: bfsTimeline(run).lastPosition },
      (_, at) => bfsTimeline(run).frameAt(at + 1, 'line').step,
    );
    expect(taken.filter((step) => !steps.includes(step))).toEqual([]);
  }
});

test.each(Object.keys(LANGUAGE_NAMES))('highlighting %s keeps each line as it is', (language) => {
  for (const { source } of suites) {
    const lines = highlight(source(language), language);
    const texts = lines.map((tokens) => tokens.map((token) => token.text).join(''));
    expect(texts.join('\n').trimEnd()).toBe(source(language).trimEnd());
    expect(lines.flat()).toContainEqual({ kind: 'keyword', text: 'while' });
  }
});

test('only the four-move listings write into their grid', () => {
  const writes = suites.map(({ source, name }) => {
    const rows = Array.from({ length: 4 }, () => [0, 0, 0, 0]);
    new Function(`${source('javascript')}; return ${name};`)()(rows);
    return rows.flat().includes(1);
  });
  expect(writes).toEqual(suites.map(({ name }) => name === 'solve'));
});
