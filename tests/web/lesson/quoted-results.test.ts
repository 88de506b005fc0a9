import { expect, test } from 'vitest';
import { cellAt } from '../../../web/src/engine/grid.ts';
import { loadEngine } from '../../../web/src/engine/wasm.ts';
import { fill } from '../../../web/src/lesson/build/template.ts';
import { COST_SIDES, costChart } from '../../../web/src/lesson/charts/cost.ts';
import { entriesChart } from '../../../web/src/lesson/charts/entries.ts';
import { growthChart } from '../../../web/src/lesson/charts/growth.ts';
import { lengthsChart } from '../../../web/src/lesson/charts/lengths.ts';
import {
  allPathsOfEmpty,
  allPathsOfFive,
  countWorkOnEmpty,
  exampleRun,
  pocketOf,
  tiedPaths,
} from '../../../web/src/lesson/engine-queries.ts';
import { quotedResults } from '../../../web/src/lesson/quoted-results.ts';
import { startTracing, traceTo } from '../../../web/src/lesson/tracing.ts';

const engine = await loadEngine();

test('the results are the known ones', () => {
  expect(quotedResults(engine)).toMatchObject({
    'diagonal.length': 2,
    'three.input': '[[0,0,0],[1,1,0],[1,1,0]]',
    'three.length': 4,
    'blocked.length': -1,
    'five.length': 6,
    'walk.firstLength': 9,
    'walk.paths': 48,
    'growth.paths2': '5',
    'growth.paths3': '235',
    'growth.paths4': '96,371',
    'growth.pops4': 16,
    'four.length': 5,
    'four.withEight': 3,
    'four.ties': 3,
    'four.secondCall': -1,
    'edge.single': 1,
  });
});

test('what the prose says in words is true of the runs', () => {
  const five = exampleRun(engine, 'five-by-five');
  expect(pocketOf(five).map((cell) => cellAt(five.grid, cell).join())).toEqual([
    '0,2',
    '0,3',
    '1,3',
    '0,4',
    '1,4',
  ]);
  // "Right, diagonal, down", and "the path that turns down soonest wins".
  expect([...exampleRun(engine, 'three-by-three').path]).toEqual([0, 1, 5, 8]);
  expect([...exampleRun(engine, 'four-way').path]).toEqual([0, 1, 4, 7, 8]);
  expect(tiedPaths(engine).map((path) => [...path])).toContainEqual([0, 1, 2, 5, 8]);
  // "From 5 × 5 on, this page stops counting", and "the answer is still right".
  expect([4, 5].map((side) => allPathsOfEmpty(engine, side).complete)).toEqual([true, false]);
  expect(countWorkOnEmpty(engine, 10, 'onPop').length).toBe(10);
});

test('each chart says in words what it draws', () => {
  const lengths = lengthsChart(allPathsOfFive(engine).lengths, 0);
  expect(lengths.match(/<circle/g)).toHaveLength(48);
  expect(lengths).toContain('The paths by length: 1 of 6 cells');
  const growth = growthChart([{ side: 5, walk: allPathsOfEmpty(engine, 5), pops: 25 }]);
  expect(growth).toContain('5 × 5: more than 1,000,000 steps against 25 pops');
  const works = COST_SIDES.map((side) => countWorkOnEmpty(engine, side));
  expect(costChart(works, 1)).toContain('10 × 10: 792 neighbour checks and 100 cells queued');
});

test('a traced path is judged step by step', () => {
  const run = exampleRun(engine, 'three-by-three');
  const trace = (...cells: number[]) =>
    cells.reduce(({ path }, cell) => traceTo(run, path, cell), startTracing(run));
  expect(trace(3)).toMatchObject({ path: [0], wrong: 3, text: expect.stringContaining('wall') });
  expect(trace(2).text).toContain('not a neighbour of (0, 0)');
  expect(trace(1, 2, 5, 8).text).toContain('5 cells. There is a shorter one');
  expect(trace(1, 2, 5, 8, 1, 5, 8).text).toBe('Your path has 4 cells. No path is shorter.');
  expect(trace(1, 5, 8, 2)).toMatchObject({ path: [0, 1, 5, 8], wrong: 2 });
  expect(traceTo(exampleRun(engine, 'blocked-start'), [], 1).text).toContain('-1');
});

test('a name that the engine does not supply stops the build', () => {
  expect(fill('{{a}} cells', { a: '6' })).toBe('6 cells');
  expect(() => fill('{{b}} cells', { a: '6' })).toThrow('{{b}}');
});

test.each([5, 10, 14])('every count of the %i-cell-wide flood is written in its cell', (side) => {
  const work = countWorkOnEmpty(engine, side, 'onPop');
  const counts = [...work.timesQueued].filter(Boolean);
  const written = [...entriesChart(side, work).matchAll(/>(\d+)(K?)<\/text>/g)];
  expect(written).toHaveLength(counts.length);
  for (const [at, [, digits, thousands]] of written.entries()) {
    expect(Number(digits)).toBe(thousands ? Math.round(counts[at] / 1000) : counts[at]);
  }
});
