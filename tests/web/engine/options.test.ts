import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generate, PATTERNS } from '../../../web/src/engine/recipe.ts';
import { loadEngine } from '../../../web/src/engine/wasm.ts';
import { load, RingwalkError } from '../../../web/src/index.ts';
import * as searchEntry from '../../../web/src/search.ts';
import { gridsUpTo, toFlat } from '../support/grids.ts';
import { isLegalStep, oracleDistances, RULE_SETS, toRows } from '../support/oracle.ts';

const rw = await load();
const engine = await loadEngine();
const RULES = Object.values(RULE_SETS);

/** One search from each end, and the least of them. */
function lengthsFrom(rows, ends, options) {
  const least = new Array(rows.length * rows[0].length).fill(-1);
  for (const start of ends) {
    oracleDistances(rows, { ...options, start }).forEach((length, cell) => {
      const counts = length > 0 && length <= (options.maxLength ?? length);
      if (counts && (least[cell] < 0 || length < least[cell])) least[cell] = length;
    });
  }
  return least;
}

/** Holds all four calls to the oracle, and returns what is wrong. `rows` has only 0s and 1s. */
function faultIn(searches, rows, options) {
  const { starts, goals, closest, moves } = options;
  const cols = rows[0].length;
  const cellAt = (index) => [Math.floor(index / cols), index % cols];
  const nearness = ([row, col]) =>
    Math.min(
      ...goals.map(([r, c]) => {
        const [down, across] = [Math.abs(r - row), Math.abs(c - col)];
        return moves === 4 ? down + across : Math.max(down, across);
      }),
    );

  const lengths = lengthsFrom(rows, starts, options);
  if (searches.distances().join() !== lengths.join()) return 'the distances';

  let best = { nearness: closest && goals.length > 0 ? Number.POSITIVE_INFINITY : 0, length: -1 };
  lengths.forEach((length, index) => {
    const gap = length > 0 ? nearness(cellAt(index)) - best.nearness : 1;
    if (gap < 0 || (gap === 0 && (best.length < 0 || length < best.length))) {
      best = { nearness: nearness(cellAt(index)), length };
    }
  });
  const { length, path, reached } = searches.shortestPath();
  if (length !== best.length || path.length !== Math.max(length, 0)) return `the length ${length}`;
  if (reached !== (closest ? length > 0 && best.nearness === 0 : undefined)) return '`reached`';
  const indices = path.map(([row, col]) => row * cols + col);
  if (searches.pathIndices().join() !== indices.join()) return 'the indices';
  if (length > 0 && (lengths[indices[0]] !== 1 || nearness(path.at(-1)) !== best.nearness)) {
    return 'the ends';
  }
  if (path.some((cell, i) => i > 0 && !isLegalStep(rows, options, path[i - 1], cell))) {
    return 'a step';
  }

  const toGoal = lengthsFrom(rows, goals, options);
  const wrong = searches.flowField().findIndex((next, cell) => {
    if (toGoal[cell] <= 1) return next !== (toGoal[cell] === 1 ? cell : -1);
    return (
      toGoal[next] !== toGoal[cell] - 1 || !isLegalStep(rows, options, cellAt(cell), cellAt(next))
    );
  });
  return wrong < 0 ? undefined : `the flow at ${cellAt(wrong)}`;
}

/** The four calls of `owner`, each with these arguments. */
const callsOf = (owner, ...args) =>
  Object.fromEntries(
    ['shortestPath', 'pathIndices', 'distances', 'flowField'].map((name) => [
      name,
      () => owner[name](...args),
    ]),
  );

function check(searches, rows, options) {
  const fault = faultIn(searches, rows, options);
  if (fault)
    expect.fail(
      `Wrong ${fault}: ${JSON.stringify({ options, rows: rows.map((row) => row.join('')) })}`,
    );
}

test('every option is right on every grid up to 3 × 3, plain and prepared', () => {
  let turn = 0;
  for (const rows of gridsUpTo(3)) {
    const cells = rows.flatMap((row, r) => row.map((_, c) => [r, c]));
    // The ends run through the subsets of the cells, with the smaller ones more often.
    const someCells = () => {
      turn = (Math.imul(turn, 1_664_525) + 1_013_904_223) >>> 0;
      return cells.filter((_, i) => (turn >>> (8 + i)) & (turn >>> (20 + i)) & 1);
    };
    const prepared = rw.prepare(rows);
    for (const rules of RULES) {
      for (const closest of [false, true]) {
        for (const maxLength of [undefined, 1 + (turn >>> 30)]) {
          const options = { ...rules, starts: someCells(), goals: someCells(), closest, maxLength };
          check(callsOf(rw, rows, options), rows, options);
          check(callsOf(prepared, options), rows, options);
        }
      }
    }
    prepared.dispose();
  }
});

