import { describe, expect, test } from 'vitest';
import { stateDistances } from '../../../web/src/engine/multi-search.ts';
import { loadEngine } from '../../../web/src/engine/wasm.ts';
import { findProblem } from '../../../web/src/problems/index.ts';
import { rowsIn } from '../../../web/src/problems/input.ts';
import { readInput } from '../../../web/src/problems/read-input.ts';
import { KNOWN_CASES, seededInputs, tinyInputs } from '../support/problem-inputs.ts';

const engine = await loadEngine();
const searches = import.meta.glob('../../../web/src/problems/*/search.ts', { eager: true });
const searchOf = (id) => searches[`../../../web/src/problems/${id}/search.ts`];
const solve = (id, input) => {
  const answer = searchOf(id).solve(engine, input);
  return typeof answer === 'number' ? answer : rowsIn(answer, input.grid.cols);
};

// None of these oracles has a queue.

const around = (rows, r, c) => [rows[r - 1]?.[c], rows[r + 1]?.[c], rows[r][c - 1], rows[r][c + 1]];
const leastAround = (rows, r, c) => Math.min(...around(rows, r, c).map((cost) => cost ?? Infinity));
const mapCells = (rows, change) => rows.map((row, r) => row.map((value, c) => change(value, r, c)));

/** The fewest 1s on a walk from `start` to each cell, after 0, 1, 2… moves, until nothing changes. */
function* wallsByMoves(rows, start, wallCost = 1) {
  let costs = mapCells(rows, (_, r, c) => (r === start[0] && c === start[1] ? 0 : Infinity));
  for (let hasChanged = true; hasChanged; ) {
    yield costs;
    const before = costs;
    hasChanged = false;
    costs = mapCells(before, (cost, r, c) => {
      const next = leastAround(before, r, c) + (rows[r][c] ? wallCost : 0);
      hasChanged ||= next < cost;
      return Math.min(cost, next);
    });
  }
}

const ORACLES = {
  994(rows) {
    for (let minutes = 0, now = rows; ; minutes++) {
      if (!now.flat().includes(1)) return minutes;
      const next = mapCells(now, (v, r, c) => (v === 1 && around(now, r, c).includes(2) ? 2 : v));
      if (`${next}` === `${now}`) return -1;
      now = next;
    }
  },
  542(rows) {
    const zeros = rows.flatMap((row, r) => row.flatMap((value, c) => (value ? [] : [[r, c]])));
    return mapCells(rows, (_, r, c) =>
      Math.min(...zeros.map(([row, col]) => Math.abs(row - r) + Math.abs(col - c))),
    );
  },
  1926(rows, [row, col]) {
    const isExit = (r, c) => around(rows, r, c).includes(undefined) && (r !== row || c !== col);
    return [...wallsByMoves(rows, [row, col], Infinity)].findIndex((costs) =>
      costs.some((line, r) => line.some((cost, c) => cost === 0 && isExit(r, c))),
    );
  },
  1293: (rows, k) => [...wallsByMoves(rows, [0, 0])].findIndex((costs) => costs.at(-1).at(-1) <= k),
  2290: (rows) => [...wallsByMoves(rows, [0, 0])].at(-1).at(-1).at(-1),
};

describe.each(Object.entries(ORACLES))('problem %s', (id, oracle) => {
  const wrongAmong = (inputs) =>
    inputs.filter((input) => {
      const rows = rowsIn(input.grid.cells, input.grid.cols);
      return `${solve(id, input)}` !== `${oracle(rows, input.extra)}`;
    });

  test('agrees with an independent solver on every tiny input', () => {
    const inputs = [...tinyInputs(id, id === '994' ? 6 : 9)];
    expect(inputs.length).toBeGreaterThan(500);
    expect(wrongAmong(inputs)).toEqual([]);
  });

  test('agrees with it on seeded larger ones', () => {
    expect(wrongAmong(seededInputs(id, 150, 18))).toEqual([]);
  });

  test('gives the known answers', () => {
    const cases = KNOWN_CASES.filter(({ problem }) => problem === id);
    const read = (each) => readInput(engine, findProblem(id), each.map(JSON.stringify).join('\n'));
    expect(cases.length).toBeGreaterThan(0);
    expect(cases.map((each) => solve(id, read(each.arguments)))).toEqual(
      cases.map(({ answer }) => answer),
    );
  });
});

const walled = (rows, cols) => {
  const cells = new Uint8Array(rows * cols).fill(1, 1, -1);
  return { rows, cols, cells };
};

test("the problems' largest inputs fit, with a side past the library's limit", () => {
  expect(solve('2290', { grid: walled(1, 100_000) })).toBe(99_998);
  expect(solve('1293', { grid: walled(40, 40), extra: 1600 })).toBe(78);
  expect(solve('1293', { grid: walled(40, 40), extra: 76 })).toBe(-1);
});

test('a state has a distance of its own for each number of walls removed', () => {
  const search = searchOf('1293').searchOf({ grid: walled(1, 3), extra: 2 });
  expect(rowsIn(stateDistances(engine, search), 3)).toEqual([
    [0, -1, -1],
    [2, 1, 2],
    [4, 3, 4],
  ]);
});
