import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countPops, record, recordDetailed } from '../../../web/src/engine/recording.ts';
import { resultOf } from '../../../web/src/engine/result.ts';
import { distanceOf, entriesBefore, isDetailed, NO_ENTRY } from '../../../web/src/engine/run.ts';
import { countOperations } from '../../../web/src/engine/study.ts';
import { loadEngine } from '../../../web/src/engine/wasm.ts';
import { problems } from '../support/grids.ts';
import { faultIn, toRows } from '../support/oracle.ts';
import { aStar, BOTH_ENDS, DIJKSTRA } from '../support/plans.ts';

const engine = await loadEngine();

const faultOf = (run, rows, options) => faultIn(resultOf(run.grid, run.path), rows, options);

test('on seeded grids each search finds a shortest path, and its tables agree', () => {
  const property = fc.property(problems(24), ({ rows, options }) => {
    for (const plan of [BOTH_ENDS, aStar(options), DIJKSTRA]) {
      const run = record(engine, rows, options, plan);
      const { cells, parents, popOrder, popOf } = run;
      expect(faultOf(run, rows, options)).toBeUndefined();
      expect(countPops(engine, rows, options, plan)).toEqual({
        pops: run.pops,
        length: record(engine, rows, options).path.length || -1,
      });
      expect(popOf).toEqual(cells.map((_, entry) => popOrder.indexOf(entry)));
      expect(run.entryOf).toEqual(run.entryOf.map((_, cell) => cells.lastIndexOf(cell)));
      expect(run.previous).toEqual(
        cells.map((cell, at) => cells.subarray(0, at).lastIndexOf(cell)),
      );
      expect(run.distances).toEqual(parents.map((parent) => (run.distances[parent] ?? 0) + 1));
      const madeBy = parents.map((parent) => popOf[parent] ?? -1);
      expect(run.entriesAtPop).toEqual(
        popOrder.map((_, pop) => madeBy.findLastIndex((maker) => maker < pop) + 1),
      );
    }
  });
  fc.assert(property, { seed: 11, numRuns: 150 });
});

test('the textbook run has no details, and implies the ones that it would have', () => {
  const rows = toRows(['.....', '.##..', '..###', '#...#', '.#.#.']);
  const run = record(engine, rows);
  const full = recordDetailed(engine, rows, {}, { frontier: 'queue' });
  expect([isDetailed(run), isDetailed(full)]).toEqual([false, true]);
  expect(full.distances).toEqual(run.cells.map((_, entry) => distanceOf(run, entry)));
  expect(full.entriesAtPop).toEqual(full.popOrder.map((pop) => entriesBefore(run, pop)));
});

test('from both ends, the shorter queue goes next, and the start wins a tie', () => {
  const run = record(engine, toRows(['.....', '.####']), { moves: 4, goal: [0, 4] }, BOTH_ENDS);
  expect([...run.cells]).toEqual([0, 4, 5, 1, 3, 2]);
  expect([...run.sides]).toEqual([0, 1, 0, 0, 1, 1]);
  expect([...run.popOrder]).toEqual([0, 1, 4, 5]);
  expect(run).toMatchObject({ arrival: 5, meeting: 3, outcome: 'found' });
});

test('from both ends, a start that is the goal needs one entry and no pop', () => {
  const run = record(engine, [[0, 0]], { goal: [0, 0] }, BOTH_ENDS);
  expect([[...run.cells], [...run.path], run.pops, run.meeting]).toEqual([[0], [0], 0, NO_ENTRY]);
});

test('A* goes straight across open ground, and records each estimate', () => {
  const run = record(engine, toRows(['...', '...', '...']), {}, aStar({ moves: 8 }));
  expect([...run.popOrder].map((entry) => run.cells[entry])).toEqual([0, 4, 8]);
  expect([...run.estimates]).toEqual([2, 2, 2, 1, 2, 1, 2, 1, 0]);
});

test('both see a wall on the goal at once, even with four moves', () => {
  for (const plan of [BOTH_ENDS, aStar({ moves: 4 })]) {
    const run = record(engine, [[0, 1]], { moves: 4 }, plan);
    expect(run).toMatchObject({ outcome: 'goalBlocked', pops: 0 });
  }
});

test.each([{ heuristic: 'manhattan' }, { marking: 'onPush' }])(
  'A* with %o misses the shortest path on some grid',
  (change) => {
    const plan = { ...aStar({ moves: 8 }), ...change };
    const isTooLong = ({ rows }) =>
      countPops(engine, rows, {}, plan).length > (record(engine, rows).path.length || -1);
    expect(fc.sample(problems(16), { seed: 11, numRuns: 600 }).some(isTooLong)).toBe(true);
  },
);

test("the lesson's counts are those of the search, and stop at the limit", () => {
  const open = toRows(['..', '..']);
  expect(countOperations(engine, open, 'onPush', 100)).toEqual({
    queued: 4,
    timesQueued: Int32Array.of(1, 1, 1, 1),
    pops: 4,
    checks: 24,
    largestQueue: 3,
    length: 2,
    complete: true,
  });
  expect([...countOperations(engine, open, 'onPop', 100).timesQueued]).toEqual([1, 1, 2, 3]);
  expect(countOperations(engine, open, 'onPop', 5)).toMatchObject({
    queued: 5,
    length: -1,
    complete: false,
  });
});