test('and on seeded grids of every pattern, alone and in combination', () => {
  const side = fc.constantFrom(1, 7, 8, 9, 16, 17, 31, 32, 33, 50, 65);
  const ends = fc
    .constantFrom(0, 1, 1, 1, 1, 2, 3, 12)
    .chain((count) => fc.array(fc.nat(), { minLength: count, maxLength: count }));
  const cases = fc.record({
    recipe: fc.record({
      pattern: fc.constantFrom('random', 'random', ...PATTERNS),
      rows: side,
      cols: side,
      seed: fc.nat(),
      density: fc.nat(50),
    }),
    rules: fc.constantFrom(...RULES),
    starts: ends,
    goals: ends,
    closest: fc.boolean(),
    maxLength: fc.option(fc.nat(120), { nil: undefined, freq: 2 }),
    walkable: fc.option(fc.uniqueArray(fc.nat(255), { minLength: 1, maxLength: 5 }), {
      nil: undefined,
      freq: 2,
    }),
    isFlat: fc.boolean(),
  });
  const property = fc.property(cases, ({ recipe, rules, starts, goals, isFlat, ...others }) => {
    const { cols, cells } = generate(engine, recipe);
    const rows = Array.from({ length: recipe.rows }, (_, row) => [
      ...cells.subarray(row * cols, (row + 1) * cols),
    ]);
    const cellOf = (draw) => [Math.floor((draw % cells.length) / cols), draw % cols];
    const out = isFlat ? new Int32Array(cells.length).fill(7) : undefined;
    const options = {
      ...rules,
      ...others,
      starts: starts.map(cellOf),
      goals: goals.map(cellOf),
      out,
    };
    const { walkable = [0] } = options;
    const blocked = others.walkable
      ? [...Array(256).keys()].filter((value) => !walkable.includes(value))
      : [1];
    const values = rows.map((row, r) =>
      row.map((isWall, c) => {
        const choices = isWall ? blocked : walkable;
        return choices[(r * cols + c) % choices.length];
      }),
    );
    const grid = isFlat ? toFlat(values) : values;
    const before = `${grid.cells ?? grid}`;
    const prepared = rw.prepare(grid, options);
    check(callsOf(rw, grid, options), rows, options);
    check(callsOf(prepared), rows, options);
    prepared.dispose();
    expect(`${grid.cells ?? grid}`).toBe(before);
  });
  fc.assert(property, { seed: 15, numRuns: 400, unbiased: true, endOnFailure: true });
});

describe('the options of a prepared grid', () => {
  const RING = toRows(['...', '.#.', '...']);

  test('are its defaults, which a query may replace one by one', () => {
    const prepared = rw.prepare(RING, { moves: 4, starts: [[0, 0]], goal: [2, 2] });
    expect(prepared.shortestPath().length).toBe(5);
    expect(prepared.shortestPath({ moves: undefined }).length).toBe(5);
    expect(prepared.shortestPath({ moves: 8 }).length).toBe(4);
    expect(prepared.shortestPath({ start: [2, 1] }).length).toBe(2);
    expect(prepared.shortestPath({ goals: [[0, 2]] }).length).toBe(3);
  });

  test('are a snapshot too', () => {
    const options = { goals: [[0, 1]], walkable: [0] };
    const prepared = rw.prepare(RING, options);
    options.goals[0][1] = 2;
    options.walkable.pop();
    expect(prepared.shortestPath().length).toBe(2);
  });

  test('may differ in `walkable` from query to query, more often than it keeps their walls', () => {
    const values = [...Array(12).keys()];
    const prepared = rw.prepare([values], { walkable: [0] });
    for (const last of [...values, ...values.toReversed()]) {
      const walkable = values.slice(0, last + 1);
      expect(prepared.shortestPath({ walkable, closest: true }).length).toBe(last + 1);
    }
    expect([...rw.prepare([[1, 0]]).distances({ walkable: [1] })]).toEqual([1, -1]);
  });
});

