import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EXAMPLES } from '../../../web/src/engine/examples.ts';
import { cellAt } from '../../../web/src/engine/grid.ts';
import { record } from '../../../web/src/engine/recording.ts';
import { resultOf } from '../../../web/src/engine/result.ts';
import { distanceOf } from '../../../web/src/engine/run.ts';
import { loadEngine } from '../../../web/src/engine/wasm.ts';
import { load } from '../../../web/src/index.ts';
import examples from '../../fixtures/examples.json' with { type: 'json' };
import { gridsUpTo, problems, toFlat } from '../support/grids.ts';
import { faultIn, oracleDistances, RULE_SETS, toRows } from '../support/oracle.ts';
import { aStar, BOTH_ENDS } from '../support/plans.ts';

const rw = await load();
const engine = await loadEngine();

function recorded(rows, options, plan) {
  const run = record(engine, rows, options, plan);
  return resultOf(run.grid, run.path);
}

describe.each(examples)('$name', ({ name, rows, moves, lengths, pops, path }) => {
  test('has its length under each rule set', () => {
    for (const [rules, options] of Object.entries(RULE_SETS)) {
      expect(rw.shortestPath(toRows(rows), options).length).toBe(lengths[rules]);
    }
  });

  test('is recorded with its pops and path', () => {
    const run = record(engine, toRows(rows), { moves });
    const popped = Array.from(run.cells.slice(0, run.pops), (cell, entry) => [
      ...cellAt(run.grid, cell),
      distanceOf(run, entry),
    ]);
    expect(popped).toEqual(pops);
    expect(resultOf(run.grid, run.path).path).toEqual(path);
  });

  test('is built in', () => expect(EXAMPLES[name]).toMatchObject({ rows, moves }));
});

test('every search solves every grid up to 4×4', { timeout: 240_000 }, () => {
  for (const rows of gridsUpTo(4)) {
    // The other tall grids have a wall on an end, which the smaller grids cover.
    const triesAll = rows.length < 4 || !(rows[0][0] || rows[3].at(-1));
    const prepared = triesAll ? rw.prepare(rows) : undefined;
    for (const rules of Object.values(RULE_SETS)) {
      const results = { fast: rw.shortestPath(rows, rules), textbook: recorded(rows, rules) };
      if (prepared) results.prepared = prepared.shortestPath(rules);
      // The C++ tests take these two up to 4×4.
      if (rows.length < 4) {
        results.bothEnds = recorded(rows, rules, BOTH_ENDS);
        results.aStar = recorded(rows, rules, aStar(rules));
      }
      for (const [search, result] of Object.entries(results)) {
        const fault = faultIn(result, rows, rules);
        if (fault) expect.fail(`${search} on ${JSON.stringify({ rows, rules })}: ${fault}`);
      }
    }
    prepared?.dispose();
  }
});

test('seeded grids with any ends are solved in either form, and left unchanged', () => {
  const property = fc.property(problems(40), ({ rows, options }) => {
    const flat = toFlat(rows);
    const before = structuredClone({ rows, flat, options });
    expect(faultIn(rw.shortestPath(rows, options), rows, options)).toBeUndefined();
    expect(faultIn(recorded(flat, options), rows, options)).toBeUndefined();
    expect(rw.shortestPath(flat, options)).toEqual(rw.shortestPath(rows, options));
    expect([...rw.distances(flat, options)]).toEqual(oracleDistances(rows, options));
    expect({ rows, flat, options }).toEqual(before);
  });
  fc.assert(property, { seed: 1091, numRuns: 300 });
});

test('a result is a copy, which later calls leave alone', () => {
  const first = rw.distances([[0, 0, 1, 0]]);
  rw.distances({ rows: 900, cols: 900, cells: new Uint8Array(900 * 900) });
  expect([...first]).toEqual([1, 2, -1, -1]);
});

test('a tiny grid gets the same shortest path as rows and as flat cells', () => {
  fc.assert(
    fc.property(problems(17), ({ rows, options }) => {
      const result = rw.shortestPath(rows, options);
      expect(faultIn(result, rows, options)).toBeUndefined();
      expect(result).toEqual(rw.shortestPath(toFlat(rows), options));
    }),
    { seed: 8, numRuns: 3000 },
  );
});