test('`out` is filled and returned, and may be part of a larger array', () => {
  const whole = new Int32Array(5).fill(9);
  const out = whole.subarray(1, 4);
  expect(rw.distances([[0, 0, 1]], { out })).toBe(out);
  expect([...whole]).toEqual([9, 1, 2, -1, 9]);
  expect(rw.flowField([[1, 0, 0]], { out })).toBe(out);
  expect([...whole]).toEqual([9, -1, 2, 2, 9]);
});

test('every cell may be an end', () => {
  const grid = { rows: 70, cols: 70, cells: new Uint8ClampedArray(4900) };
  const all = Array.from(grid.cells, (_, index) => [Math.floor(index / 70), index % 70]);
  const options = { starts: all.slice(0, 700), goals: all.slice(-700), moves: 4 };
  expect(rw.shortestPath(grid, options).length).toBe(52);
  expect(rw.shortestPath(grid, { starts: all, goals: all }).length).toBe(1);
});

test.each([
  ['bad-option', 'Both `start` and `starts`', { start: [0, 0], starts: [] }],
  ['bad-option', 'Both `goal` and `goals`', { goal: [0, 0], goals: [[0, 0]] }],
  ['bad-end', '`starts` is null', { starts: null }],
  ['bad-end', '`goals` is [0, 1]. It must be an array of cells', { goals: [0, 1] }],
  [
    'bad-end',
    '`goals[1]` [0, 2] is outside',
    {
      goals: [
        [0, 0],
        [0, 2],
      ],
    },
  ],
  ['bad-end', '`starts[0]` is [0.5, 0]', { starts: [[0.5, 0]] }],
  ['bad-end', '`starts[0]` is undefined', { starts: new Array(1) }],
  ['bad-option', '`maxLength` is -1', { maxLength: -1 }],
  ['bad-option', '`maxLength` is 1.5', { maxLength: 1.5 }],
  ['bad-option', '`maxLength` is NaN', { maxLength: Number.NaN }],
  ['bad-option', '`maxLength` is "3"', { maxLength: '3' }],
  ['bad-option', '`closest` is 1', { closest: 1 }],
  ['bad-option', '`walkable` is 0', { walkable: 0 }],
  ['bad-option', '`walkable[1]` is 256', { walkable: [0, 256] }],
  ['bad-option', '`walkable[0]` is "0"', { walkable: ['0'] }],
  ['bad-option', '`walkable[0]` is 1n', { walkable: [1n] }],
  ['bad-option', 'It must be an Int32Array', { out: new Uint32Array(2) }],
  ['bad-option', '`out` is null', { out: null }],
  ['bad-option', 'has 2 cells, but `out` holds 3', { out: new Int32Array(3) }],
  ['bad-option', 'The options are 4', 4],
])('bad options are refused as %s: %s', (code, words, options) => {
  const grid = [[0, 0]];
  const calls = [callsOf(rw, grid, options), callsOf(rw.prepare(grid), options)];
  for (const call of [...calls.flatMap(Object.values), () => rw.prepare(grid, options)]) {
    expect(call).toThrow(RingwalkError);
    expect(call).toThrow(
      expect.objectContaining({ code, message: expect.stringContaining(words) }),
    );
  }
  expect(rw.shortestPath(grid).length).toBe(2);
});

test('a refused cell points to the way out, which works', () => {
  for (const grid of [[[false, true]], [['0', '1']], ['01']]) {
    expect(() => rw.shortestPath(grid)).toThrow('`parse`');
    expect([...rw.parse(JSON.stringify(grid)).cells]).toEqual([0, 1]);
  }
  for (const grid of [[[0, 2]], toFlat([[0, 2]])]) {
    expect(() => rw.prepare(grid)).toThrow(/is 2\..* pass `walkable`/);
    expect(rw.shortestPath(grid, { walkable: [0, 2] }).length).toBe(2);
  }
  expect(() => rw.shortestPath([[256]], { walkable: [0] })).toThrow(/an integer from 0 to 255\.$/);
});

test('`ringwalk/search` has all but `parse`, and the same error class', async () => {
  const small = await searchEntry.load();
  expect([...Object.keys(small), 'parse']).toEqual(Object.keys(rw));
  const rows = toRows(['..#.', '.#..', '....']);
  const options = {
    moves: 4,
    starts: [[0, 1]],
    goals: [[0, 3]],
    maxLength: Number.POSITIVE_INFINITY,
  };
  check(callsOf(small, rows, options), rows, options);
  expect(searchEntry.RingwalkError).toBe(RingwalkError);
});
